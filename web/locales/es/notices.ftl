safari-erases = Safari puede borrar tus partidas si pasas siete días sin volver.
safari-keep = Conservar mis partidas
safari-played-before = ¿Ya has jugado en el navegador? Esas partidas no vienen solas.
safari-bring = Traer mis partidas

update-ready = Hay una versión nueva lista
update-explained = Ya está descargada y el cambio solo tarda un momento. Tus partidas y tus ajustes se conservan.
update-now = Actualizar ahora

install = Instalar el juego
install-share = Toca el botón Compartir del navegador.
install-add = Elige «Añadir a pantalla de inicio».
install-open = Abre Merels desde su nuevo icono, elige «Traer mis partidas» y pégalas. A partir de entonces también funciona sin conexión.
install-is-safe = Con el juego instalado, están a salvo.
install-take = El juego instalado empieza vacío, así que copia primero tus partidas, ajustes y progreso. Si tienes muchísimas partidas, guarda mejor una copia de seguridad.
install-copy = Copiar mis partidas
install-copy-failed = Este navegador no permite copiar. Guarda una copia de seguridad.
install-dock = En el menú Archivo de Safari, elige «Añadir al Dock».
install-own-storage = El juego instalado no ve lo que jugaste en el navegador. Traerlo son dos pasos, y no se borra nada.
install-go-back = Si aún no has copiado tus partidas, abre Merels en el navegador. En su menú elige «Instalar el juego» y luego «Copiar mis partidas».
install-paste = Pégalas aquí
safari-erases = Safari puede borrar tus partidas si pasas siete días sin volver.
safari-keep = Conservar mis partidas
safari-played-before = ¿Ya has jugado en el navegador? Esas partidas no vienen solas.
safari-bring = Traer mis partidas

update-ready = Hay una versión nueva lista
update-explained = Ya está descargada y el cambio solo tarda un momento. Tus partidas y tus ajustes se conservan.
update-now = Actualizar ahora

knowledge-loading = Descargando los conocimientos del Maestro: { $percent } %
knowledge-failed = { $cause ->
        [unreachable] No se han podido descargar los conocimientos del Maestro: no hay conexión.
        [missing] En el sitio falta un fichero de los conocimientos del Maestro.
       *[damaged] Un fichero de los conocimientos del Maestro está dañado.
    } Aun así, puedes jugar hasta el nivel «Difícil» inclusive.
engine-failed = { $cause ->
        [unreachable] No se ha podido descargar el programa del ordenador: no hay conexión.
        [missing] En el sitio falta el fichero del programa del ordenador.
       *[damaged] El fichero del programa del ordenador está dañado.
    }
engine-dying = El programa del ordenador se detiene una y otra vez. Puede que al dispositivo le falte memoria.
later-failed = No se ha podido descargar esta parte del juego. Comprueba la conexión.
download-retry = Reintentar
engine-unreadable = No se pudo leer la respuesta del ordenador.
download-waiting = Cargando…
language-failed = No se ha podido descargar tu idioma.

offline = Jugar sin conexión
offline-complete = Todo está guardado en este dispositivo y funciona sin conexión.
offline-partly = Lo que está marcado funciona sin conexión. El resto se descarga cuando lo necesitas.
offline-busy = Se está descargando el resto. Mientras tanto puedes jugar.
offline-failed = No se ha podido descargar parte del juego, así que no todo funcionará sin conexión.
offline-full = Este navegador no tiene espacio para el resto, que se descargará cada vez que lo necesites.
offline-impossible = Este navegador no puede guardar el juego aquí, así que necesita conexión.
offline-fetch = Descargar el resto ({ $size })
offline-stored = Guardado
offline-not-stored = Aún no
offline-percent = { $percent } %
offline-kilobytes = { $count } KB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Jugar entre dos
        [computer] El ordenador, hasta Difícil
       *[screens] Mis partidas, lecciones y demás pantallas
        [learning] Guía y problemas
        [languages] Todos los idiomas
        [nine] Maestro y pistas: juego del molino
        [six] Maestro y pistas: molino de seis
        [diagonals] Maestro y pistas: tableros con diagonales
        [lasker] Maestro y pistas: molino de Lasker
        [icons] Iconos para la instalación
        [pictures] { pictures-title }
        [live] Partidas en directo
        [club] Finales demostrados de tres o cuatro fichas
        [unbeatable] Invencible
    }

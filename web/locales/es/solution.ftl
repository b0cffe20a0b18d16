solution = La solución completa
solution-explained = Con ella, todo veredicto del molino de nueve fichas queda demostrado, y el Maestro no se equivoca en ninguna posición.
solution-state =
    { $state ->
       *[none] No está en este dispositivo.
        [busy] Se está descargando. Puedes jugar mientras tanto.
        [paused] Ya hay una parte.
        [stored] Está en este dispositivo y ocupa { $size }.
        [full] Este navegador no tiene espacio para ella.
        [failed] La descarga se ha cortado. Lo recibido se conserva.
    }
solution-fetch =
    { $state ->
        [none] Descargar ({ $size })
       *[other] Reanudar (faltan { $size })
    }
solution-pause = Pausar
solution-remove = Quitar
solution-remove-question = ¿Quitar la solución de este dispositivo?
solution-remove-detail = Para volver a usarla, tendrías que descargarla de nuevo.

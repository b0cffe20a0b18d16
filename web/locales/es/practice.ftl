practice-start = Empezar
drills-detail = Gana o resiste contra el mejor juego
drills-intro = Gana o salva un final contra el mejor juego. La posición es nueva cada vez, y sabrás al instante si una jugada echa a perder el resultado.
drills-download = Los finales con seis o siete fichas necesitan una sola descarga de { $size }. Después también funcionan sin conexión.
drill-ending = { $more } contra { $fewer }
drill-title =
    { $goal ->
        [win] Gana con { $ours } contra { $theirs }
       *[draw] Resiste con { $ours } contra { $theirs }
    }
drill-finished = { $done } de { $count } sin ayuda
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Encuentra el camino.
drill-ask-hold = { status-turn }. Mantén las tablas: jugada { $number } de { $count }.
drill-right =
    { $goal ->
        [win] Así mantienes la victoria.
       *[draw] Así resistes.
    }
drill-too-slow = Demasiado lento. El límite de jugadas podría dejarlo ahora en tablas.
drill-repeats = Eso permite la misma posición por tercera vez, y son tablas.
drill-again = Nueva posición

drill-about-3v3 = El primer molino gana, y quien tiene el turno casi siempre lo consigue. Amenaza en cada jugada, hasta que una cree dos amenazas. Para resistir, casi siempre debes bloquear o amenazar.
drill-about-4v3 = Las tres vuelan, así que el peligro es para las cuatro. Las tres ganan pocas veces, y solo con una amenaza tras otra. Cuatro fichas no pueden forzar la victoria sin un molino listo para cerrar.
drill-about-6v3 = Tres fichas que vuelan suelen resistir. Seis solo ganan si lo hacen rápido, con una amenaza tras otra. Con las tres, piénsalo dos veces antes de cerrar un molino: capturar pierde a menudo.
drill-about-7v3 = Siete fichas con el turno ganan casi siempre, y suelen tener tiempo para una jugada tranquila. Las tres resisten capturando a tiempo, pues seis pocas veces bastan para ganar.
drill-about-6v4 = Seis fichas con el turno ganan más o menos una posición de cada cinco. Capturar demasiado pronto a menudo deja escapar la victoria, pues las tres últimas vuelan. Prepara antes un segundo molino.
drill-about-7v4 = Siete fichas con el turno ganan nueve posiciones de cada diez, y suelen poder permitirse capturar. Las cuatro resisten capturando a tiempo, pues seis pocas veces bastan para ganar.
mistakes-detail = Aprende de tus partidas revisadas
mistakes-intro = Revisa una partida que hayas jugado aquí, y tus errores se convierten en problemas. Cada uno vuelve al cabo de un día, tres días y una semana, hasta que lo aprendas.
mistakes-review = Elige una partida para revisar
mistakes-added = Añadidos a Mis errores: { $count }
mistakes-due = Quedan hoy: { $count }
mistakes-next = Habrá más { $when }
mistakes-counts = Por aprender: { $waiting } · Aprendidos: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Aquí te equivocaste. Encuentra una jugada que gane.
       *[draw] { status-turn }. Aquí te equivocaste. Encuentra una jugada que no pierda.
    }
mistakes-same = Esa es la jugada que hiciste en la partida. Mira lo que pasa.
mistakes-ask-estimate = { status-turn }. Probablemente te equivocaste aquí. Encuentra una jugada mejor.
mistakes-wrong-estimate = Probablemente hay una jugada mejor, pero es solo una estimación. Mira lo que podría pasar.
mistakes-solved = ¡Resuelto! Volverá { $when }.
mistakes-learnt = ¡Resuelto y aprendido! Ya no volverá.
mistakes-remove = Quitar
mistakes-remove-question = ¿Quitar este error?

rush-title = Contrarreloj
rush-detail = Problemas durante tres minutos
rush-intro = Resuelve todos los problemas que puedas en tres minutos. Cada vez son más difíciles. Una jugada errónea cuesta diez segundos, y pasas al siguiente problema.
rush-best = Tu récord: { $count }
rush-score = Resueltos: { $count }
rush-time = Tiempo restante
rush-time-left = { rush-time }: { $time }
rush-wrong = Esa no. Pierdes diez segundos.
rush-stop = Terminar
rush-record = ¡Nuevo récord personal!
rush-again = Jugar otra vez
rush-missed = Problemas que fallaste

filter-title = Elige a tu gusto
filter-any = Cualquiera
filter-none = Ningún problema cumple todos estos criterios.
filter-theme = Tema
filter-grade = Grado
filter-phase = Fase
    .name =
        { $phase ->
            [placing] Colocación
            [moving] Movimiento
           *[flying] Vuelo
        }
filter-material = Material
    .name =
        { $material ->
            [ahead] Más fichas
            [level] Igualdad
           *[behind] Menos fichas
        }

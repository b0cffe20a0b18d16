board-name = Tablero
board-point-empty = { $point }, libre
board-point-man = { $point }, { side }
board-men =
    { $count ->
        [0] { side }: ninguna en el tablero.
       *[other] { side }: { $points }.
    }
board-mark-movable = puede moverse
board-mark-selected = seleccionada
board-mark-target = disponible
board-mark-capturable = se puede capturar
board-mark-left = origen de la última jugada
board-mark-arrived = última jugada
board-mark-taken = última captura
board-mark-mill = en el nuevo molino
board-mark-hint = pista
board-mark-threat = amenaza
board-mark-wrong = error
board-preview = elige de nuevo para confirmar

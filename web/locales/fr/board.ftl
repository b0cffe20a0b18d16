board-name = Plateau
board-point-empty = { $point }, libre
board-point-man = { $point }, { side }
board-men =
    { $count ->
        [0] { side } : rien sur le plateau.
       *[other] { side } : { $points }.
    }
board-mark-movable = peut se déplacer
board-mark-selected = sélection
board-mark-target = disponible
board-mark-capturable = prise possible
board-mark-left = départ du dernier coup
board-mark-arrived = dernier coup
board-mark-taken = dernière prise
board-mark-mill = dans le nouveau moulin
board-mark-hint = indice
board-mark-threat = menace
board-mark-wrong = erreur
board-preview = choisir à nouveau pour confirmer

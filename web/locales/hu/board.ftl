board-name = Tábla
board-point-empty = { $point }, üres
board-point-man = { $point }, { side }
board-men =
    { $count ->
        [0] { side }: egy sincs a táblán.
       *[other] { side }: { $points }.
    }
board-mark-movable = léphet
board-mark-selected = felemelve
board-mark-target = választható
board-mark-capturable = levehető
board-mark-left = innen léptek el
board-mark-arrived = utolsó lépés
board-mark-taken = innen vettek le
board-mark-mill = az új malomban
board-mark-hint = tipp
board-mark-threat = fenyegetés
board-mark-wrong = hibás
board-preview = a megerősítéshez válaszd újra

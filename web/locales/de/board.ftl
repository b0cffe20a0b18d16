board-name = Brett
board-point-empty = { $point }, frei
board-point-man = { $point }, { side }
board-men =
    { $count ->
        [0] { side }: nichts auf dem Brett.
       *[other] { side }: { $points }.
    }
board-mark-movable = kann ziehen
board-mark-selected = aufgenommen
board-mark-target = möglich
board-mark-capturable = kann geschlagen werden
board-mark-left = eben verlassen
board-mark-arrived = letzter Zug
board-mark-taken = eben geschlagen
board-mark-mill = in der neuen Mühle
board-mark-hint = Tipp
board-mark-threat = Drohung
board-mark-wrong = falsch
board-preview = zum Bestätigen erneut wählen

shortcut-hint = Hint; nog eens voor de zet
shortcut-line = Naar de volgende zijvariant bij deze zet
shortcut-delete = Wissen vanaf deze zet
shortcut-best = De beste zet spelen
shortcut-marks = De waarde van elke zet tonen of verbergen
shortcut-turning-point = In een terugblik: volgend keerpunt

shortcuts = Sneltoetsen
shortcut-board = Naar het bord gaan of het verlaten
shortcut-points = Op het bord: naar het volgende punt
shortcut-choose = Plaatsen, oppakken, neerzetten of slaan
shortcut-cancel = De keuze annuleren
shortcut-type = Een zet typen, zoals d6, a1-a4 of xb6
shortcut-position = De stelling laten voorlezen door een schermlezer
shortcut-step = Buiten het bord: vorige of volgende zet
shortcut-ends = Eerste of laatste stelling
shortcut-undo = Zet terugnemen
shortcut-redo = Zet opnieuw doen
shortcut-pause = Een partij met klok pauzeren of hervatten
shortcut-turn = Bord draaien
shortcut-list = Deze lijst tonen

shortcut-promote = Deze zijvariant promoveren
shortcut-comment = Commentaar schrijven
shortcut-arrow = Pijlen tekenen, of daarmee stoppen
shortcut-circle = Cirkels tekenen, of daarmee stoppen

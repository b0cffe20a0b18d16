shortcut-hint = Tipp; noch einmal für den Zug
shortcut-line = Zur nächsten Variante bei diesem Zug wechseln
shortcut-delete = Ab diesem Zug löschen
shortcut-best = Den besten Zug spielen
shortcut-marks = Wert jedes Zuges zeigen oder verbergen
shortcut-turning-point = In der Auswertung: nächster Wendepunkt

shortcuts = Tastenkürzel
shortcut-board = Zum Brett gehen oder es verlassen
shortcut-points = Auf dem Brett: zum nächsten Punkt
shortcut-choose = Setzen, aufnehmen, absetzen oder schlagen
shortcut-cancel = Auswahl aufheben
shortcut-type = Einen Zug eingeben, etwa d6, a1-a4 oder xb6
shortcut-position = Die Stellung vom Screenreader vorlesen lassen
shortcut-step = Außerhalb des Bretts: voriger oder nächster Zug
shortcut-ends = Anfangsstellung oder aktuelle Stellung
shortcut-undo = Zurücknehmen
shortcut-redo = Wiederherstellen
shortcut-pause = Eine Partie mit Uhr anhalten oder fortsetzen
shortcut-turn = Brett drehen
shortcut-list = Diese Liste zeigen

shortcut-promote = Diese Variante aufwerten
shortcut-comment = Einen Kommentar schreiben
shortcut-arrow = Pfeile zeichnen oder damit aufhören
shortcut-circle = Kreise zeichnen oder damit aufhören

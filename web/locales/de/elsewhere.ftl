pictures-title = Bilder und Drucken
pictures-position = Stellung als { $format }
pictures-game = Partie als GIF
pictures-making = Das Bild wird erstellt …
pictures-ready = Das Bild ist fertig.
pictures-failed = Dieser Browser konnte das Bild nicht erstellen. Versuche es mit SVG.
pictures-too-long = Diese Partie ist zu lang für ein GIF. Die Grenze liegt bei { $limit } Zügen.

embed-code = HTML für deine eigene Webseite
embed-copy = HTML kopieren
embed-open = In Merels öffnen, in einem neuen Tab
embed-again = Noch einmal

nav-print = Drucken
print-worksheet = Arbeitsblatt
print-board = Brett zum Spielen
print-puzzles = Arbeitsblatt drucken
print-game-how = Um eine Partie oder Studie zu drucken, öffne sie und wähle „{ share }“.
print-mixed = Gemischt
print-pages = Seiten
print-other = Andere Aufgaben
print-none = Keine Aufgabe hat diesen Grad und dieses Thema. Wähle etwas anderes.
print-set = Serie { $number }
print-name = Name:
print-answers = Lösungen
print-cut = Schneide sie aus, oder spiele mit Münzen oder Knöpfen.

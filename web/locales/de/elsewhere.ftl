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
print-puzzles = Arbeitsblatt drucken

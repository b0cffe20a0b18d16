pictures-title = Imagini și tipărire
pictures-position = Poziția ca { $format }
pictures-game = Partida ca GIF
pictures-making = Se creează imaginea…
pictures-ready = Imaginea este gata.
pictures-failed = Acest browser nu a putut crea imaginea. Încearcă SVG.
pictures-too-long = Partida este prea lungă pentru un GIF. Limita de mutări este { $limit }.

embed-code = HTML pentru pagina ta web
embed-copy = Copiază codul HTML
embed-open = Deschide în Merels, într-o filă nouă
embed-again = Ia-o de la capăt

nav-print = Tipărește
print-worksheet = Fișă de lucru
print-board = Tablă de joc
print-puzzles = Tipărește o fișă de lucru
print-game-how = Ca să tipărești o partidă sau un studiu, deschide-l și alege „{ share }”.
print-mixed = Amestecate
print-pages = Pagini
print-other = Alte probleme
print-none = Nicio problemă nu are acest grad și această temă. Alege altceva.
print-set = Seria { $number }
print-name = Nume:
print-answers = Soluții
print-cut = Decupează-le sau joacă cu monede ori nasturi.

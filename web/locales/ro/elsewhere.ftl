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
print-puzzles = Tipărește o fișă de lucru

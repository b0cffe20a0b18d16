pictures-title = Afbeeldingen en afdrukken
pictures-position = Stelling als { $format }
pictures-game = Partij als GIF
pictures-making = De afbeelding wordt gemaakt…
pictures-ready = De afbeelding is klaar.
pictures-failed = Deze browser kon de afbeelding niet maken. Probeer SVG.
pictures-too-long = Deze partij is te lang voor een GIF. De grens is { $limit } zetten.

embed-code = HTML voor je eigen webpagina
embed-copy = HTML kopiëren
embed-open = Openen in Merels, in een nieuw tabblad
embed-again = Opnieuw beginnen
print-puzzles = Een werkblad afdrukken

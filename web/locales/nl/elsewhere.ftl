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

nav-print = Afdrukken
print-worksheet = Werkblad
print-board = Bord om op te spelen
print-puzzles = Een werkblad afdrukken
print-game-how = Wil je een partij of studie afdrukken, open die dan en kies ‘{ share }’.
print-mixed = Gemengd
print-pages = Pagina’s
print-other = Andere puzzels
print-none = Geen enkele puzzel heeft deze graad en dit thema. Kies iets anders.
print-set = Reeks { $number }
print-name = Naam:
print-answers = Oplossingen
print-cut = Knip ze uit, of speel met munten of knopen.

pictures-title = Images et impression
pictures-position = Position en { $format }
pictures-game = Partie en GIF
pictures-making = Création de l’image…
pictures-ready = L’image est prête.
pictures-failed = Ce navigateur n’a pas pu créer l’image. Essayez le format SVG.
pictures-too-long = Cette partie est trop longue pour un GIF. La limite est de { $limit } coups.

embed-code = HTML pour votre page web
embed-copy = Copier le HTML
embed-open = Ouvrir dans Merels, dans un nouvel onglet
embed-again = Recommencer
print-puzzles = Imprimer une fiche d’exercices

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

nav-print = Imprimer
print-worksheet = Fiche d’exercices
print-board = Plateau pour jouer
print-puzzles = Imprimer une fiche d’exercices
print-game-how = Pour imprimer une partie ou une étude, ouvrez-la et choisissez « { share } ».
print-mixed = Mélange
print-pages = Pages
print-other = Autres problèmes
print-none = Aucun problème n’a à la fois ce degré et ce thème. Choisissez-en un autre.
print-set = Série { $number }
print-name = Nom :
print-answers = Solutions
print-cut = Découpez-les, ou jouez avec des pièces de monnaie ou des boutons.

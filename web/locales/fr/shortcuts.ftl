shortcut-hint = Indice ; encore une fois pour le coup
shortcut-line = Passer à la variante suivante de ce coup
shortcut-delete = Supprimer à partir de ce coup
shortcut-best = Jouer le meilleur coup
shortcut-marks = Afficher ou masquer la valeur de chaque coup
shortcut-turning-point = Dans un bilan : tournant suivant

shortcuts = Raccourcis clavier
shortcut-board = Aller au plateau, ou le quitter
shortcut-points = Sur le plateau : aller au point suivant
shortcut-choose = Poser, choisir, déplacer ou prendre
shortcut-cancel = Annuler le choix
shortcut-type = Saisir un coup, comme d6, a1-a4 ou xb6
shortcut-position = Faire lire la position par le lecteur d’écran
shortcut-step = Hors du plateau : coup précédent ou suivant
shortcut-ends = Position initiale ou actuelle
shortcut-undo = Annuler
shortcut-redo = Rétablir
shortcut-pause = Suspendre ou reprendre une partie à la pendule
shortcut-turn = Tourner le plateau
shortcut-list = Afficher cette liste

shortcut-promote = Promouvoir cette variante
shortcut-comment = Écrire un commentaire
shortcut-arrow = Tracer des flèches, ou arrêter
shortcut-circle = Tracer des cercles, ou arrêter

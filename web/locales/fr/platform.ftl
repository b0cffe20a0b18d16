install = Installer le jeu

knowledge-loading = Téléchargement du savoir du Maître : { $percent } %
knowledge-failed = { $cause ->
        [unreachable] Le savoir du Maître n’a pas pu être téléchargé : il n’y a pas de connexion.
        [missing] Un fichier du savoir du Maître manque sur le site.
       *[damaged] Un fichier du savoir du Maître est endommagé.
    } Les niveaux jusqu’à « Difficile » restent jouables.
extra-name = { $unbeatable ->
        [true] Imbattable
       *[false] Finales prouvées à trois ou quatre pions
    }
extra-loading = { $name } : { $percent } %
extra-failed = { $name } : { $cause ->
        [unreachable] pas de connexion pour le téléchargement.
        [missing] le fichier manque sur le site.
       *[damaged] le fichier est endommagé.
    }
engine-failed = { $cause ->
        [unreachable] Le programme de l’ordinateur n’a pas pu être téléchargé : il n’y a pas de connexion.
        [missing] Le fichier du programme de l’ordinateur manque sur le site.
       *[damaged] Le fichier du programme de l’ordinateur est endommagé.
    }
engine-dying = Le programme de l’ordinateur s’arrête sans cesse. L’appareil manque peut-être de mémoire.
later-failed = Cette partie du site n’a pas pu être téléchargée. Vérifiez votre connexion.
download-retry = Réessayer
engine-unreadable = La réponse de l’ordinateur est illisible.
download-waiting = Chargement…
language-failed = Votre langue n’a pas pu être téléchargée.

offline = Jouer hors ligne
offline-failed = Certains fichiers du jeu n’ont pas pu être téléchargés : tout ne fonctionnera pas hors ligne.

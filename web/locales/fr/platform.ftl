install = Installer le jeu
install-share = Touchez le bouton Partager du navigateur.
install-add = Choisissez « Sur l’écran d’accueil ».
install-open = Ouvrez Merels depuis sa nouvelle icône, choisissez « Récupérer mes parties » et collez-les. Il fonctionnera ensuite aussi hors ligne.
install-is-safe = Une fois le jeu installé, elles sont à l’abri.
install-take = Le jeu installé démarre à vide : copiez d’abord vos parties, vos réglages et votre progression. Si vous avez de très nombreuses parties, enregistrez plutôt une sauvegarde.
install-copy = Copier mes parties
install-copy-failed = Ce navigateur n’autorise pas la copie. Enregistrez plutôt une sauvegarde.
install-dock = Dans le menu Fichier de Safari, choisissez « Ajouter au Dock ».
install-own-storage = Le jeu installé ne voit pas ce que vous avez joué dans le navigateur. Deux étapes suffisent pour le récupérer, et rien n’est effacé.
install-go-back = Si vous n’avez pas encore copié vos parties, ouvrez Merels dans le navigateur. Dans son menu, choisissez « Installer le jeu », puis « Copier mes parties ».
install-paste = Collez-les ici
safari-erases = Safari peut effacer vos parties si vous ne revenez pas pendant sept jours.
safari-keep = Garder mes parties
safari-played-before = Vous avez déjà joué dans le navigateur ? Ces parties ne suivent pas toutes seules.
safari-bring = Récupérer mes parties

update-ready = Une nouvelle version est prête
update-explained = Elle est déjà téléchargée, et le changement ne prend qu’un instant. Vos parties et vos réglages sont conservés.
update-now = Mettre à jour

knowledge-loading = Téléchargement du savoir du Maître : { $percent } %
knowledge-failed = { $cause ->
        [unreachable] Le savoir du Maître n’a pas pu être téléchargé : il n’y a pas de connexion.
        [missing] Un fichier du savoir du Maître manque sur le site.
       *[damaged] Un fichier du savoir du Maître est endommagé.
    } Les niveaux jusqu’à « Difficile » restent jouables.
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
offline-complete = Tout est stocké sur cet appareil et fonctionne sans connexion.
offline-partly = Ce qui est coché fonctionne sans connexion. Le reste est téléchargé quand vous en avez besoin.
offline-busy = Le reste est en cours de téléchargement. Vous pouvez jouer en attendant.
offline-failed = Certains fichiers du jeu n’ont pas pu être téléchargés : tout ne fonctionnera pas hors ligne.
offline-full = Ce navigateur n’a plus de place pour le reste, qui sera téléchargé à chaque besoin.
offline-impossible = Ce navigateur ne peut pas stocker le jeu ici : il faut une connexion.
offline-fetch = Télécharger le reste ({ $size })
offline-stored = Stocké
offline-not-stored = Pas encore
offline-percent = { $percent } %
offline-kilobytes = { $count } ko
offline-megabytes = { $count } Mo
offline-part =
    { $part ->
        [start] Jouer à deux
        [computer] L’ordinateur, jusqu’à Difficile
       *[screens] Mes parties, leçons et autres écrans
        [learning] Guide et problèmes
        [languages] Toutes les langues
        [nine] Maître et indices : jeu du moulin
        [six] Maître et indices : moulin à six pions
        [diagonals] Maître et indices : plateaux à diagonales
        [lasker] Maître et indices : moulin de Lasker
        [icons] Icônes pour l’installation
        [pictures] { pictures-title }
        [live] Parties en direct
        [club] Finales prouvées à trois ou quatre pions
        [unbeatable] Imbattable
    }

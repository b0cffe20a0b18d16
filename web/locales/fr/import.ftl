import-explained = Merels lit les listes de coups, les notations de type PGN, les positions, les exports de Sanmill, de PlayOK et de GoldToken, ainsi que ses propres liens et sauvegardes. Un fichier peut contenir plusieurs parties.
import-paste = Collez la notation d’une partie ou un lien
import-submit = Importer
import-choose = Choisir un fichier
import-drop = Ou déposez un fichier n’importe où sur la page.
import-busy = Lecture…
import-reading = Lecture… { $count } parties jusqu’ici
import-storing = Enregistrement… { $count } parties jusqu’ici
import-cancel = Annuler
import-cancelled = L’importation a été annulée.
import-open-as = Ouvrir comme « { variant-name } »
import-one-link = Les liens s’ouvrent un par un. N’en collez qu’un seul.
import-to-archive = Voir mes parties
import-in-file = { $file } : { $message }
import-added =
    { $count ->
        [one] Une partie a été ajoutée.
       *[other] { $count } parties ont été ajoutées.
    }
import-known =
    { $count ->
        [one] Une partie était déjà là.
       *[other] { $count } parties étaient déjà là.
    }
import-more-warnings = Autres avertissements : { $count }.
import-more-refused =
    { $count ->
        [one] Une autre partie n’a pas pu être lue.
       *[other] { $count } autres parties n’ont pas pu être lues.
    }
import-unreadable = Le fichier n’a pas pu être ouvert.
import-full = Tout n’a pas pu être enregistré : le stockage de ce navigateur est plein.
import-denied = Tout n’a pas pu être enregistré : ce navigateur n’autorise pas le stockage ici.

restore-done = La sauvegarde a été restaurée.
restore-damaged = La première ligne de cette sauvegarde est endommagée. Rien n’a été modifié.
restore-newer = Cette sauvegarde provient d’une version plus récente de Merels. Mettez à jour et réessayez. Rien n’a été modifié.
restore-cut-short = La sauvegarde est incomplète ; des parties peuvent manquer.
restore-aside =
    { $count ->
        [one] Un élément de la sauvegarde n’a pas pu être lu ; il est mis de côté.
       *[other] { $count } éléments de la sauvegarde n’ont pas pu être lus ; ils sont mis de côté.
    }

fault-place = Partie { $game }, ligne { $line }.
fault-too-large = Le fichier dépasse la limite de { $limit } Mo.
fault-too-long = La partie dépasse la limite de { $limit } demi-coups.
fault-too-deep = Les variantes sont imbriquées sur plus de { $limit } niveaux.
fault-no-game = Aucune partie trouvée. Une notation contient des coups comme « 1. d6 f4 ».
fault-unclosed = Le signe « { $text } » n’est jamais refermé.
fault-unknown-word = « { $text } » n’est ni un coup, ni un numéro de coup, ni un résultat.
fault-tag = « { $text } » n’est pas une valeur connue de la balise { $tag }.
fault-position = La position de la balise FEN n’est pas valable. { $why }
fault-move = Le coup { $number } de { side }, « { $text } », est impossible. { $why }
fault-too-many = Le fichier dépasse la limite de { $limit } parties, donc aucune n’a été importée. Divisez-le en fichiers plus petits.
fault-long-name = La balise { $tag } dépasse la limite de { $limit } caractères.
fault-other-rules = Avec « { $tag } = { $text } », ces réglages ne correspondent à aucune variante de Merels.
fault-several-captures = Un coup ne prend { $variant ->
        [morabaraba] qu’une vache
       *[other] qu’un pion
    }.
fault-too-many-notes = Les commentaires, symboles et variantes de la partie dépassent la limite de { $limit }.
fault-too-many-tags = Les balises de la partie dépassent la limite de { $limit }.
fault-repeated-tag = La balise { $tag } figure deux fois. Seule la dernière a été conservée.
fault-no-such-move = La partie n’a aucun coup que cette variante puisse remplacer.
fault-kept-as-comment = Une variante a été conservée comme commentaire. { $why }
fault-legal-in = La notation est valable dans la variante « { variant-name } ».

export-morabaraba = Dans Sanmill, le Morabaraba est nul plus tôt : après cinq coups chacun sans prise, et non dix. Cette partie peut s’y terminer avant la fin.

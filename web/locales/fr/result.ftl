result-you-win = Vous avez gagné !
result-named-win = { $name } gagne
result-match-you = Vous gagnez le match !
result-match-named = Le match revient à { $name }.
result-match-drawn = Le match est nul.
result-draws =
    { $count ->
        [one] et une nulle
       *[other] et { $count } nulles
    }
result-aside = Voir le plateau
result-next-game = Partie suivante
result-rating = Votre cote : { $rating }
result-unrated = Avec aide, handicap ou position préparée, votre cote ne change pas.
result-prize = Personne ne peut faire mieux.
result-harder = Niveau suivant : { $name }
result-easier = Plus facile : { $name }
result-lesson = Leçon : { $title }
result-turning-point = Voir le tournant
reason-you-two-men = Il ne vous reste que deux { men }.
reason-you-blocked = Vous ne pouvez plus bouger.
reason-you-time = Votre temps est écoulé.
reason-you-resignation = Vous avez abandonné.

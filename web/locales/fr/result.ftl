result-match-you = Vous gagnez le match !
result-match-named = Le match revient à { $name }.
result-match-drawn = Le match est nul.
result-draws =
    { $count ->
        [one] et une nulle
       *[other] et { $count } nulles
    }
result-aside = Voir le plateau
result-rating = Votre cote : { $rating }
result-unrated = Avec aide, handicap ou position préparée, votre cote ne change pas.
result-prize = Personne ne peut faire mieux.
result-harder = Niveau suivant : { $name }
result-easier = Plus facile : { $name }
result-lesson = Leçon : { $title }
result-turning-point = Voir le tournant

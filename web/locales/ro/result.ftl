result-match-you = Ai câștigat meciul!
result-match-named = { $name } câștigă meciul.
result-match-drawn = Meciul s-a încheiat la egalitate.
result-draws =
    { $count ->
        [one] și o remiză
        [few] și { $count } remize
       *[other] și { $count } de remize
    }
result-aside = Vezi tabla
result-rating = Ratingul tău: { $rating }
result-unrated = O partidă cu ajutor, cu handicap sau dintr-o poziție aranjată nu îți schimbă ratingul.
result-prize = Nimeni nu poate obține mai mult.
result-harder = Nivelul următor: { $name }
result-easier = Încearcă unul mai ușor: { $name }
result-lesson = Lecție: { $title }
result-turning-point = Vezi unde s-a decis partida

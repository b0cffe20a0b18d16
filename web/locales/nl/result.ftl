result-match-you = Je wint de match!
result-match-named = De match gaat naar { $name }.
result-match-drawn = De match eindigt gelijk.
result-draws =
    { $count ->
        [one] en één remise
       *[other] en { $count } remises
    }
result-aside = Bekijk het bord
result-rating = Je rating: { $rating }
result-unrated = Een partij met hulp, voorgift of een opgezette stelling verandert je rating niet.
result-prize = Niemand kan het beter.
result-harder = Volgend niveau: { $name }
result-easier = Iets makkelijker: { $name }
result-lesson = Les: { $title }
result-turning-point = Bekijk het keerpunt

result-match-you = Wygrywasz mecz!
result-match-named = Zwycięstwo w meczu: { $name }.
result-match-drawn = Mecz kończy się remisem.
result-draws =
    { $count ->
        [one] i { $count } remis
        [few] i { $count } remisy
        [many] i { $count } remisów
       *[other] i { $count } remisu
    }
result-aside = Zobacz planszę
result-rating = Twój ranking: { $rating }
result-unrated = Partia z pomocą, z forami lub od ustawionej pozycji nie zmienia rankingu.
result-prize = Nikt nie osiągnie więcej.
result-harder = Poziom wyżej: { $name }
result-easier = Coś łatwiejszego: { $name }
result-lesson = Lekcja: { $title }
result-turning-point = Zobacz punkt zwrotny

result-match-you = ¡Has ganado el encuentro!
result-match-named = Encuentro para { $name }.
result-match-drawn = El encuentro acaba en empate.
result-draws =
    { $count ->
        [one] y un empate
       *[other] y { $count } empates
    }
result-aside = Ver el tablero
result-rating = Tu puntuación: { $rating }
result-unrated = Con ayuda, ventaja o posición preparada, tu puntuación no cambia.
result-prize = Nadie puede hacerlo mejor.
result-harder = Siguiente nivel: { $name }
result-easier = Uno más fácil: { $name }
result-lesson = Lección: { $title }
result-turning-point = Ver el momento clave

result-match-you = Você venceu a série!
result-match-named = Vitória na série: { $name }.
result-match-drawn = A série terminou empatada.
result-draws =
    { $count ->
        [one] e um empate
        [many] e { $count } de empates
       *[other] e { $count } empates
    }
result-aside = Ver o tabuleiro
result-rating = Seu rating: { $rating }
result-unrated = Partidas com ajuda, handicap ou posição montada não mudam seu rating.
result-prize = Ninguém consegue mais do que isso.
result-harder = Próximo nível: { $name }
result-easier = Tente um mais fácil: { $name }
result-lesson = Lição: { $title }
result-turning-point = Ver onde o jogo virou

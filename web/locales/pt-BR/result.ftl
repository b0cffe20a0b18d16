result-you-win = Você venceu!
result-named-win = { $name } venceu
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
result-next-game = Próxima partida
result-rating = Seu rating: { $rating }
result-unrated = Partidas com ajuda, handicap ou posição montada não mudam seu rating.
result-prize = Ninguém consegue mais do que isso.
result-harder = Próximo nível: { $name }
result-easier = Tente um mais fácil: { $name }
result-lesson = Lição: { $title }
result-turning-point = Ver onde o jogo virou
reason-you-two-men = Você ficou com apenas duas { men }.
reason-you-blocked = Trancaram você: não há jogada possível.
reason-you-time = Seu tempo acabou.
reason-you-resignation = Você desistiu.

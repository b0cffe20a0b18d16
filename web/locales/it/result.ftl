result-you-win = Hai vinto!
result-named-win = Vince { $name }
result-match-you = Hai vinto l’incontro!
result-match-named = { $name } vince l’incontro.
result-match-drawn = L’incontro finisce in parità.
result-draws =
    { $count ->
        [one] e una patta
        [many] e { $count } di patte
       *[other] e { $count } patte
    }
result-aside = Guarda il tavoliere
result-next-game = Prossima partita
result-rating = Il tuo punteggio: { $rating }
result-unrated = Una partita con aiuti, handicap o posizione preparata non cambia il tuo punteggio.
result-prize = Nessuno può fare di meglio.
result-harder = Prossimo livello: { $name }
result-easier = Provane uno più facile: { $name }
result-lesson = Lezione: { $title }
result-turning-point = Guarda dov’è stata la svolta
reason-you-two-men = Ti restano solo due { men }.
reason-you-blocked = Non hai più mosse possibili.
reason-you-time = Hai finito il tempo.
reason-you-resignation = Hai abbandonato.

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
result-rating = Il tuo punteggio: { $rating }
result-unrated = Una partita con aiuti, handicap o posizione preparata non cambia il tuo punteggio.
result-prize = Nessuno può fare di meglio.
result-harder = Prossimo livello: { $name }
result-easier = Provane uno più facile: { $name }
result-lesson = Lezione: { $title }
result-turning-point = Guarda dov’è stata la svolta

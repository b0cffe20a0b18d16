result-you-win = Du gewinnst!
result-named-win = { $name } gewinnt
result-match-you = Du gewinnst das Match!
result-match-named = Das Match geht an { $name }.
result-match-drawn = Das Match endet unentschieden.
result-draws =
    { $count ->
        [one] und ein Remis
       *[other] und { $count } Remis
    }
result-aside = Brett ansehen
result-next-game = Nächste Partie
result-rating = Deine Wertung: { $rating }
result-unrated = Partien mit Hilfe, Vorgabe oder aufgebauter Stellung ändern deine Wertung nicht.
result-prize = Mehr kann niemand erreichen.
result-harder = Nächste Stufe: { $name }
result-easier = Etwas leichter: { $name }
result-lesson = Lektion: { $title }
result-turning-point = Wo die Partie kippte
reason-you-two-men = Du hast nur noch zwei { men }.
reason-you-blocked = Du bist eingesperrt und kannst nicht ziehen.
reason-you-time = Deine Zeit ist abgelaufen.
reason-you-resignation = Du hast aufgegeben.

result-match-you = Du gewinnst das Match!
result-match-named = Das Match geht an { $name }.
result-match-drawn = Das Match endet unentschieden.
result-draws =
    { $count ->
        [one] und ein Remis
       *[other] und { $count } Remis
    }
result-aside = Brett ansehen
result-rating = Deine Wertung: { $rating }
result-unrated = Partien mit Hilfe, Vorgabe oder aufgebauter Stellung ändern deine Wertung nicht.
result-prize = Mehr kann niemand erreichen.
result-harder = Nächste Stufe: { $name }
result-easier = Etwas leichter: { $name }
result-lesson = Lektion: { $title }
result-turning-point = Wo die Partie kippte

result-you-win = Nyertél!
result-named-win = { $name } nyert
result-match-you = Megnyerted a mérkőzést!
result-match-named = A mérkőzést { $name } nyerte.
result-match-drawn = A mérkőzés döntetlen.
result-draws = és { $count } döntetlen
result-aside = Mutasd a táblát
result-next-game = Következő játszma
result-rating = Pontszámod: { $rating }
result-unrated = Segítséggel, előnnyel vagy felállított állásból a pontszámod nem változik.
result-prize = Ennél többre senki sem képes.
result-harder = Következő szint: { $name }
result-easier = Egy könnyebb: { $name }
result-lesson = Lecke: { $title }
result-turning-point = Hol fordult a játszma?
reason-you-two-men =
    { $variant ->
        [morabaraba] Csak két tehened maradt.
       *[other] Csak két korongod maradt.
    }
reason-you-blocked = Beszorultál, nem tudsz lépni.
reason-you-time = Elfogyott az időd.
reason-you-resignation = Feladtad a játszmát.

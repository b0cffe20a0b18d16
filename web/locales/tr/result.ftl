result-match-you = Maçı kazandın!
result-match-named = Maçı { $name } kazandı.
result-match-drawn = Maç berabere bitti.
result-draws =
    { $count ->
        [one] ve bir beraberlik
       *[other] ve { $count } beraberlik
    }
result-aside = Tahtayı gör
result-rating = Puanın: { $rating }
result-unrated = Yardımla, avansla ya da hazır konumdan oynanan oyunlar puanını değiştirmez.
result-prize = Kimse daha iyisini yapamaz.
result-harder = Sonraki seviye: { $name }
result-easier = Daha kolayını dene: { $name }
result-lesson = Ders: { $title }
result-turning-point = Oyun nerede döndü?

result-match-you = Вы выиграли матч!
result-match-named = Победа в матче: { $name }.
result-match-drawn = Матч закончился вничью.
result-draws =
    { $count ->
        [one] и { $count } ничья
        [few] и { $count } ничьи
        [many] и { $count } ничьих
       *[other] и { $count } ничьей
    }
result-aside = Показать доску
result-rating = Ваш рейтинг: { $rating }
result-unrated = Партия с любой помощью, с форой или с заданной позиции не меняет рейтинг.
result-prize = Большего не добьётся никто.
result-harder = Дальше: { $name }
result-easier = Полегче: { $name }
result-lesson = Урок: { $title }
result-turning-point = Где решилась партия

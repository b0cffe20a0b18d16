result-you-win = Вы победили!
result-named-win = Побеждает { $name }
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
result-next-game = Следующая партия
result-rating = Ваш рейтинг: { $rating }
result-unrated = Партия с любой помощью, с форой или с заданной позиции не меняет рейтинг.
result-prize = Большего не добьётся никто.
result-harder = Дальше: { $name }
result-easier = Полегче: { $name }
result-lesson = Урок: { $title }
result-turning-point = Где решилась партия
reason-you-two-men = У вас осталось только две { men }.
reason-you-blocked = Вы заперты, ходить нечем.
reason-you-time = У вас истекло время.
reason-you-resignation = Вы сдались.

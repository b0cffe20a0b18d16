### The card at the end of a game.

result-match-you = You win the match!
result-match-named = The match goes to { $name }.
result-match-drawn = The match is drawn.
result-draws =
    { $count ->
        [one] and one draw
       *[other] and { $count } draws
    }
result-aside = See the board
result-rating = Your rating: { $rating }
result-unrated = A game with help, a handicap or a set start does not change your rating.
result-prize = Nobody can do better.
result-harder = Next level: { $name }
result-easier = Try an easier one: { $name }
result-lesson = Lesson: { $title }
result-turning-point = See where the game turned

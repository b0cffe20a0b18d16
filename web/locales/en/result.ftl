### The card at the end of a game.

result-you-win = You win!
result-named-win = { $name } wins
result-match-you = You win the match!
result-match-named = The match goes to { $name }.
result-match-drawn = The match is drawn.
result-draws =
    { $count ->
        [one] and one draw
       *[other] and { $count } draws
    }
result-aside = See the board
result-next-game = Next game
result-rating = Your rating: { $rating }
result-unrated = A game with help, a handicap or a set start does not change your rating.
result-prize = Nobody can do better.
result-harder = Next level: { $name }
result-easier = Try an easier one: { $name }
result-lesson = Lesson: { $title }
result-turning-point = See where the game turned
reason-you-two-men = You have only two { men } left.
reason-you-blocked = You are blocked and cannot move.
reason-you-time = You ran out of time.
reason-you-resignation = You resigned.

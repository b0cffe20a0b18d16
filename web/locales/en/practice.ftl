### Endgame drills, the player's own mistakes, the rush, and the filter of the puzzles.

practice-start = Start

## The drills. $goal is "win" or "draw".

drills-detail = Win or hold against best play
drills-intro = Win or hold an ending against best play. The position is new each time, and you are told at once if a move gives the result away.
drills-download = The endings with six or seven men need one download of { $size }. After that they work offline too.
drill-ending = { $more } against { $fewer }
drill-title =
    { $goal ->
        [win] Win with { $ours } against { $theirs }
       *[draw] Hold with { $ours } against { $theirs }
    }
drill-finished = { $done } of { $count } without help
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Find the way.
drill-ask-hold = { status-turn }. Hold the draw: move { $number } of { $count }.
drill-right =
    { $goal ->
        [win] That keeps the win.
       *[draw] That holds.
    }
drill-too-slow = Too slow. The move limit could now make it a draw.
drill-repeats = That allows the same position for the third time, which is a draw.
drill-again = New position

# crates/learn/tests/drills checks each of these statements against the solution.
drill-about-3v3 = The first mill wins, and the side to move nearly always gets it. Threaten with every move, until one move makes two threats. To hold, you must nearly always block or threaten.
drill-about-4v3 = The three fly, so it is the four who are in danger. The three seldom win, and only by threat after threat. Four men cannot force a win unless a mill is ready to close.
drill-about-6v3 = Three flying men usually hold. Six men win quickly or not at all, by threat after threat. With the three, look twice before you close a mill: taking a man often loses.
drill-about-7v3 = Seven men with the move nearly always win, and usually have time for a quiet move. The three hold by taking a man in time, since six are seldom enough to win.
drill-about-6v4 = Six men with the move win about one position in five. Taking a man too soon often gives the win away, since the last three fly. Get a second mill ready first.
drill-about-7v4 = Seven men with the move win nine positions in ten, and can usually afford to take a man. The four hold by taking a man in time, since six are seldom enough to win.

## The player's own mistakes. $when is a phrase such as "tomorrow" or "in 3 days".

mistakes-detail = Learn from your reviewed games
mistakes-intro = Review a game that you played here, and your mistakes in it become puzzles. Each comes back after a day, three days and a week, until you have learnt it.
mistakes-review = Choose a game to review
mistakes-added = Added to My mistakes: { $count }
mistakes-due = Left for today: { $count }
mistakes-next = More to try { $when }
mistakes-counts = Still learning: { $waiting } · Learnt: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. You went wrong here. Find a move that wins.
       *[draw] { status-turn }. You went wrong here. Find a move that does not lose.
    }
mistakes-same = That is the move you played in the game. Watch what happens.
mistakes-ask-estimate = { status-turn }. You probably went wrong here. Find a better move.
mistakes-wrong-estimate = There is probably a better move, but that is only an estimate. Watch what could happen.
mistakes-solved = Solved! It comes back { $when }.
mistakes-learnt = Solved, and learnt! It will not come back.
mistakes-remove = Remove
mistakes-remove-question = Remove this mistake?

## The rush.

rush-title = Puzzle rush
rush-detail = Three minutes against the clock
rush-intro = Solve as many puzzles as you can in three minutes. They get harder as you go. A wrong move costs ten seconds, and the next puzzle follows.
rush-best = Your best: { $count }
rush-score = Solved: { $count }
rush-time = Time left
rush-time-left = { rush-time }: { $time }
rush-wrong = Not that one. You lose ten seconds.
rush-stop = End the run
rush-record = A new personal best!
rush-again = Play again
rush-missed = Puzzles that you missed

## The filter. The player's men are counted against the opponent's.

filter-title = Choose your own
filter-any = Any
filter-none = No puzzle fits all of these.
filter-theme = Theme
filter-grade = Grade
filter-phase = Phase
    .name =
        { $phase ->
            [placing] Placing
            [moving] Moving
           *[flying] Flying
        }
filter-material = Material
    .name =
        { $material ->
            [ahead] More men
            [level] Equal men
           *[behind] Fewer men
        }

### The board, as a screen reader meets it.

board-name = Board
# The name of a point must start with $point.
board-point-empty = { $point }, empty
board-point-man = { $point }, { side }
# $points is a list of points.
board-men =
    { $count ->
        [0] { side }: none on the board.
       *[other] { side }: { $points }.
    }

## What is marked on a point. These follow its name, after a comma.

board-mark-movable = can move
board-mark-selected = picked up
board-mark-target = available
board-mark-capturable = can be taken
board-mark-left = just left
board-mark-arrived = last move
board-mark-taken = just captured
board-mark-mill = in the new mill
board-mark-hint = hint
board-mark-threat = threat
board-mark-wrong = wrong
board-preview = choose again to confirm

### What each key does.

shortcut-hint = Hint; again for the move
shortcut-line = Switch to the next side line at this move
shortcut-delete = Delete from this move on
shortcut-best = Play the best move
shortcut-marks = Show or hide the value of every move
shortcut-turning-point = In a review: next turning point

shortcuts = Keyboard shortcuts
shortcut-board = Go to the board, or leave it
shortcut-points = On the board: go to the next point
shortcut-choose = Place, pick up, put down or capture
shortcut-cancel = Cancel the choice
shortcut-type = Type a move, such as d6, a1-a4 or xb6
shortcut-position = Have a screen reader say the position
shortcut-step = Off the board: previous or next move
shortcut-ends = First or latest position
shortcut-undo = Undo
shortcut-redo = Redo
shortcut-pause = Pause or resume a timed game
shortcut-turn = Turn the board
shortcut-list = Show this list

shortcut-promote = Promote this side line
shortcut-comment = Write a comment
shortcut-arrow = Draw arrows, or stop drawing
shortcut-circle = Draw circles, or stop drawing

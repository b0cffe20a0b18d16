### The game’s menu, its dialogs and the list of moves.

## Buttons. The first five share one row on a phone, and must be short.

done = Done
share = Share or export
game-menu = This game
turn-board = Turn the board
read-position = Describe the position
offer-draw = Offer a draw
draw-question = { side }, do you accept?
draw-question-named = { $name }, do you accept?
draw-accept = Accept
draw-decline = Decline
resign = Resign
resign-question = Give up this game?
resign-as = Resign as { side }
resign-as-named = Resign as { $name }
keep-playing = Keep playing

## The move list.

moves-none = The moves will appear here.
moves-hidden = The moves are hidden during a pause.
step-first = First position
step-previous = Previous move
step-next = Next move
step-last = Latest position

## Speaking to the people at the screen.

tool-share = Share
tool-draw = Draw
step-first-short = First
step-previous-short = Previous
step-next-short = Next
step-last-short = Latest

##

switch-coordinates = Coordinates
switch-coordinates-detail = Letters and numbers along the board’s edge
switch-tabletop = Tabletop layout
switch-tabletop-detail = For two people who face each other across the screen
switch-confirm = Confirm moves
switch-confirm-detail = Choose a point twice, so that a slip does no harm
switch-letter-keys = Letter shortcuts
switch-letter-keys-detail = Single keys such as U for undo
switch-sound = Sounds
switch-sound-detail = Quiet, and mixed with your music
switch-vibration = Vibration
switch-vibration-detail = On devices that have it
switch-moves = List of moves
switch-moves-detail = Beside the game, with a field for typing a move

setup-names = Names
setup-your-name = Your name

## The folded rows.

setup-children = Children’s view
setup-children-detail = Big signals, and nothing to read
live-continue = Continue on another device

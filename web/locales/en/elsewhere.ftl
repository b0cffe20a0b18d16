### Pictures, embeds and paper.

pictures-title = Pictures and paper
# $format is PNG or SVG.
pictures-position = Position as { $format }
pictures-game = Game as GIF
pictures-making = Making the picture…
pictures-ready = The picture is ready.
pictures-failed = This browser could not make the picture. Try SVG instead.
pictures-too-long = This game is too long for a GIF. The limit on moves is { $limit }.

## A board in someone else’s page.

embed-code = HTML for your own web page
embed-copy = Copy HTML
embed-open = Open in Merels, in a new tab
embed-again = Start again

## Paper.

nav-print = Print
print-worksheet = Worksheet
print-board = Board to play on
print-puzzles = Print a worksheet
print-game-how = To print a game or a study, open it and choose “{ share }”.
# Of any grade, or of any theme.
print-mixed = Mixed
print-pages = Pages
print-other = Other puzzles
print-none = No puzzle has both this grade and this theme. Change one of them.
# Which choice of puzzles this is, so that a sheet and its answers can be matched.
print-set = Set { $number }
# A pupil writes theirs after it.
print-name = Name:
print-answers = Answers
# Over the men of a printed board.
print-cut = Cut these out, or play with coins or buttons.

### Pictures and embeds.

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

print-puzzles = Print a worksheet

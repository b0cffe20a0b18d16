# Shown when the app itself cannot run, so the build copies these into index.html.
# Each is one line of plain text, without placeables.

boot-unsupported = This browser cannot run the game: WebAssembly is missing, too old or switched off. Please update the browser or try another.
boot-not-loaded = The game could not be loaded. Check your connection and try again.
boot-retry = Try again
boot-crashed = Sorry, something went wrong and the page had to stop. Every move is saved as it is made, so you can carry on.
boot-resume = Back to my game

install = Install the game
install-share = Tap the browser’s Share button.
install-add = Choose “Add to Home Screen”.
install-open = Open Merels from its new icon, choose “Bring my games”, and paste them in. From then on it also works offline.
install-is-safe = Once the game is installed, they are safe.
install-take = The installed game starts empty, so first copy your games, settings and progress. If you have very many games, save a backup instead.
install-copy = Copy my games
install-copy-failed = This browser does not allow copying. Save a backup instead.
install-dock = In Safari’s File menu, choose “Add to Dock”.
install-own-storage = The installed game does not see what you played in the browser. Bringing it over takes two steps, and deletes nothing.
install-go-back = If you have not copied your games yet, open Merels in the browser. In its menu choose “Install the game”, then “Copy my games”.
install-paste = Paste them here
safari-erases = Safari may erase your games if you do not come back for seven days.
safari-keep = Keep my games
safari-played-before = Have you played in the browser? Those games do not come along by themselves.
safari-bring = Bring my games

update-ready = A new version is ready
update-explained = It is already downloaded, and switching takes a moment. Your games and settings are kept.
update-now = Update now

knowledge-loading = Downloading Master’s knowledge: { $percent }%
knowledge-failed = { $cause ->
        [unreachable] Master’s knowledge could not be downloaded: there is no connection.
        [missing] A file of Master’s knowledge is missing from the site.
       *[damaged] A file of Master’s knowledge is damaged.
    } The levels up to Hard can be played without it.
engine-failed = { $cause ->
        [unreachable] The computer player could not be downloaded: there is no connection.
        [missing] The computer player’s file is missing from the site.
       *[damaged] The computer player’s file is damaged.
    }
engine-dying = The computer player keeps stopping. The device may be short of memory.
later-failed = This part of the game could not be downloaded. Check your connection.
download-retry = Try again
engine-unreadable = The computer’s answer could not be read.
download-waiting = Loading…
language-failed = Your language could not be downloaded.

offline = Playing offline
offline-complete = Everything is stored on this device, and works without a connection.
offline-partly = What is ticked works without a connection. The rest is downloaded when you need it.
offline-busy = The rest is being downloaded. You can play meanwhile.
offline-failed = Some of the game could not be downloaded, so not all of it will work offline.
offline-full = This browser has no room for the rest. It is downloaded whenever you need it.
offline-impossible = This browser cannot store the game here, so it needs a connection.
offline-fetch = Download the rest ({ $size })
offline-stored = Stored
offline-not-stored = Not yet
offline-percent = { $percent }%
offline-kilobytes = { $count } KB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Playing with a friend
        [computer] The computer, up to Hard
       *[screens] My games, lessons and the other screens
        [learning] Guide and puzzles
        [languages] All languages
        [nine] Master and hints: Nine Men’s Morris
        [six] Master and hints: Six Men’s Morris
        [diagonals] Master and hints: boards with diagonals
        [lasker] Master and hints: Lasker Morris
        [icons] Icons for installing
        [pictures] { pictures-title }
        [live] Live games
        [club] Proved endings of three or four men
        [unbeatable] Unbeatable
    }

install = Install the game

knowledge-loading = Downloading Master’s knowledge: { $percent }%
knowledge-failed = { $cause ->
        [unreachable] Master’s knowledge could not be downloaded: there is no connection.
        [missing] A file of Master’s knowledge is missing from the site.
       *[damaged] A file of Master’s knowledge is damaged.
    } The levels up to Hard can be played without it.
extra-name = { $unbeatable ->
        [true] Unbeatable
       *[false] Proved endings of three or four men
    }
extra-loading = { $name }: { $percent }%
extra-failed = { $name }: { $cause ->
        [unreachable] there is no connection to download it.
        [missing] its file is missing from the site.
       *[damaged] its file is damaged.
    }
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
offline-failed = Some of the game could not be downloaded, so not all of it will work offline.

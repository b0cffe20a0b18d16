### Importing records and restoring backups.

import-explained = Merels reads lists of moves, PGN-style records, positions, the exports of Sanmill, PlayOK and GoldToken, and its own links and backups. A file may hold many games.
import-paste = Paste a game record or a link
import-submit = Import
import-choose = Choose a file
import-drop = Or drop a file anywhere on the page.
import-busy = Reading…
import-reading = Reading… { $count } games so far
import-storing = Saving… { $count } games so far
import-cancel = Cancel
import-cancelled = The import was cancelled.
import-open-as = Open as { variant-name }
import-one-link = Links open one at a time. Paste a single one.
import-to-archive = See my games
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [one] One game was added to your games.
       *[other] { $count } games were added to your games.
    }
import-known =
    { $count ->
        [one] One game was already there.
       *[other] { $count } games were already there.
    }
import-more-warnings = Further warnings: { $count }.
import-more-refused =
    { $count ->
        [one] One more game could not be read.
       *[other] { $count } more games could not be read.
    }
import-unreadable = The file could not be opened.
import-full = Not everything could be stored: this browser’s storage is full.
import-denied = Not everything could be stored: this browser does not allow storage here.

restore-done = The backup was restored.
restore-damaged = The first line of this backup is damaged. Nothing was changed.
restore-newer = This backup comes from a newer version of Merels. Update and try again. Nothing was changed.
restore-cut-short = The backup is incomplete, so some games may be missing.
restore-aside =
    { $count ->
        [one] One item in the backup could not be read, and is kept aside.
       *[other] { $count } items in the backup could not be read, and are kept aside.
    }

## What is wrong with a record. The names of tags stay in English.

fault-place = Game { $game }, line { $line }.
fault-too-large = The file is larger than the limit of { $limit } MB.
fault-too-long = The game is longer than the limit of { $limit } plies.
fault-too-deep = Variations are nested more than { $limit } deep.
fault-no-game = No game was found. A record has moves such as “1. d6 f4”.
fault-unclosed = The bracket “{ $text }” is never closed.
fault-unknown-word = “{ $text }” is not a move, a move number or a result.
fault-tag = “{ $text }” is not a known value of the { $tag } tag.
fault-position = The position in the FEN tag is not valid. { $why }
fault-move = Move { $number } for { side }, “{ $text }”, cannot be played. { $why }
fault-too-many = The file holds more than the limit of { $limit } games, so none was imported. Split it into smaller files.
fault-long-name = The { $tag } tag is longer than the limit of { $limit } characters.
fault-other-rules = With “{ $tag } = { $text }”, these settings fit none of Merels’ variants.
fault-several-captures = A move takes one { man }.
fault-too-many-notes = The game has more comments, marks and side lines than the limit of { $limit }.
fault-too-many-tags = The game has more tags than the limit of { $limit }.
fault-repeated-tag = The { $tag } tag is given twice. Only the last was kept.
fault-no-such-move = The game has no move for this side line to replace.
fault-kept-as-comment = A side line was kept as a comment. { $why }
fault-legal-in = The record is legal in { variant-name }.

export-morabaraba = Sanmill draws Morabaraba sooner: after five moves each without a capture, not ten. It may end this game early.

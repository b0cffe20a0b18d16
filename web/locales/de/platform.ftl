install = Spiel installieren

knowledge-loading = Das Wissen des Meisters wird geladen: { $percent } %
knowledge-failed = { $cause ->
        [unreachable] Das Wissen des Meisters konnte nicht geladen werden: Es besteht keine Verbindung.
        [missing] Auf der Website fehlt eine Datei mit dem Wissen des Meisters.
       *[damaged] Eine Datei mit dem Wissen des Meisters ist beschädigt.
    } Die Stufen bis einschließlich „Schwer“ kannst du trotzdem spielen.
extra-name = { $unbeatable ->
        [true] Unschlagbar
       *[false] Bewiesene Endspiele mit drei oder vier Steinen
    }
extra-loading = { $name }: { $percent } %
extra-failed = { $name }: { $cause ->
        [unreachable] Ohne Verbindung ist der Download nicht möglich.
        [missing] Die Datei fehlt auf der Website.
       *[damaged] Die Datei ist beschädigt.
    }
engine-failed = { $cause ->
        [unreachable] Der Computergegner konnte nicht geladen werden: Es besteht keine Verbindung.
        [missing] Auf der Website fehlt die Datei des Computergegners.
       *[damaged] Die Datei des Computergegners ist beschädigt.
    }
engine-dying = Der Computergegner bricht immer wieder ab. Vielleicht hat das Gerät zu wenig Arbeitsspeicher.
later-failed = Dieser Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung.
download-retry = Noch einmal versuchen
engine-unreadable = Die Antwort des Computers war nicht lesbar.
download-waiting = Wird geladen …
language-failed = Deine Sprache konnte nicht geladen werden.

offline = Offline spielen
offline-failed = Ein Teil des Spiels konnte nicht geladen werden, darum läuft offline nicht alles.

install = Spiel installieren
install-share = Tippe im Browser auf „Teilen“.
install-add = Wähle „Zum Home-Bildschirm“.
install-open = Öffne Merels über das neue Symbol, wähle „Meine Partien holen“ und füge sie ein. Danach läuft es auch offline.
install-is-safe = Sobald das Spiel installiert ist, sind sie sicher.
install-take = Das installierte Spiel beginnt leer. Kopiere darum zuerst deine Partien, Einstellungen und Fortschritte. Bei sehr vielen Partien speichere lieber eine Sicherung.
install-copy = Meine Partien kopieren
install-copy-failed = Dieser Browser erlaubt das Kopieren nicht. Speichere stattdessen eine Sicherung.
install-dock = Wähle in Safari im Menü „Ablage“ den Punkt „Zum Dock hinzufügen“.
install-own-storage = Das installierte Spiel sieht nicht, was du im Browser gespielt hast. In zwei Schritten holst du es herüber; gelöscht wird dabei nichts.
install-go-back = Falls du deine Partien noch nicht kopiert hast, öffne Merels im Browser. Wähle dort im Menü „Spiel installieren“ und dann „Meine Partien kopieren“.
install-paste = Füge sie hier ein
safari-erases = Safari kann deine Partien löschen, wenn du sieben Tage nicht vorbeischaust.
safari-keep = Meine Partien behalten
safari-played-before = Hast du schon im Browser gespielt? Diese Partien kommen nicht von selbst mit.
safari-bring = Meine Partien holen

update-ready = Eine neue Version ist bereit
update-explained = Sie ist schon heruntergeladen, der Wechsel dauert nur einen Moment. Deine Partien und Einstellungen bleiben erhalten.
update-now = Jetzt aktualisieren

knowledge-loading = Das Wissen des Meisters wird geladen: { $percent } %
knowledge-failed = { $cause ->
        [unreachable] Das Wissen des Meisters konnte nicht geladen werden: Es besteht keine Verbindung.
        [missing] Auf der Website fehlt eine Datei mit dem Wissen des Meisters.
       *[damaged] Eine Datei mit dem Wissen des Meisters ist beschädigt.
    } Die Stufen bis einschließlich „Schwer“ kannst du trotzdem spielen.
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
offline-complete = Alles ist auf diesem Gerät gespeichert und läuft ohne Verbindung.
offline-partly = Was abgehakt ist, läuft ohne Verbindung. Der Rest wird geladen, wenn du ihn brauchst.
offline-busy = Der Rest wird gerade geladen. Du kannst inzwischen spielen.
offline-failed = Ein Teil des Spiels konnte nicht geladen werden, darum läuft offline nicht alles.
offline-full = Dieser Browser hat keinen Platz für den Rest. Er wird jedes Mal geladen, wenn du ihn brauchst.
offline-impossible = Dieser Browser kann das Spiel hier nicht speichern, darum braucht es eine Verbindung.
offline-fetch = Den Rest laden ({ $size })
offline-stored = Gespeichert
offline-not-stored = Noch nicht
offline-percent = { $percent } %
offline-kilobytes = { $count } KB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Zu zweit spielen
        [computer] Der Computer bis zur Stufe Schwer
       *[screens] Partien, Lektionen und die übrigen Seiten
        [learning] Handbuch und Aufgaben
        [languages] Alle Sprachen
        [nine] Meister und Tipps: Mühle
        [six] Meister und Tipps: Sechsermühle
        [diagonals] Meister und Tipps: Bretter mit Diagonalen
        [lasker] Meister und Tipps: Lasker-Mühle
        [icons] Symbole für die Installation
        [pictures] { pictures-title }
        [live] Live-Partien
        [club] Bewiesene Endspiele mit drei oder vier Steinen
        [unbeatable] Unschlagbar
    }

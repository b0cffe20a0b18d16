welcome-line = Bring drei Steine in eine Reihe, eine Mühle, und schlage einen gegnerischen Stein. Schnell gelernt und seit Jahrhunderten gespielt.
welcome-computer = Gegen den Computer
welcome-friend = Zu zweit spielen
welcome-learn = Mühle lernen
welcome-options = Mehr Optionen
status-turn = { side } ist am Zug
status-place =
    { $variant ->
        [morabaraba] Setzphase. Setze eine Kuh auf einen freien Punkt.
       *[other] Setzphase. Setze einen Stein auf einen freien Punkt.
    }
status-place-or-move =
    { $variant ->
        [morabaraba] Setzphase. Setze oder ziehe eine Kuh.
       *[other] Setzphase. Setze oder ziehe einen Stein.
    }
status-move =
    { $variant ->
        [morabaraba] Zugphase. Wähle eine Kuh zum Ziehen.
       *[other] Zugphase. Wähle einen Stein zum Ziehen.
    }
status-fly =
    { $variant ->
        [morabaraba] Springphase. Springe mit einer Kuh auf einen freien Punkt.
       *[other] Springphase. Springe mit einem Stein auf einen freien Punkt.
    }
status-slide-to = Zug von { $point }. Wähle einen markierten Nachbarpunkt.
status-fly-to = Sprung von { $point }. Wähle einen freien Punkt.
status-capture =
    { $variant ->
        [morabaraba] Mühle! Schlage eine markierte Kuh.
       *[other] Mühle! Schlage einen markierten Stein.
    }
status-thinking =
    { $phase ->
        [placing] Setzphase. Der Computer überlegt …
        [flying] Springphase. Der Computer überlegt …
       *[moving] Zugphase. Der Computer überlegt …
    }
status-weighing-draw = Der Computer prüft dein Angebot …
status-confirm = Wähle { $point } zum Bestätigen erneut.
status-paused = Pause
status-paused-asked = Die Uhren stehen. { side } ist am Zug.
status-paused-away = Die Uhren wurden angehalten, während du weg warst.
status-earlier = Rückblick
status-start = Vor dem ersten Zug.
status-after = Zug { $number }, { side }: { $text }
seat-hand = { $count } in der Hand
seat-captives = { $count } geschlagen
seat-on-board = { $count } auf dem Brett
seat-flying = Noch { $count }, darf springen
clock-name = Uhr von { side }
undo = Zurück
redo = Vor
pause = Pause
rules = Regeln
more = Mehr
resume = Weiterspielen
rematch = Revanche
confirm = Bestätigen
done = Fertig
play-on = Ab hier weiterspielen
share = Teilen oder exportieren
game-menu = Diese Partie
turn-board = Brett drehen
read-position = Stellung beschreiben
offer-draw = Remis anbieten
draw-offered = { side } bietet Remis an
draw-question = { side }, nimmst du an?
draw-accept = Annehmen
draw-decline = Ablehnen
resign = Aufgeben
resign-question = Diese Partie aufgeben?
resign-as = { side } gibt auf
keep-playing = Weiterspielen
moves = Züge
moves-none = Hier erscheinen die Züge.
moves-hidden = In der Pause sind die Züge verdeckt.
step-first = Anfangsstellung
step-previous = Voriger Zug
step-next = Nächster Zug
step-last = Aktuelle Stellung
type-move = Zug eingeben
shortcuts = Tastenkürzel
shortcut-board = Zum Brett gehen oder es verlassen
shortcut-points = Auf dem Brett: zum nächsten Punkt
shortcut-choose = Setzen, aufnehmen, absetzen oder schlagen
shortcut-cancel = Auswahl aufheben
shortcut-type = Einen Zug eingeben, etwa d6, a1-a4 oder xb6
shortcut-position = Die Stellung vom Screenreader vorlesen lassen
shortcut-step = Außerhalb des Bretts: voriger oder nächster Zug
shortcut-ends = Anfangsstellung oder aktuelle Stellung
shortcut-undo = Zurücknehmen
shortcut-redo = Wiederherstellen
shortcut-pause = Eine Partie mit Uhr anhalten oder fortsetzen
shortcut-turn = Brett drehen
shortcut-list = Diese Liste zeigen

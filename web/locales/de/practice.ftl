practice-start = Starten
drills-detail = Gegen bestes Spiel gewinnen oder halten
drills-intro = Gewinne oder halte ein Endspiel gegen bestes Spiel. Die Stellung ist jedes Mal neu, und du erfährst sofort, wenn ein Zug das Ergebnis verschenkt.
drills-download = Die Endspiele mit sechs oder sieben Steinen brauchen einen einmaligen Download von { $size }. Danach laufen auch sie offline.
drill-ending = { $more } gegen { $fewer }
drill-title =
    { $goal ->
        [win] Gewinne mit { $ours } gegen { $theirs }
       *[draw] Halte remis mit { $ours } gegen { $theirs }
    }
drill-finished = { $done } von { $count } ohne Hilfe
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Finde den Weg.
drill-ask-hold = { status-turn }. Halte das Remis: Zug { $number } von { $count }.
drill-right =
    { $goal ->
        [win] Das hält den Sieg fest.
       *[draw] Das hält das Remis.
    }
drill-too-slow = Zu langsam. Die Zuggrenze kann jetzt ein Remis daraus machen.
drill-repeats = Das lässt dieselbe Stellung zum dritten Mal zu, und das ist remis.
drill-again = Neue Stellung

drill-about-3v3 = Die erste Mühle gewinnt, und wer am Zug ist, bekommt sie fast immer. Drohe mit jedem Zug, bis einer zwei Drohungen aufstellt. Um zu halten, musst du fast immer blockieren oder drohen.
drill-about-4v3 = Die drei springen, also sind die vier in Gefahr. Die drei gewinnen selten, und nur mit Drohung auf Drohung. Vier Steine erzwingen keinen Gewinn, wenn keine Mühle zum Schließen bereitsteht.
drill-about-6v3 = Drei springende Steine halten meistens. Sechs gewinnen nur, wenn es schnell geht, mit Drohung auf Drohung. Hast du die drei, schau zweimal hin, bevor du eine Mühle schließt: Einen Stein zu nehmen verliert oft.
drill-about-7v3 = Sieben Steine am Zug gewinnen fast immer und haben meist Zeit für einen stillen Zug. Die drei halten, indem sie rechtzeitig einen Stein nehmen, denn sechs reichen selten zum Sieg.
drill-about-6v4 = Sechs Steine am Zug gewinnen etwa jede fünfte Stellung. Wer zu früh einen Stein nimmt, verschenkt oft den Gewinn, denn die letzten drei springen. Bereite erst eine zweite Mühle vor.
drill-about-7v4 = Sieben Steine am Zug gewinnen neun von zehn Stellungen und können es sich meist leisten, einen Stein zu nehmen. Die vier halten, indem sie rechtzeitig einen Stein nehmen, denn sechs reichen selten zum Sieg.
mistakes-detail = Lerne aus deinen ausgewerteten Partien
mistakes-intro = Werte eine Partie aus, die du hier gespielt hast, und deine Fehler darin werden zu Aufgaben. Jede kommt nach einem Tag, drei Tagen und einer Woche wieder, bis sie sitzt.
mistakes-review = Partie zum Auswerten wählen
mistakes-added = Neu in „Meine Fehler“: { $count }
mistakes-due = Heute noch: { $count }
mistakes-next = Weiter geht es { $when }
mistakes-counts = Noch zu lernen: { $waiting } · Gelernt: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Hier hast du fehlgegriffen. Finde einen Zug, der gewinnt.
       *[draw] { status-turn }. Hier hast du fehlgegriffen. Finde einen Zug, der nicht verliert.
    }
mistakes-same = So hast du in der Partie gezogen. Sieh, was passiert.
mistakes-ask-estimate = { status-turn }. Hier hast du wahrscheinlich fehlgegriffen. Finde einen besseren Zug.
mistakes-wrong-estimate = Wahrscheinlich gibt es einen besseren Zug, aber das ist nur eine Schätzung. Sieh, was passieren könnte.
mistakes-solved = Gelöst! Die Aufgabe kommt { $when } wieder.
mistakes-learnt = Gelöst und gelernt! Die Aufgabe kommt nicht wieder.
mistakes-remove = Entfernen
mistakes-remove-question = Diesen Fehler entfernen?

rush-title = Aufgabensprint
rush-detail = Drei Minuten gegen die Uhr
rush-intro = Löse in drei Minuten so viele Aufgaben wie möglich. Sie werden immer schwerer. Ein falscher Zug kostet zehn Sekunden, und die nächste Aufgabe folgt.
rush-best = Dein Rekord: { $count }
rush-score = Gelöst: { $count }
rush-time = Restzeit
rush-time-left = { rush-time }: { $time }
rush-wrong = Dieser nicht. Du verlierst zehn Sekunden.
rush-stop = Sprint beenden
rush-record = Ein neuer Rekord!
rush-again = Noch einmal spielen
rush-missed = Nicht gelöste Aufgaben

filter-title = Selbst auswählen
filter-any = Alle
filter-none = Zu dieser Auswahl passt keine Aufgabe.
filter-theme = Thema
filter-grade = Grad
filter-phase = Phase
    .name =
        { $phase ->
            [placing] Setzen
            [moving] Ziehen
           *[flying] Springen
        }
filter-material = Material
    .name =
        { $material ->
            [ahead] Mehr Steine
            [level] Gleich viele
           *[behind] Weniger Steine
        }

boot-unsupported = Dieser Browser kann das Spiel nicht ausführen: WebAssembly fehlt, ist zu alt oder abgeschaltet. Bitte aktualisiere den Browser oder nimm einen anderen.
boot-not-loaded = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal.
boot-retry = Noch einmal versuchen
boot-crashed = Leider ist ein Fehler aufgetreten, und die Seite musste anhalten. Jeder Zug wird sofort gespeichert, du kannst also weiterspielen.
boot-resume = Zurück zu meiner Partie

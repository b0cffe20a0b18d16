install = Installa il gioco

knowledge-loading = Download delle conoscenze del Maestro: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] Impossibile scaricare le conoscenze del Maestro: non c’è connessione.
        [missing] Sul sito manca un file delle conoscenze del Maestro.
       *[damaged] Un file delle conoscenze del Maestro è danneggiato.
    } Puoi comunque giocare fino al livello «Difficile» compreso.
extra-name = { $unbeatable ->
        [true] Imbattibile
       *[false] Finali dimostrati con tre o quattro pedine
    }
extra-loading = { $name }: { $percent }%
extra-failed = { $name }: { $cause ->
        [unreachable] manca la connessione per il download.
        [missing] il file manca dal sito.
       *[damaged] il file è danneggiato.
    }
engine-failed =
    { $cause ->
        [unreachable] Impossibile scaricare il motore di gioco: non c’è connessione.
        [missing] Sul sito manca il file del motore di gioco.
       *[damaged] Il file del motore di gioco è danneggiato.
    }
engine-dying = Il motore di gioco continua a fermarsi. Forse il dispositivo ha poca memoria.
later-failed = Impossibile scaricare questa parte del gioco. Controlla la connessione.
download-retry = Riprova
engine-unreadable = Impossibile leggere la risposta del computer.
download-waiting = Caricamento…
language-failed = Impossibile scaricare la tua lingua.

offline = Giocare offline
offline-failed = Una parte del gioco non è stata scaricata, quindi non tutto funzionerà offline.

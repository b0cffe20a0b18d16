install = Installa il gioco
install-share = Tocca il pulsante Condividi del browser.
install-add = Scegli «Aggiungi alla schermata Home».
install-open = Apri Merels dalla nuova icona, scegli «Porta qui le partite» e incollale. Da quel momento funziona anche offline.
install-is-safe = Con il gioco installato, sono al sicuro.
install-take = Il gioco installato parte vuoto, quindi prima copia partite, impostazioni e progressi. Se hai moltissime partite, salva piuttosto un backup.
install-copy = Copia le mie partite
install-copy-failed = Questo browser non permette di copiare. Salva un backup.
install-dock = Nel menu File di Safari, scegli «Aggiungi al Dock».
install-own-storage = Il gioco installato non vede le partite giocate nel browser. Per trasferirle bastano due passaggi, e non si cancella nulla.
install-go-back = Se non hai ancora copiato le partite, apri Merels nel browser. Nel suo menu scegli «Installa il gioco», poi «Copia le mie partite».
install-paste = Incollale qui
safari-erases = Safari può cancellare le tue partite se non torni per sette giorni.
safari-keep = Conserva le partite
safari-played-before = Hai già giocato nel browser? Quelle partite non arrivano qui da sole.
safari-bring = Porta qui le partite

update-ready = C’è una nuova versione
update-explained = È già scaricata e il passaggio dura un attimo. Partite e impostazioni restano.
update-now = Aggiorna ora

knowledge-loading = Download delle conoscenze del Maestro: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] Impossibile scaricare le conoscenze del Maestro: non c’è connessione.
        [missing] Sul sito manca un file delle conoscenze del Maestro.
       *[damaged] Un file delle conoscenze del Maestro è danneggiato.
    } Puoi comunque giocare fino al livello «Difficile» compreso.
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
offline-complete = Tutto è salvato su questo dispositivo e funziona senza connessione.
offline-partly = Le voci spuntate funzionano senza connessione. Il resto viene scaricato quando serve.
offline-busy = Download del resto in corso. Intanto puoi giocare.
offline-failed = Una parte del gioco non è stata scaricata, quindi non tutto funzionerà offline.
offline-full = Questo browser non ha spazio per il resto, che verrà scaricato ogni volta che serve.
offline-impossible = Qui il browser non può salvare il gioco, quindi serve una connessione.
offline-fetch = Scarica il resto ({ $size })
offline-stored = Salvato
offline-not-stored = Non ancora
offline-percent = { $percent }%
offline-kilobytes = { $count } KB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Partite con un amico
        [computer] Il computer, fino a Difficile
        [learning] Guida e problemi
        [languages] Tutte le lingue
        [nine] Maestro e aiuti: Mulino
        [six] Maestro e aiuti: Mulino a sei
        [diagonals] Maestro e aiuti: tavolieri con diagonali
        [lasker] Maestro e aiuti: Mulino di Lasker
        [icons] Icone per l’installazione
        [pictures] { pictures-title }
        [live] Partite in diretta
        [club] Finali dimostrati con tre o quattro pedine
        [unbeatable] Imbattibile
       *[screens] Le mie partite, lezioni e altre schermate
    }

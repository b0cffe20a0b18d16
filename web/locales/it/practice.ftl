practice-start = Inizia
drills-detail = Vinci o resisti contro il gioco migliore
drills-intro = Vinci o salva un finale contro il gioco migliore. La posizione è sempre nuova, e sai subito se una mossa butta via il risultato.
drills-download = I finali con sei o sette pedine richiedono un solo download di { $size }. Poi funzionano anche senza connessione.
drill-ending = { $more } contro { $fewer }
drill-title =
    { $goal ->
        [win] Vinci in { $ours } contro { $theirs }
       *[draw] Resisti in { $ours } contro { $theirs }
    }
drill-finished = { $done } su { $count } senza aiuto
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Trova la strada.
drill-ask-hold = { status-turn }. Tieni la patta: mossa { $number } di { $count }.
drill-right =
    { $goal ->
        [win] Così conservi la vittoria.
       *[draw] Così resisti.
    }
drill-too-slow = Troppo lento. Il limite di mosse ora potrebbe portare alla patta.
drill-repeats = Così la stessa posizione può tornare per la terza volta, ed è patta.
drill-again = Nuova posizione

drill-about-3v3 = Il primo mulino vince, e chi ha la mossa lo ottiene quasi sempre. Minaccia a ogni mossa, finché una crea due minacce. Per resistere devi quasi sempre bloccare o minacciare.
drill-about-4v3 = Le tre saltano, quindi in pericolo sono le quattro. Le tre vincono di rado, e solo con una minaccia dopo l’altra. Quattro pedine non forzano la vittoria senza un mulino pronto da chiudere.
drill-about-6v3 = Tre pedine che saltano di solito resistono. In sei si vince solo facendo in fretta, con una minaccia dopo l’altra. Con le tre, pensaci due volte prima di chiudere un mulino: catturare fa spesso perdere.
drill-about-7v3 = Sette pedine con la mossa vincono quasi sempre, e di solito hanno tempo per una mossa tranquilla. Le tre resistono catturando in tempo, perché sei pedine di rado bastano per vincere.
drill-about-6v4 = Sei pedine con la mossa vincono circa una posizione su cinque. Catturare troppo presto spesso butta via la vittoria, perché le ultime tre saltano. Prepara prima un secondo mulino.
drill-about-7v4 = Sette pedine con la mossa vincono nove posizioni su dieci, e di solito possono permettersi di catturare. Le quattro resistono catturando in tempo, perché sei pedine di rado bastano per vincere.
mistakes-detail = Impara dalle partite riviste
mistakes-intro = Rivedi una partita giocata qui, e i tuoi errori diventano problemi. Ognuno torna dopo un giorno, tre giorni e una settimana, finché non l’hai imparato.
mistakes-review = Scegli una partita da rivedere
mistakes-added = Aggiunti a «I miei errori»: { $count }
mistakes-due = Ancora per oggi: { $count }
mistakes-next = Si continua { $when }
mistakes-counts = Da imparare: { $waiting } · Imparati: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Qui hai sbagliato. Trova una mossa che vince.
       *[draw] { status-turn }. Qui hai sbagliato. Trova una mossa che non perde.
    }
mistakes-same = È la mossa che hai giocato in partita. Guarda che cosa succede.
mistakes-ask-estimate = { status-turn }. Qui probabilmente hai sbagliato. Trova una mossa migliore.
mistakes-wrong-estimate = Probabilmente c’è una mossa migliore, ma è solo una stima. Guarda che cosa potrebbe succedere.
mistakes-solved = Risolto! Tornerà { $when }.
mistakes-learnt = Risolto e imparato! Non tornerà più.
mistakes-remove = Rimuovi
mistakes-remove-question = Rimuovere questo errore?

rush-title = Problemi a tempo
rush-detail = Tre minuti contro il tempo
rush-intro = Risolvi più problemi che puoi in tre minuti. Diventano sempre più difficili. Una mossa sbagliata costa dieci secondi, e si passa al problema successivo.
rush-best = Il tuo record: { $count }
rush-score = Risolti: { $count }
rush-time = Tempo rimasto
rush-time-left = { rush-time }: { $time }
rush-wrong = Non è questa. Perdi dieci secondi.
rush-stop = Termina
rush-record = Nuovo record personale!
rush-again = Gioca ancora
rush-missed = Problemi sbagliati

filter-title = Scegli tu
filter-any = Qualsiasi
filter-none = Nessun problema soddisfa tutti questi criteri.
filter-theme = Tema
filter-grade = Grado
filter-phase = Fase
    .name =
        { $phase ->
            [placing] Posa
            [moving] Movimento
           *[flying] Salto
        }
filter-material = Materiale
    .name =
        { $material ->
            [ahead] Più pedine
            [level] Parità
           *[behind] Meno pedine
        }

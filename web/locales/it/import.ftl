import-explained = Merels legge elenchi di mosse, notazioni in stile PGN, posizioni, le esportazioni di Sanmill, PlayOK e GoldToken, oltre ai propri link e backup. Un file può contenere molte partite.
import-paste = Incolla una notazione o un link
import-submit = Importa
import-choose = Scegli un file
import-drop = Oppure trascina un file in un punto qualsiasi della pagina.
import-busy = Lettura…
import-reading = Lettura… Partite finora: { $count }
import-storing = Salvataggio… Partite finora: { $count }
import-cancel = Annulla
import-cancelled = Importazione annullata.
import-open-as = Apri come { variant-name }
import-one-link = I link si aprono uno alla volta. Incollane uno solo.
import-to-archive = Vedi le mie partite
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [one] Una partita è stata aggiunta alle tue.
        [many] { $count } di partite sono state aggiunte alle tue.
       *[other] { $count } partite sono state aggiunte alle tue.
    }
import-known =
    { $count ->
        [one] Una partita c’era già.
        [many] { $count } di partite c’erano già.
       *[other] { $count } partite c’erano già.
    }
import-more-warnings = Altri avvisi: { $count }.
import-more-refused =
    { $count ->
        [one] Impossibile leggere un’altra partita.
        [many] Impossibile leggere altre { $count } di partite.
       *[other] Impossibile leggere altre { $count } partite.
    }
import-unreadable = Impossibile aprire il file.
import-full = Non è stato salvato tutto: la memoria di questo browser è piena.
import-denied = Non è stato salvato tutto: qui il browser non permette di salvare dati.

restore-done = Backup ripristinato.
restore-damaged = La prima riga di questo backup è danneggiata. Non è stato modificato nulla.
restore-newer = Questo backup viene da una versione più recente di Merels. Aggiorna e riprova. Non è stato modificato nulla.
restore-cut-short = Il backup è incompleto, quindi potrebbe mancare qualche partita.
restore-aside =
    { $count ->
        [one] Un elemento del backup è illeggibile ed è stato messo da parte.
        [many] { $count } di elementi del backup sono illeggibili e sono stati messi da parte.
       *[other] { $count } elementi del backup sono illeggibili e sono stati messi da parte.
    }

fault-place = Partita { $game }, riga { $line }.
fault-too-large = Il file supera il limite di { $limit } MB.
fault-too-long = La partita supera il limite di { $limit } semimosse.
fault-too-deep = Le alternative sono annidate per più di { $limit } livelli.
fault-no-game = Nessuna partita trovata. Una notazione contiene mosse come «1. d6 f4».
fault-unclosed = La parentesi «{ $text }» non viene mai chiusa.
fault-unknown-word = «{ $text }» non è una mossa, un numero di mossa o un risultato.
fault-tag = «{ $text }» non è un valore noto del tag { $tag }.
fault-position = La posizione nel tag FEN non è valida. { $why }
fault-move = La mossa { $number } del { side }, «{ $text }», non si può giocare. { $why }
fault-too-many = Il file supera il limite di { $limit } partite, quindi non ne è stata importata nessuna. Dividilo in file più piccoli.
fault-long-name = Il tag { $tag } supera il limite di { $limit } caratteri.
fault-other-rules = Con «{ $tag } = { $text }», queste impostazioni non corrispondono a nessuna variante di Merels.
fault-several-captures = Una mossa cattura una sola { man }.
fault-too-many-notes = Commenti, simboli e alternative della partita superano il limite di { $limit }.
fault-too-many-tags = I tag della partita superano il limite di { $limit }.
fault-repeated-tag = Il tag { $tag } compare due volte. È stato tenuto solo l’ultimo.
fault-no-such-move = La partita non ha una mossa che questa alternativa possa sostituire.
fault-kept-as-comment = Un’alternativa è stata tenuta come commento. { $why }
fault-legal-in = La notazione è valida nella variante { variant-name }.

export-morabaraba = In Sanmill il Morabaraba finisce patta prima: dopo cinque mosse a testa senza catture, non dieci. Questa partita potrebbe quindi terminare in anticipo.

pictures-title = Immagini e stampa
pictures-position = Posizione in { $format }
pictures-game = Partita in GIF
pictures-making = Creazione dell’immagine…
pictures-ready = L’immagine è pronta.
pictures-failed = Questo browser non è riuscito a creare l’immagine. Prova con SVG.
pictures-too-long = Questa partita è troppo lunga per una GIF. Il limite è di { $limit } mosse.

embed-code = HTML per la tua pagina web
embed-copy = Copia HTML
embed-open = Apri in Merels, in una nuova scheda
embed-again = Ricomincia
print-puzzles = Stampa una scheda di esercizi

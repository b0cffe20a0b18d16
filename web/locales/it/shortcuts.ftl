shortcut-hint = Aiuto; di nuovo per la mossa
shortcut-line = Passa all’alternativa successiva per questa mossa
shortcut-delete = Elimina da questa mossa in poi
shortcut-best = Gioca la mossa migliore
shortcut-marks = Mostra o nascondi il valore delle mosse
shortcut-turning-point = Nella revisione: prossima svolta

shortcuts = Scorciatoie da tastiera
shortcut-board = Vai al tavoliere o lascialo
shortcut-points = Sul tavoliere: vai al punto vicino
shortcut-choose = Posa, solleva, appoggia o cattura
shortcut-cancel = Annulla la scelta
shortcut-type = Scrivi una mossa, come d6, a1-a4 o xb6
shortcut-position = Fai leggere la posizione allo screen reader
shortcut-step = Fuori dal tavoliere: mossa precedente o successiva
shortcut-ends = Posizione iniziale o attuale
shortcut-undo = Annulla
shortcut-redo = Ripeti
shortcut-pause = Sospendi o riprendi una partita a tempo
shortcut-turn = Ruota il tavoliere
shortcut-list = Mostra questo elenco

shortcut-promote = Promuovi questa alternativa
shortcut-comment = Scrivi un commento
shortcut-arrow = Disegna frecce o smetti di disegnare
shortcut-circle = Disegna cerchi o smetti di disegnare

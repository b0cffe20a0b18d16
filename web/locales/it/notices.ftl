safari-erases = Safari può cancellare le tue partite se non torni per sette giorni.
safari-keep = Conserva le partite
safari-played-before = Hai già giocato nel browser? Quelle partite non arrivano qui da sole.
safari-bring = Porta qui le partite

update-ready = C’è una nuova versione
update-explained = È già scaricata e il passaggio dura un attimo. Partite e impostazioni restano.
update-now = Aggiorna ora

solution = La soluzione completa
solution-explained = Con la soluzione ogni valutazione nel Mulino classico è dimostrata, e il Maestro non sbaglia in nessuna posizione.
solution-state =
    { $state ->
       *[none] Non è su questo dispositivo.
        [busy] Download in corso. Intanto puoi giocare.
        [paused] È scaricata in parte.
        [stored] È su questo dispositivo e occupa { $size }.
        [full] Questo browser non ha spazio per salvarla.
        [failed] Il download si è interrotto. La parte già scaricata resta.
    }
solution-fetch =
    { $state ->
        [none] Scarica ({ $size })
       *[other] Riprendi (ancora { $size })
    }
solution-pause = Pausa
solution-remove = Rimuovi
solution-remove-question = Rimuovere la soluzione da questo dispositivo?
solution-remove-detail = Per usarla ancora dovresti scaricarla di nuovo.

solution = Die ganze Lösung
solution-explained = Damit ist jedes Urteil im klassischen Mühlespiel bewiesen, und der Meister macht in keiner Stellung einen Fehler.
solution-state =
    { $state ->
       *[none] Sie ist nicht auf diesem Gerät.
        [busy] Sie wird geladen. Du kannst inzwischen spielen.
        [paused] Ein Teil ist schon da.
        [stored] Sie ist auf diesem Gerät und belegt { $size }.
        [full] Dieser Browser hat keinen Platz dafür.
        [failed] Das Laden wurde unterbrochen. Was da ist, bleibt erhalten.
    }
solution-fetch =
    { $state ->
        [none] Laden ({ $size })
       *[other] Fortsetzen (noch { $size })
    }
solution-pause = Anhalten
solution-remove = Entfernen
solution-remove-question = Die Lösung von diesem Gerät entfernen?
solution-remove-detail = Um sie wieder zu nutzen, müsstest du sie neu herunterladen.

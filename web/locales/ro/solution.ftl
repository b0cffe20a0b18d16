solution = Soluția completă
solution-explained = Cu ea, orice evaluare la Țintar este demonstrată, iar Maestrul nu greșește în nicio poziție.
solution-state =
    { $state ->
       *[none] Nu se află pe acest dispozitiv.
        [busy] Se descarcă acum. Între timp poți juca.
        [paused] O parte din ea e deja aici.
        [stored] Se află pe acest dispozitiv și ocupă { $size }.
        [full] Browserul nu are loc pentru ea.
        [failed] Descărcarea s-a întrerupt. Ce s-a descărcat se păstrează.
    }
solution-fetch =
    { $state ->
        [none] Descarcă ({ $size })
       *[other] Continuă (încă { $size })
    }
solution-pause = Pauză
solution-remove = Șterge
solution-remove-question = Elimini soluția de pe acest dispozitiv?
solution-remove-detail = Ca să o folosești din nou, va trebui să o descarci iar.

solution = A teljes megoldás
solution-explained = Vele a kilenckorongos malom minden értékelése bizonyított, és a Mester egyetlen állásban sem hibázik.
solution-state =
    { $state ->
       *[none] Nincs ezen az eszközön.
        [busy] Letöltés folyamatban. Közben játszhatsz.
        [paused] Egy része már megvan.
        [stored] Megvan ezen az eszközön, a mérete { $size }.
        [full] Ebben a böngészőben nincs rá hely.
        [failed] A letöltés megszakadt. Ami megérkezett, megmarad.
    }
solution-fetch =
    { $state ->
        [none] Letöltés ({ $size })
       *[other] Folytatás (még { $size })
    }
solution-pause = Szünet
solution-remove = Eltávolítás
solution-remove-question = Eltávolítod a megoldást erről az eszközről?
solution-remove-detail = Ha újra használnád, ismét le kell töltened.

import-explained = A Merels beolvassa a lépéslistákat, a PGN-szerű leírásokat, az állásokat, a Sanmill, a PlayOK és a GoldToken exportjait, valamint a saját linkjeit és biztonsági mentéseit. Egy fájlban több játszma is lehet.
import-paste = Illessz be egy játszmaleírást vagy egy linket
import-submit = Importálás
import-choose = Fájl kiválasztása
import-drop = Vagy húzz egy fájlt bárhová az oldalra.
import-busy = Beolvasás…
import-reading = Beolvasás… eddig { $count } játszma
import-storing = Mentés… eddig { $count } játszma
import-cancel = Mégse
import-cancelled = Az importálás megszakítva.
import-open-as = Megnyitás így: { variant-name }
import-one-link = A linkek egyesével nyithatók meg. Csak egyet illessz be.
import-to-archive = A játszmáim megtekintése
import-in-file = { $file }: { $message }
import-added = { $count } játszma bekerült a játszmáid közé.
import-known = { $count } játszma már megvolt.
import-more-warnings = További figyelmeztetések: { $count }.
import-more-refused = További { $count } játszmát nem sikerült beolvasni.
import-unreadable = A fájlt nem sikerült megnyitni.
import-full = Nem sikerült mindent elmenteni: a böngésző tárhelye megtelt.
import-denied = Nem sikerült mindent elmenteni: a böngésző itt nem engedi a tárolást.

restore-done = A biztonsági mentés visszaállítva.
restore-damaged = A mentés első sora sérült. Semmi sem változott.
restore-newer = Ez a mentés a Merels újabb verziójából származik. Frissíts, és próbáld újra. Semmi sem változott.
restore-cut-short = A mentés hiányos, ezért hiányozhatnak játszmák.
restore-aside = A mentés { $count } eleme nem olvasható; félretéve megmarad.

fault-place = { $game }. játszma, { $line }. sor.
fault-too-large = A fájl nagyobb a megengedettnél ({ $limit } MB).
fault-too-long = A játszma hosszabb a megengedettnél ({ $limit } féllépés).
fault-too-deep = A változatok több mint { $limit } szint mélyen ágyazódnak egymásba.
fault-no-game = Nem található játszma. Egy leírásban ilyen lépések állnak: „1. d6 f4”.
fault-unclosed = Ez a zárójel nincs lezárva: „{ $text }”.
fault-unknown-word = „{ $text }” nem lépés, nem lépésszám és nem eredmény.
fault-tag = Ismeretlen érték ebben a címkében: { $tag } („{ $text }”).
fault-position = A FEN címkében megadott állás érvénytelen. { $why }
fault-move = { side } { $number }. lépése („{ $text }”) szabálytalan. { $why }
fault-too-many = A fájlban több játszma van a megengedettnél ({ $limit }), ezért egy sem került be. Oszd kisebb fájlokra.
fault-long-name = Ez a címke hosszabb a megengedettnél ({ $limit } karakter): { $tag }.
fault-other-rules = Ezzel a beállítással a szabályok a Merels egyik változatának sem felelnek meg: „{ $tag } = { $text }”.
fault-several-captures = Egy lépés csak egy { $variant ->
        [morabaraba] tehenet
       *[other] korongot
    } vehet le.
fault-too-many-notes = A játszmában több a megjegyzés, jel és változat a megengedettnél ({ $limit }).
fault-too-many-tags = A játszmában több a címke a megengedettnél ({ $limit }).
fault-repeated-tag = Ez a címke kétszer szerepel, és csak az utolsó maradt meg: { $tag }.
fault-no-such-move = A játszmában nincs olyan lépés, amelyet ez a változat helyettesíthetne.
fault-kept-as-comment = Egy változat megjegyzésként maradt meg. { $why }
fault-legal-in = A leírás ebben a változatban szabályos: { variant-name }.

export-morabaraba = A Sanmillben a Morabaraba hamarabb döntetlen: nem tíz-tíz, hanem öt-öt levétel nélküli lépés után. Ott ez a játszma korábban véget érhet.

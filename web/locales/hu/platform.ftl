install = A játék telepítése
install-share = Koppints a böngésző Megosztás gombjára.
install-add = Válaszd a „Hozzáadás a Főképernyőhöz” lehetőséget.
install-open = Nyisd meg a játékot az új ikonjával, válaszd a „Játszmáim áthozása” gombot, és illeszd be őket. Onnantól kapcsolat nélkül is működik.
install-is-safe = Ha telepíted a játékot, biztonságban vannak.
install-take = A telepített játék üresen indul, ezért előbb másold ki a játszmáidat, beállításaidat és haladásodat. Ha nagyon sok játszmád van, inkább mentsd fájlba őket.
install-copy = Játszmáim másolása
install-copy-failed = A böngésző nem engedi a másolást. Mentsd inkább fájlba.
install-dock = A Safari Fájl menüjében válaszd a „Hozzáadás a Dockhoz” lehetőséget.
install-own-storage = A telepített játék nem látja, amit a böngészőben játszottál. Két lépésben áthozhatod, és közben semmi sem törlődik.
install-go-back = Ha még nem másoltad ki a játszmáidat, nyisd meg a játékot a böngészőben. A menüjében válaszd „A játék telepítése”, majd a „Játszmáim másolása” gombot.
install-paste = Illeszd be ide őket
safari-erases = A Safari törölheti a játszmáidat, ha hét napig nem jössz vissza.
safari-keep = Játszmáim megőrzése
safari-played-before = Játszottál már a böngészőben? Azok a játszmák nem jönnek át maguktól.
safari-bring = Játszmáim áthozása

update-ready = Új verzió érhető el
update-explained = Már le van töltve, a váltás csak egy pillanat. A játszmáid és a beállításaid megmaradnak.
update-now = Frissítés most

knowledge-loading = A Mester tudásának letöltése: { $percent }%
knowledge-failed = { $cause ->
        [unreachable] A Mester tudását nem sikerült letölteni: nincs kapcsolat.
        [missing] A Mester tudásának egyik fájlja hiányzik a webhelyről.
       *[damaged] A Mester tudásának egyik fájlja sérült.
    } A „Nehéz” és az annál könnyebb szintek enélkül is játszhatók.
engine-failed = { $cause ->
        [unreachable] A gépi ellenfelet nem sikerült letölteni: nincs kapcsolat.
        [missing] A gépi ellenfél fájlja hiányzik a webhelyről.
       *[damaged] A gépi ellenfél fájlja sérült.
    }
engine-dying = A gépi ellenfél újra meg újra leáll. Lehet, hogy kevés az eszköz memóriája.
later-failed = A játéknak ezt a részét nem sikerült letölteni. Ellenőrizd a kapcsolatot.
download-retry = Újrapróbálás
engine-unreadable = A gép válaszát nem sikerült elolvasni.
download-waiting = Betöltés…
language-failed = A nyelvedet nem sikerült letölteni.

offline = Játék kapcsolat nélkül
offline-complete = Minden ezen az eszközön van, és kapcsolat nélkül is működik.
offline-partly = Ami ki van pipálva, kapcsolat nélkül is működik. A többi akkor töltődik le, amikor kell.
offline-busy = A többi éppen letöltődik. Közben játszhatsz.
offline-failed = A játék egy részét nem sikerült letölteni, ezért kapcsolat nélkül nem fog minden működni.
offline-full = A böngészőben nincs hely a többinek, ezért az mindig akkor töltődik le, amikor kell.
offline-impossible = A böngésző itt nem tudja tárolni a játékot, ezért kapcsolat kell hozzá.
offline-fetch = A többi letöltése ({ $size })
offline-stored = Tárolva
offline-not-stored = Még nincs
offline-percent = { $percent }%
offline-kilobytes = { $count } kB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Játék kettesben
        [computer] A gép a Nehéz szintig
       *[screens] Játszmáim, leckék és a többi oldal
        [learning] Útmutató és feladványok
        [languages] Minden nyelv
        [nine] Mester és tippek: malom
        [six] Mester és tippek: hatkorongos malom
        [diagonals] Mester és tippek: átlós táblák
        [lasker] Mester és tippek: Lasker-malom
        [icons] Ikonok a telepítéshez
        [pictures] { pictures-title }
        [live] Élő játszmák
        [club] Bizonyított végjátékok három vagy négy koronggal
        [unbeatable] Verhetetlen
    }

install = A játék telepítése

knowledge-loading = A Mester tudásának letöltése: { $percent }%
knowledge-failed = { $cause ->
        [unreachable] A Mester tudását nem sikerült letölteni: nincs kapcsolat.
        [missing] A Mester tudásának egyik fájlja hiányzik a webhelyről.
       *[damaged] A Mester tudásának egyik fájlja sérült.
    } A „Nehéz” és az annál könnyebb szintek enélkül is játszhatók.
extra-name = { $unbeatable ->
        [true] Verhetetlen
       *[false] Bizonyított végjátékok három vagy négy koronggal
    }
extra-loading = { $name }: { $percent }%
extra-failed = { $name }: { $cause ->
        [unreachable] nincs kapcsolat a letöltéshez.
        [missing] a fájl hiányzik az oldalról.
       *[damaged] a fájl sérült.
    }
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
offline-failed = A játék egy részét nem sikerült letölteni, ezért kapcsolat nélkül nem fog minden működni.

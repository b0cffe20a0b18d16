boot-unsupported = Ez a böngésző nem tudja futtatni a játékot: a WebAssembly hiányzik, túl régi vagy ki van kapcsolva. Frissítsd a böngészőt, vagy próbálj ki egy másikat.
boot-not-loaded = A játékot nem sikerült betölteni. Ellenőrizd a kapcsolatot, és próbáld újra.
boot-retry = Újrapróbálás
boot-crashed = Sajnos hiba történt, és az oldalnak le kellett állnia. Minden lépést azonnal mentünk, így folytathatod a játékot.
boot-resume = Vissza a játszmámhoz

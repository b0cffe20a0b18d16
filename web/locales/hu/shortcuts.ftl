shortcut-hint = Tipp; még egyszer a lépéshez
shortcut-line = Váltás e lépés következő változatára
shortcut-delete = Törlés ettől a lépéstől
shortcut-best = A legjobb lépés megtétele
shortcut-marks = A lépések értékének mutatása vagy elrejtése
shortcut-turning-point = Értékelésben: következő fordulópont

shortcuts = Gyorsbillentyűk
shortcut-board = Ugrás a táblára, vagy tovább
shortcut-points = A táblán: a következő pontra
shortcut-choose = Lerakás, felemelés, letétel vagy levétel
shortcut-cancel = A választás visszavonása
shortcut-type = Lépés beírása, például d6, a1-a4 vagy xb6
shortcut-position = Az állás felolvastatása a képernyőolvasóval
shortcut-step = A táblán kívül: előző vagy következő lépés
shortcut-ends = Kezdőállás vagy legutóbbi állás
shortcut-undo = Visszavonás
shortcut-redo = Újra
shortcut-pause = Órás játszma szüneteltetése vagy folytatása
shortcut-turn = A tábla elforgatása
shortcut-list = Ez a lista

shortcut-promote = A változat előléptetése
shortcut-comment = Megjegyzés írása
shortcut-arrow = Nyilak rajzolása, vagy a rajzolás befejezése
shortcut-circle = Körök rajzolása, vagy a rajzolás befejezése

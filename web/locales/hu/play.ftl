welcome-line = Rakj három korongot egy vonalba: ez a malom, és leveheted az ellenfél egyik korongját. Gyorsan megtanulható, és évszázadok óta játsszák.
welcome-computer = Játék a gép ellen
welcome-friend = Játék kettesben
welcome-learn = Megtanulom
welcome-options = További lehetőségek
status-turn = { side } következik
status-place =
    { $variant ->
        [morabaraba] Lerakás. Tegyél egy tehenet egy üres pontra.
       *[other] Lerakás. Tegyél egy korongot egy üres pontra.
    }
status-place-or-move =
    { $variant ->
        [morabaraba] Lerakás. Rakj le egy tehenet, vagy lépj eggyel.
       *[other] Lerakás. Rakj le egy korongot, vagy lépj eggyel.
    }
status-move =
    { $variant ->
        [morabaraba] Lépegetés. Válassz egy tehenet.
       *[other] Lépegetés. Válassz egy korongot.
    }
status-fly =
    { $variant ->
        [morabaraba] Ugrálás. Válassz egy tehenet: bármely üres pontra ugorhat.
       *[other] Ugrálás. Válassz egy korongot: bármely üres pontra ugorhat.
    }
status-slide-to = Lépés innen: { $point }. Válassz egy jelölt szomszédos pontot.
status-fly-to = Ugrás innen: { $point }. Válassz egy üres pontot.
status-capture =
    { $variant ->
        [morabaraba] Malom! Vegyél le egy jelölt tehenet.
       *[other] Malom! Vegyél le egy jelölt korongot.
    }
status-thinking =
    { $phase ->
        [placing] Lerakás. A gép gondolkodik…
        [flying] Ugrálás. A gép gondolkodik…
       *[moving] Lépegetés. A gép gondolkodik…
    }
status-weighing-draw = A gép mérlegeli az ajánlatodat…
status-confirm = A megerősítéshez válaszd újra: { $point }.
status-paused = Szünet
status-paused-asked = Az órák állnak. { side } következik.
status-paused-away = Az órák álltak, amíg távol voltál.
status-earlier = Visszanézés
status-start = Az első lépés előtt.
status-after = { $number }. lépés, { side }: { $text }
seat-hand = { $count } kézben
seat-captives = { $count } levéve
seat-on-board = { $count } a táblán
seat-flying = { $count } maradt, ugrálhat
clock-name = { side } órája
undo = Vissza
redo = Újra
pause = Szünet
rules = Szabály
more = Egyéb
resume = Folytatás
rematch = Visszavágó
confirm = Megerősítés
done = Kész
play-on = Folytatás innen
share = Megosztás vagy exportálás
game-menu = Ez a játszma
turn-board = A tábla elforgatása
read-position = Az állás leírása
offer-draw = Döntetlen ajánlása
draw-offered = { side } döntetlent ajánl
draw-question = { side }, elfogadod?
draw-accept = Elfogadom
draw-decline = Elutasítom
resign = Feladás
resign-question = Feladod a játszmát?
resign-as = { side } feladja
keep-playing = Tovább játszom
moves = Lépések
moves-none = Itt jelennek meg a lépések.
moves-hidden = Szünet alatt a lépések rejtve vannak.
step-first = Kezdőállás
step-previous = Előző lépés
step-next = Következő lépés
step-last = Legutóbbi állás
type-move = Lépés beírása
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

practice-start = Indítás
drills-detail = Nyerj vagy tarts ki a legjobb játék ellen
drills-intro = Nyerj meg vagy ments döntetlenre egy végjátékot a legjobb játék ellen. Az állás mindig új, és azonnal megtudod, ha egy lépés elrontja az eredményt.
drills-download = A hat- vagy hétkorongos végjátékokhoz egyszeri letöltés kell ({ $size }). Utána kapcsolat nélkül is működnek.
drill-ending = { $more } korong { $fewer } ellen
drill-title =
    { $goal ->
        [win] Nyerj: { $ours } korong { $theirs } ellen
       *[draw] Tarts ki: { $ours } korong { $theirs } ellen
    }
drill-finished = Segítség nélkül: { $done } / { $count }
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Találd meg, hogyan.
drill-ask-hold = { status-turn }. Tartsd a döntetlent. Lépés: { $number } / { $count }.
drill-right =
    { $goal ->
        [win] A nyerés megmaradt.
       *[draw] Ez tartja az állást.
    }
drill-too-slow = Túl lassú. A lépéskorlát miatt most már döntetlen lehet.
drill-repeats = Így harmadszor is előállhat ugyanaz az állás, ami döntetlen.
drill-again = Új állás

drill-about-3v3 = Az első malom nyer, és szinte mindig azé, aki lép. Fenyegess minden lépéssel, amíg az egyik kettős fenyegetést nem teremt. A döntetlenhez szinte mindig védened vagy fenyegetned kell.
drill-about-4v3 = A három ugrál, ezért a négy van veszélyben. A három ritkán nyer, és csak folyamatos fenyegetéssel. Négy korong nem tud nyerést kikényszeríteni, ha nincs zárásra kész malma.
drill-about-6v3 = Három ugráló korong többnyire kitart. Hat korong csak gyorsan, folyamatos fenyegetéssel nyerhet. Hárommal gondold meg kétszer a malomzárást: a korong levétele gyakran veszít.
drill-about-7v3 = Ha a hétkorongos fél lép, szinte mindig nyer, és többnyire csendes lépésre is van ideje. A három úgy tart ki, hogy időben levesz egy korongot, mert hat korong ritkán elég a győzelemhez.
drill-about-6v4 = Ha a hatkorongos fél lép, nagyjából minden ötödik állást megnyeri. A túl korai levétel gyakran elrontja a nyerést, mert az utolsó három ugrál. Előbb készíts elő egy második malmot.
drill-about-7v4 = Ha a hétkorongos fél lép, tízből kilenc állást megnyer, és többnyire nyugodtan levehet egy korongot. A négy úgy tart ki, hogy időben levesz egyet, mert hat korong ritkán elég a győzelemhez.
mistakes-detail = Tanulj az értékelt játszmáidból
mistakes-intro = Értékelj egy itt játszott játszmát, és a hibáidból feladványok lesznek. Mindegyik visszatér egy nap, három nap és egy hét múlva, amíg meg nem tanulod.
mistakes-review = Válassz játszmát értékelésre
mistakes-added = Új a Hibáim között: { $count }
mistakes-due = Mára maradt: { $count }
mistakes-next = Folytatás: { $when }
mistakes-counts = Még tanulod: { $waiting } · Megtanultad: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Itt hibáztál. Keress egy nyerő lépést.
       *[draw] { status-turn }. Itt hibáztál. Keress egy lépést, amely nem veszít.
    }
mistakes-same = Ezt lépted a játszmában is. Nézd, mi történik.
mistakes-ask-estimate = { status-turn }. Itt valószínűleg hibáztál. Keress egy jobb lépést.
mistakes-wrong-estimate = Valószínűleg van jobb lépés, de ez csak becslés. Nézd, mi történhet.
mistakes-solved = Megoldottad! Legközelebb: { $when }.
mistakes-learnt = Megoldottad és megtanultad! Nem tér vissza többé.
mistakes-remove = Eltávolítás
mistakes-remove-question = Eltávolítod ezt a hibát?

rush-title = Feladványroham
rush-detail = Háromperces verseny az idővel
rush-intro = Oldj meg három perc alatt annyi feladványt, amennyit csak tudsz. Egyre nehezebbek. A rossz lépés tíz másodpercbe kerül, és jön a következő feladvány.
rush-best = Rekordod: { $count }
rush-score = Megoldva: { $count }
rush-time = Hátralévő idő
rush-time-left = { rush-time }: { $time }
rush-wrong = Nem ez az. Tíz másodpercet veszítesz.
rush-stop = Befejezés
rush-record = Új egyéni rekord!
rush-again = Még egyszer
rush-missed = Elrontott feladványok

filter-title = Saját válogatás
filter-any = Bármelyik
filter-none = Nincs ilyen feladvány.
filter-theme = Téma
filter-grade = Fokozat
filter-phase = Szakasz
    .name =
        { $phase ->
            [placing] Lerakás
            [moving] Lépegetés
           *[flying] Ugrálás
        }
filter-material = Erőviszony
    .name =
        { $material ->
            [ahead] Több korong
            [level] Ugyanannyi
           *[behind] Kevesebb korong
        }

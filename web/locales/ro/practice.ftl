practice-start = Începe
drills-detail = Câștigă sau rezistă împotriva jocului perfect
drills-intro = Câștigă sau salvează un final împotriva jocului perfect. Poziția e nouă de fiecare dată și afli pe loc dacă o mutare strică rezultatul.
drills-download = Finalurile cu șase sau șapte piese cer o singură descărcare de { $size }. Apoi merg și fără conexiune.
drill-ending = { $more } contra { $fewer }
drill-title =
    { $goal ->
        [win] Câștigă cu { $ours } contra { $theirs }
       *[draw] Rezistă cu { $ours } contra { $theirs }
    }
drill-finished = { $done } din { $count } fără ajutor
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Găsește calea.
drill-ask-hold = { status-turn }. Ține remiza: mutarea { $number } din { $count }.
drill-right =
    { $goal ->
        [win] Așa păstrezi victoria.
       *[draw] Așa reziști.
    }
drill-too-slow = Prea încet. Limita de mutări poate duce acum la remiză.
drill-repeats = Așa poate apărea aceeași poziție a treia oară, adică remiză.
drill-again = Poziție nouă

drill-about-3v3 = Prima moară câștigă, iar cine e la mutare o face aproape mereu. Amenință la fiecare mutare, până când una creează două amenințări. Ca să reziști, trebuie aproape mereu să blochezi sau să ameninți.
drill-about-4v3 = Cele trei sar, deci în pericol sunt cele patru. Cele trei câștigă rar și doar cu amenințare după amenințare. Patru piese nu pot forța câștigul fără o moară gata de închis.
drill-about-6v3 = Trei piese care sar rezistă de obicei. Șase câștigă doar dacă o fac repede, cu amenințare după amenințare. Cu cele trei, gândește-te de două ori înainte să închizi o moară: luarea unei piese pierde adesea.
drill-about-7v3 = Șapte piese la mutare câștigă aproape mereu și au de obicei timp de o mutare liniștită. Cele trei rezistă luând o piesă la timp, căci șase sunt rareori de ajuns pentru a câștiga.
drill-about-6v4 = Șase piese la mutare câștigă cam o poziție din cinci. Dacă iei o piesă prea devreme, ratezi adesea victoria, căci ultimele trei sar. Pregătește întâi a doua moară.
drill-about-7v4 = Șapte piese la mutare câștigă nouă poziții din zece și de obicei își permit să ia o piesă. Cele patru rezistă luând o piesă la timp, căci șase sunt rareori de ajuns pentru a câștiga.
mistakes-detail = Învață din bilanțul partidelor tale
mistakes-intro = Fă bilanțul unei partide jucate aici, iar greșelile tale devin probleme. Fiecare revine după o zi, trei zile și o săptămână, până o înveți.
mistakes-review = Alege o partidă pentru bilanț
mistakes-added = Adăugate la Greșelile mele: { $count }
mistakes-due = Rămase pe azi: { $count }
mistakes-next = Poți continua { $when }
mistakes-counts = De învățat: { $waiting } · Învățate: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Aici ai greșit. Găsește o mutare care câștigă.
       *[draw] { status-turn }. Aici ai greșit. Găsește o mutare care nu pierde.
    }
mistakes-same = Asta ai mutat și în partidă. Uite ce se întâmplă.
mistakes-ask-estimate = { status-turn }. Aici probabil ai greșit. Găsește o mutare mai bună.
mistakes-wrong-estimate = Probabil există o mutare mai bună, dar este doar o estimare. Uite ce s-ar putea întâmpla.
mistakes-solved = Ai rezolvat-o! Revine { $when }.
mistakes-learnt = Ai rezolvat-o și ai învățat-o! Nu mai revine.
mistakes-remove = Elimină
mistakes-remove-question = Elimini această greșeală?

rush-title = Sprint de probleme
rush-detail = Trei minute contra cronometru
rush-intro = Rezolvă cât mai multe probleme în trei minute. Devin tot mai grele. O mutare greșită costă zece secunde și urmează altă problemă.
rush-best = Recordul tău: { $count }
rush-score = Rezolvate: { $count }
rush-time = Timp rămas
rush-time-left = { rush-time }: { $time }
rush-wrong = Nu aceasta. Pierzi zece secunde.
rush-stop = Oprește
rush-record = Un nou record personal!
rush-again = Joacă din nou
rush-missed = Probleme ratate

filter-title = Alege tu
filter-any = Oricare
filter-none = Nicio problemă nu se potrivește.
filter-theme = Temă
filter-grade = Grad
filter-phase = Fază
    .name =
        { $phase ->
            [placing] Punere
            [moving] Mutare
           *[flying] Sărit
        }
filter-material = Material
    .name =
        { $material ->
            [ahead] Mai multe piese
            [level] Egalitate
           *[behind] Mai puține piese
        }

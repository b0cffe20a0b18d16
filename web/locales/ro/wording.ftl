player-you = Tu
player-computer = Calculator ({ level-name })

illegal-game-over = Partida s-a încheiat.
illegal-empty-hand = Nu mai sunt { men } în mână de pus.
illegal-must-place = Toate { the-men } trebuie puse înainte să poți muta vreuna.
illegal-no-man-there = Pe acel punct nu e nicio { man }.
illegal-opponents-man = Acea { man } e a adversarului.
illegal-occupied = Acel punct e ocupat.
illegal-not-adjacent = O { man } merge doar pe linie, până la punctul vecin.
illegal-no-return = O vacă trecută dintr-o moară în alta nu se poate întoarce imediat ca să închidă o moară.
illegal-must-capture = S-a închis o moară, deci trebuie luată o { man }.
illegal-no-mill = Nu s-a închis nicio moară, deci nu se poate lua nimic.
illegal-no-enemy-there = Adversarul nu are acolo nicio { man } de luat.
illegal-in-mill = Acea { man } e într-o moară.
illegal-may-not-pass = Doar un jucător blocat poate zice pas, și doar cu acea regulă a casei.
refusal-malformed = O mutare se scrie așa: d2, a1-a4 sau a1-a4xb6.
refusal-no-such-point = Această tablă nu are punctul { $point }.
refusal-stuck = Acea { man } nu are unde să meargă.
refusal-pick-up-first = Alege mai întâi una dintre { the-men } tale.
refusal-not-your-turn = Așteaptă mutarea calculatorului.
refusal-paused = Partida e în pauză.
refusal-strict = Această partidă se joacă fără indicii și fără mutări anulate.
refusal-browsing = Privești mutări anterioare. Mergi la ultima ca să continui.

said-placed = { side } pune pe { $to }.
said-moved = { side } mută de pe { $from } pe { $to }.
said-mill = Moară!
said-all-protected = Moară! Dar nu ia nimic: toate { the-men } adverse sunt în mori și le apără o regulă a casei.
said-nothing-to-take = Moară! Dar { side } nu are pe tablă nicio { man } de luat.
said-captured = { side } ia de pe { $point }.
said-coin = Sorții au decis: începe { side }.
said-passed = { side } e blocat și zice pas.
said-flying = { side } a rămas cu trei { men } și acum poate sări pe orice punct liber.
said-undone = Mutare anulată.
said-redone = Mutare refăcută.
said-branched = Jocul continuă ca partidă nouă. Cea veche rămâne în „Partidele mele”.
said-low-time = { side } e în criză de timp.
said-draw-declined = Remiza a fost refuzată. Jocul continuă.
said-hand = { side } are { $count } în mână.
said-time = { side } mai are { $time } pe ceas.

result-win = { side } câștigă
result-draw = Remiză
reason-two-men = { side } a rămas cu doar două { men }.
reason-blocked = { side } e blocat și nu poate muta.
reason-full-board = Tabla e plină, deci nimeni nu poate muta.
reason-repetition = Aceeași poziție a apărut de trei ori, la mutările { $moves }.
reason-move-limit =
    { $count ->
        [one] Limita de mutări: câte o mutare fără a lua sau a pune ceva.
        [few] Limita de mutări: câte { $count } mutări fără a lua sau a pune ceva.
       *[other] Limita de mutări: câte { $count } de mutări fără a lua sau a pune ceva.
    }
reason-time = { side } a depășit timpul.
reason-resignation = { side } a cedat.
reason-agreement = Jucătorii au căzut de acord asupra remizei.
reason-recorded = Așa scrie în notația partidei.

house-rule-flying =
    { $value ->
        [on] Cu sărit
       *[off] Fără sărit
    }
house-rule-mills =
    { $value ->
        [never] Nu se ia din mori
       *[always] Morile nu apără
    }
house-rule-blocked = Jucătorul blocat zice pas
house-rule-limit =
    { $count ->
        [0] Fără limită de mutări
        [one] Remiză după câte o mutare fără a lua sau a pune ceva
        [few] Remiză după câte { $count } mutări fără a lua sau a pune ceva
       *[other] Remiză după câte { $count } de mutări fără a lua sau a pune ceva
    }

link-bad = Acest link nu funcționează
link-bad-advice = Nu s-a schimbat nimic. Dacă ai primit linkul de la cineva, cere-i să ți-l trimită din nou.
link-bad-position = Poziția din el nu este validă. { $why }
link-bad-move = Mutarea { $number } din link, „{ $text }”, nu poate fi jucată. { $why }
link-too-long = Conține prea multe mutări. Limitele sunt { $plies } într-o partidă și { $moves } în alternativele ei.
field-error =
    { $name ->
        [variant] Nu există varianta „{ $value }”. Alege nine, six, diagonal, twelve, morabaraba sau lasker.
        [opponent] Nu există adversarul „{ $value }”. Alege human, beginner, easy, medium, hard, master, unbeatable sau un nivel de la 1 la 16.
        [side] Nu există culoarea „{ $value }”. Alege white sau black.
        [minutes] Minutele trebuie să fie un număr peste 0 și de cel mult { $minutes }, nu „{ $value }”.
        [increment] Incrementul trebuie să fie în secunde întregi, de la 0 la { $seconds }, nu „{ $value }”.
        [limit] Limita de mutări trebuie să fie un număr întreg sau 0 pentru nicio limită, nu „{ $value }”.
        [version] Acest link cere o versiune Merels mai nouă. Reîncarcă pagina ca s-o actualizezi, apoi deschide linkul din nou.
        [name] Un nume poate avea cel mult { $letters ->
            [one] un caracter
            [few] { $letters } caractere
           *[other] { $letters } de caractere
        }.
        [handicap] Handicapul, în piese, este de la 0 la { $handicap }, nu „{ $value }”.
        [games] Numărul de partide dintr-un meci este de la 1 la { $games }, nu „{ $value }”.
       *[other] „{ $value }” nu este o valoare validă pentru „{ $name }”.
    }

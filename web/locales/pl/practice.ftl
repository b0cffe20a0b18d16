practice-start = Zacznij
drills-detail = Wygraj lub obroń się przed bezbłędnym rywalem
drills-intro = Wygraj lub obroń końcówkę przy najlepszej grze rywala. Pozycja jest za każdym razem nowa, a jeśli ruch psuje wynik, dowiesz się od razu.
drills-download = Końcówki z sześcioma lub siedmioma pionkami wymagają jednego pobrania ({ $size }). Potem też działają bez połączenia.
drill-ending = { $more } na { $fewer }
drill-title =
    { $goal ->
        [win] Wygraj { $ours } na { $theirs }
       *[draw] Obroń się { $ours } na { $theirs }
    }
drill-finished = { $done } z { $count } bez pomocy
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Znajdź sposób.
drill-ask-hold = { status-turn }. Utrzymaj remis: ruch { $number } z { $count }.
drill-right =
    { $goal ->
        [win] To utrzymuje wygraną.
       *[draw] To utrzymuje remis.
    }
drill-too-slow = Za wolno. Przez limit ruchów może teraz paść remis.
drill-repeats = To pozwala powtórzyć pozycję po raz trzeci, a to remis.
drill-again = Nowa pozycja

drill-about-3v3 = Pierwszy młynek wygrywa, a strona na ruchu prawie zawsze go zdobywa. Groź każdym ruchem, aż jeden stworzy dwie groźby. W obronie prawie zawsze trzeba blokować albo grozić.
drill-about-4v3 = Trzy pionki skaczą, więc zagrożone są cztery. Trzy wygrywają rzadko i tylko serią gróźb. Cztery pionki nie wymuszą wygranej bez młynka gotowego do zamknięcia.
drill-about-6v3 = Trzy skaczące pionki zwykle się bronią. Sześć wygrywa tylko szybko, serią gróźb. Mając trzy, zastanów się przed zamknięciem młynka: bicie często przegrywa.
drill-about-7v3 = Siedem pionków na ruchu prawie zawsze wygrywa i zwykle ma czas na cichy ruch. Trzy bronią się, w porę zbijając pionek, bo sześć rzadko wystarcza do wygranej.
drill-about-6v4 = Sześć pionków na ruchu wygrywa mniej więcej co piątą pozycję. Zbyt wczesne bicie często wypuszcza wygraną, bo ostatnie trzy skaczą. Najpierw przygotuj drugi młynek.
drill-about-7v4 = Siedem pionków na ruchu wygrywa dziewięć pozycji na dziesięć i zwykle może sobie pozwolić na bicie. Cztery bronią się, w porę zbijając pionek, bo sześć rzadko wystarcza do wygranej.
mistakes-detail = Ucz się z przeglądów swoich partii
mistakes-intro = Zrób przegląd rozegranej tu partii, a twoje błędy staną się zadaniami. Każde wraca po dniu, trzech dniach i tygodniu, aż je opanujesz.
mistakes-review = Wybierz partię do przeglądu
mistakes-added = Dodano do Moich błędów: { $count }
mistakes-due = Zostało na dziś: { $count }
mistakes-next = Ciąg dalszy { $when }
mistakes-counts = W nauce: { $waiting } · Opanowane: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Tu był twój błąd. Znajdź ruch, który wygrywa.
       *[draw] { status-turn }. Tu był twój błąd. Znajdź ruch, który nie przegrywa.
    }
mistakes-same = To twój ruch z partii. Zobacz, co się stanie.
mistakes-ask-estimate = { status-turn }. Tu prawdopodobnie był twój błąd. Znajdź lepszy ruch.
mistakes-wrong-estimate = Prawdopodobnie jest lepszy ruch, ale to tylko szacunek. Zobacz, co może się stać.
mistakes-solved = Rozwiązane! Zadanie wróci { $when }.
mistakes-learnt = Rozwiązane i opanowane! Już nie wróci.
mistakes-remove = Usuń
mistakes-remove-question = Usunąć ten błąd?

rush-title = Sprint zadań
rush-detail = Trzy minuty wyścigu z czasem
rush-intro = Rozwiąż jak najwięcej zadań w trzy minuty. Są coraz trudniejsze. Zły ruch kosztuje dziesięć sekund, po czym pojawia się następne zadanie.
rush-best = Twój rekord: { $count }
rush-score = Rozwiązane: { $count }
rush-time = Pozostały czas
rush-time-left = { rush-time }: { $time }
rush-wrong = Nie tędy droga. Tracisz dziesięć sekund.
rush-stop = Zakończ
rush-record = Nowy rekord!
rush-again = Zagraj ponownie
rush-missed = Nierozwiązane zadania

filter-title = Własny wybór
filter-any = Dowolnie
filter-none = Żadne zadanie nie spełnia tych warunków.
filter-theme = Motyw
filter-grade = Stopień
filter-phase = Faza
    .name =
        { $phase ->
            [placing] Stawianie
            [moving] Przesuwanie
           *[flying] Skakanie
        }
filter-material = Materiał
    .name =
        { $material ->
            [ahead] Więcej pionków
            [level] Po równo
           *[behind] Mniej pionków
        }

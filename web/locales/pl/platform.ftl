install = Zainstaluj grę
install-share = Stuknij w przeglądarce przycisk „Udostępnij”.
install-add = Wybierz „Do ekranu początkowego”.
install-open = Otwórz Merels z nowej ikony, wybierz „Przenieś partie” i wklej je. Od tej pory gra działa też offline.
install-is-safe = W zainstalowanej grze będą bezpieczne.
install-take = Zainstalowana gra jest na początku pusta, więc najpierw skopiuj partie, ustawienia i postępy. Jeśli masz bardzo dużo partii, zapisz raczej kopię zapasową.
install-copy = Kopiuj partie
install-copy-failed = Ta przeglądarka nie pozwala kopiować. Zapisz kopię zapasową.
install-dock = W Safari, w menu Plik, wybierz „Dodaj do Docka”.
install-own-storage = Zainstalowana gra nie widzi partii z przeglądarki. Przeniesienie ich to dwa kroki i niczego nie usuwa.
install-go-back = Jeśli partie nie są jeszcze skopiowane, otwórz Merels w przeglądarce. W menu wybierz „Zainstaluj grę”, a potem „Kopiuj partie”.
install-paste = Wklej je tutaj
safari-erases = Safari może usunąć twoje partie, jeśli nie wrócisz przez siedem dni.
safari-keep = Zachowaj partie
safari-played-before = Masz partie w przeglądarce? Same się tu nie przeniosą.
safari-bring = Przenieś partie
update-ready = Nowa wersja jest gotowa
update-explained = Jest już pobrana, a zmiana potrwa chwilę. Partie i ustawienia zostaną zachowane.
update-now = Zaktualizuj
knowledge-loading = Pobieranie wiedzy Mistrza: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] Nie udało się pobrać wiedzy Mistrza: brak połączenia. Na poziomach do „Trudnego” włącznie można grać bez niej.
        [missing] Na stronie brakuje pliku z wiedzą Mistrza. Na poziomach do „Trudnego” włącznie można grać bez niej.
       *[damaged] Plik z wiedzą Mistrza jest uszkodzony. Na poziomach do „Trudnego” włącznie można grać bez niej.
    }
engine-failed =
    { $cause ->
        [unreachable] Nie udało się pobrać gracza komputerowego: brak połączenia.
        [missing] Na stronie brakuje pliku gracza komputerowego.
       *[damaged] Plik gracza komputerowego jest uszkodzony.
    }
engine-dying = Gracz komputerowy ciągle się zatrzymuje. Urządzeniu może brakować pamięci.
later-failed = Nie udało się pobrać tej części gry. Sprawdź połączenie.
download-retry = Spróbuj ponownie
engine-unreadable = Nie udało się odczytać odpowiedzi komputera.
download-waiting = Wczytywanie…
language-failed = Nie udało się pobrać twojego języka.
offline = Gra offline
offline-complete = Wszystko jest zapisane na tym urządzeniu i działa bez połączenia.
offline-partly = To, co zaznaczone, działa bez połączenia. Reszta pobierze się, gdy będzie potrzebna.
offline-busy = Trwa pobieranie reszty. W tym czasie możesz grać.
offline-failed = Części gry nie udało się pobrać, więc nie wszystko zadziała offline.
offline-full = W tej przeglądarce nie ma miejsca na resztę. Będzie pobierana w razie potrzeby.
offline-impossible = Ta przeglądarka nie może tu zapisać gry, więc potrzebne jest połączenie.
offline-fetch = Pobierz resztę ({ $size })
offline-stored = Zapisane
offline-not-stored = Jeszcze nie
offline-percent = { $percent }%
offline-kilobytes = { $count } KB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Gra ze znajomym
        [computer] Komputer, do poziomu Trudny
       *[screens] Moje partie, lekcje i pozostałe ekrany
        [learning] Poradnik i zadania
        [languages] Wszystkie języki
        [nine] Mistrz i podpowiedzi: młynek
        [six] Mistrz i podpowiedzi: młynek na 6 pionków
        [diagonals] Mistrz i podpowiedzi: plansze z przekątnymi
        [lasker] Mistrz i podpowiedzi: młynek Laskera
        [icons] Ikony do instalacji
        [pictures] { pictures-title }
        [live] Partie na żywo
        [club] Dowiedzione końcówki z trzema lub czterema pionkami
        [unbeatable] Niepokonany
    }

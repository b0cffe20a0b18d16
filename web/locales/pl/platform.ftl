install = Zainstaluj grę
knowledge-loading = Pobieranie wiedzy Mistrza: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] Nie udało się pobrać wiedzy Mistrza: brak połączenia. Na poziomach do „Trudnego” włącznie można grać bez niej.
        [missing] Na stronie brakuje pliku z wiedzą Mistrza. Na poziomach do „Trudnego” włącznie można grać bez niej.
       *[damaged] Plik z wiedzą Mistrza jest uszkodzony. Na poziomach do „Trudnego” włącznie można grać bez niej.
    }
extra-name = { $unbeatable ->
        [true] Niepokonany
       *[false] Dowiedzione końcówki z trzema lub czterema pionkami
    }
extra-loading = { $name }: { $percent }%
extra-failed = { $name }: { $cause ->
        [unreachable] brak połączenia, aby pobrać plik.
        [missing] na stronie brakuje pliku.
       *[damaged] plik jest uszkodzony.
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
offline-failed = Części gry nie udało się pobrać, więc nie wszystko zadziała offline.

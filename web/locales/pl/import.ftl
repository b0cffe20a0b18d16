import-explained = Merels odczytuje listy ruchów, zapisy w stylu PGN, pozycje, eksporty z Sanmill, PlayOK i GoldToken oraz własne linki i kopie zapasowe. Plik może zawierać wiele partii.
import-paste = Wklej zapis partii lub link
import-submit = Importuj
import-choose = Wybierz plik
import-drop = Albo upuść plik w dowolnym miejscu strony.
import-busy = Odczytywanie…
import-reading = Odczytywanie… Partii do tej pory: { $count }
import-storing = Zapisywanie… Partii do tej pory: { $count }
import-cancel = Anuluj
import-cancelled = Import został anulowany.
import-open-as = Otwórz jako „{ variant-name }”
import-one-link = Linki otwiera się pojedynczo. Wklej tylko jeden.
import-to-archive = Zobacz moje partie
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [one] Do zakładki „Moje partie” dodano { $count } partię.
        [few] Do zakładki „Moje partie” dodano { $count } partie.
        [many] Do zakładki „Moje partie” dodano { $count } partii.
       *[other] Do zakładki „Moje partie” dodano { $count } partii.
    }
import-known =
    { $count ->
        [one] { $count } partia już tam była.
        [few] { $count } partie już tam były.
        [many] { $count } partii już tam było.
       *[other] { $count } partii już tam było.
    }
import-more-warnings = Pozostałe ostrzeżenia: { $count }.
import-more-refused =
    { $count ->
        [one] Nie udało się odczytać jeszcze jednej partii.
        [few] Nie udało się odczytać jeszcze { $count } partii.
        [many] Nie udało się odczytać jeszcze { $count } partii.
       *[other] Nie udało się odczytać jeszcze { $count } partii.
    }
import-unreadable = Nie udało się otworzyć pliku.
import-full = Nie wszystko udało się zapisać: pamięć przeglądarki jest pełna.
import-denied = Nie wszystko udało się zapisać: przeglądarka nie pozwala tu zapisywać danych.
restore-done = Kopia została przywrócona.
restore-damaged = Pierwszy wiersz tej kopii jest uszkodzony. Nic nie zmieniono.
restore-newer = Ta kopia pochodzi z nowszej wersji Merels. Zaktualizuj grę i spróbuj ponownie. Nic nie zmieniono.
restore-cut-short = Kopia jest niepełna, więc może brakować niektórych partii.
restore-aside =
    { $count ->
        [one] Nie udało się odczytać jednego elementu kopii. Zachowano go osobno.
        [few] Nie udało się odczytać { $count } elementów kopii. Zachowano je osobno.
        [many] Nie udało się odczytać { $count } elementów kopii. Zachowano je osobno.
       *[other] Nie udało się odczytać { $count } elementu kopii. Zachowano je osobno.
    }
fault-place = Partia { $game }, wiersz { $line }.
fault-too-large = Plik przekracza limit { $limit } MB.
fault-too-long = Partia przekracza limit { $limit } półruchów.
fault-too-deep = Zagnieżdżenie wariantów przekracza limit { $limit } poziomów.
fault-no-game = Nie znaleziono partii. Zapis zawiera ruchy takie jak „1. d6 f4”.
fault-unclosed = Nawias „{ $text }” nie został zamknięty.
fault-unknown-word = „{ $text }” nie jest ruchem, numerem ruchu ani wynikiem.
fault-tag = „{ $text }” nie jest znaną wartością znacznika { $tag }.
fault-position = Pozycja w znaczniku FEN jest nieprawidłowa. { $why }
fault-move = Ruch { side-genitive } nr { $number }, „{ $text }”, jest niemożliwy. { $why }
fault-too-many = Plik przekracza limit { $limit } partii, więc żadnej nie zaimportowano. Podziel go na mniejsze.
fault-long-name = Znacznik { $tag } przekracza limit { $limit } znaków.
fault-other-rules = Przy „{ $tag } = { $text }” te ustawienia nie pasują do żadnej odmiany w Merels.
fault-several-captures =
    { $variant ->
        [morabaraba] Jeden ruch zbija jedną krowę.
       *[other] Jeden ruch zbija jeden pionek.
    }
fault-too-many-notes = Liczba komentarzy, znaków i wariantów w partii przekracza limit { $limit }.
fault-too-many-tags = Liczba znaczników w partii przekracza limit { $limit }.
fault-repeated-tag = Znacznik { $tag } występuje dwa razy. Zachowano tylko ostatni.
fault-no-such-move = W partii nie ma ruchu, który ten wariant mógłby zastąpić.
fault-kept-as-comment = Wariant zachowano jako komentarz. { $why }
fault-legal-in = Zapis jest poprawny w odmianie „{ variant-name }”.
export-morabaraba = Sanmill ogłasza remis w morabarabie wcześniej: po pięciu ruchach każdej strony bez bicia, a nie po dziesięciu. Może zakończyć tę partię przed czasem.

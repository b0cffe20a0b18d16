shortcut-hint = Podpowiedź; drugi raz – cały ruch
shortcut-line = Następny wariant boczny przy tym ruchu
shortcut-delete = Usuń od tego ruchu
shortcut-best = Zagraj najlepszy ruch
shortcut-marks = Pokaż lub ukryj oceny ruchów
shortcut-turning-point = W przeglądzie: następny punkt zwrotny

shortcuts = Skróty klawiszowe
shortcut-board = Przejdź do planszy lub ją opuść
shortcut-points = Na planszy: przejdź na sąsiednie pole
shortcut-choose = Postaw, podnieś, odstaw lub zbij
shortcut-cancel = Anuluj wybór
shortcut-type = Wpisz ruch, np. d6, a1-a4 lub xb6
shortcut-position = Odczytaj pozycję czytnikiem ekranu
shortcut-step = Poza planszą: poprzedni lub następny ruch
shortcut-ends = Pierwsza lub ostatnia pozycja
shortcut-undo = Cofnij
shortcut-redo = Ponów
shortcut-pause = Wstrzymaj lub wznów partię na czas
shortcut-turn = Obróć planszę
shortcut-list = Pokaż tę listę

shortcut-promote = Awansuj ten wariant boczny
shortcut-comment = Napisz komentarz
shortcut-arrow = Rysuj strzałki lub zakończ rysowanie
shortcut-circle = Rysuj kółka lub zakończ rysowanie

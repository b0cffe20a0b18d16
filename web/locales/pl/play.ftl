welcome-line = Ustaw trzy w linii, czyli młynek, i zbij pionek przeciwnika.
welcome-computer = Graj z komputerem
welcome-friend = Graj ze znajomym
welcome-learn = Naucz się grać
welcome-options = Więcej opcji
status-turn = Ruch { side-genitive }
status-place = Postaw { man-accusative } (w ręku: { $count }).
status-place-or-move = Postaw { man-accusative } (w ręku: { $count }) albo przesuń.
status-move = Wybierz { man-accusative } do przesunięcia.
status-fly = Wybierz { man-accusative }. Może skoczyć wszędzie.
status-slide-to = Teraz wybierz, dokąd ma pójść.
status-fly-to = Teraz wybierz dowolne wolne pole.
status-capture =
    { $variant ->
        [morabaraba] Młynek! Zbij jedną z zaznaczonych krów.
       *[other] Młynek! Zbij jeden z zaznaczonych pionków.
    }
status-weighing-draw = Komputer rozważa propozycję…
status-confirm = Wybierz ponownie, aby potwierdzić.
status-paused = Pauza
status-paused-asked = Zegary stoją. Ruch { side-genitive }.
status-paused-away = Zegary zatrzymano na czas twojej nieobecności.
status-earlier = Wcześniejsze ruchy
status-start = Przed pierwszym ruchem.
status-after = Ruch { $number }, { side-lower }: { $text }
seat-hand = W ręku: { $count }
seat-captives = Zbite: { $count }
seat-on-board = Na planszy: { $count }
seat-flying = Tylko { $count }, skacze
clock-name = Zegar { side-genitive }
undo = Cofnij
redo = Ponów
pause = Pauza
rules = Zasady
more = Więcej
resume = Wznów
rematch = Rewanż
confirm = Potwierdź
play-on = Graj dalej stąd
draw-offered = { side } proponują remis
moves = Ruchy
status-your-turn = Twój ruch
status-named-turn = Ruch ma { $name }
status-computer-thinking = Myśli…
seat-may-fly = Skacze
game-strict = Bez podpowiedzi i cofania
game-of-match = Partia { $number } z { $count }
seat-score = Wygrane partie: { $count }
tool-result = Wynik
welcome-board = Wybierz pole, aby zacząć
welcome-title = Młynek
board-mark-pointer = tu wskazuje dłoń

hint = Rada
review = Przegląd

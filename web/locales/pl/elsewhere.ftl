pictures-title = Obrazy i wydruki
pictures-position = Pozycja jako { $format }
pictures-game = Partia jako GIF
pictures-making = Tworzenie obrazu…
pictures-ready = Obraz jest gotowy.
pictures-failed = Ta przeglądarka nie zdołała utworzyć obrazu. Spróbuj formatu SVG.
pictures-too-long = Ta partia jest za długa na GIF. Limit ruchów to { $limit }.

embed-code = HTML na twoją stronę
embed-copy = Kopiuj HTML
embed-open = Otwórz w Merels, w nowej karcie
embed-again = Zacznij od nowa

nav-print = Drukuj
print-worksheet = Karta pracy
print-board = Plansza do gry
print-puzzles = Wydrukuj kartę pracy
print-game-how = Aby wydrukować partię lub opracowanie, otwórz je i wybierz „{ share }”.
print-mixed = Różne
print-pages = Strony
print-other = Inne zadania
print-none = Nie ma zadań tego stopnia z tym motywem. Zmień wybór.
print-set = Zestaw { $number }
print-name = Imię:
print-answers = Rozwiązania
print-cut = Wytnij je albo graj monetami lub guzikami.

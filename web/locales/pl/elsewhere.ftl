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
print-puzzles = Wydrukuj kartę pracy

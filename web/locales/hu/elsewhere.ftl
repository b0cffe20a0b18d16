pictures-title = Képek és nyomtatás
pictures-position = Állás { $format }-ként
pictures-game = Játszma GIF-ként
pictures-making = A kép készül…
pictures-ready = A kép elkészült.
pictures-failed = A böngésző nem tudta elkészíteni a képet. Próbáld az SVG-t.
pictures-too-long = Ez a játszma túl hosszú egy GIF-hez. Legfeljebb { $limit } lépés lehet.

embed-code = HTML a saját weboldaladhoz
embed-copy = HTML másolása
embed-open = Megnyitás a Merelsben, új lapon
embed-again = Újrakezdés

nav-print = Nyomtatás
print-worksheet = Feladatlap
print-board = Tábla a játékhoz
print-puzzles = Feladatlap nyomtatása
print-game-how = Játszma vagy tanulmány nyomtatásához nyisd meg, és válaszd ezt: „{ share }”.
print-mixed = Vegyes
print-pages = Oldalak
print-other = Más feladványok
print-none = Ilyen fokozatú és témájú feladvány nincs. Válassz másikat.
print-set = { $number }. sorozat
print-name = Név:
print-answers = Megoldások
print-cut = Vágd ki őket, vagy játssz érmékkel vagy gombokkal.

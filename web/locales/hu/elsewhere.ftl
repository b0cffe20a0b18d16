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
print-puzzles = Feladatlap nyomtatása

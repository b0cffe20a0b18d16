pictures-title = Imágenes e impresión
pictures-position = Posición en { $format }
pictures-game = Partida en GIF
pictures-making = Creando la imagen…
pictures-ready = La imagen está lista.
pictures-failed = Este navegador no ha podido crear la imagen. Prueba con SVG.
pictures-too-long = Esta partida es demasiado larga para un GIF. El límite de jugadas es { $limit }.

embed-code = HTML para tu página web
embed-copy = Copiar el HTML
embed-open = Abrir en Merels, en una pestaña nueva
embed-again = Volver a empezar

nav-print = Imprimir
print-worksheet = Hoja de ejercicios
print-board = Tablero para jugar
print-puzzles = Imprimir una hoja de ejercicios
print-game-how = Para imprimir una partida o un estudio, ábrelo y elige «{ share }».
print-mixed = Variado
print-pages = Páginas
print-other = Otros problemas
print-none = Ningún problema tiene este grado y este tema. Elige otro.
print-set = Serie { $number }
print-name = Nombre:
print-answers = Soluciones
print-cut = Recórtalas, o juega con monedas o botones.

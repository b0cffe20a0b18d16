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
print-puzzles = Imprimir una hoja de ejercicios

pictures-title = Imagens e impressão
pictures-position = Posição em { $format }
pictures-game = Partida em GIF
pictures-making = Criando a imagem…
pictures-ready = A imagem está pronta.
pictures-failed = Este navegador não conseguiu criar a imagem. Tente em SVG.
pictures-too-long = Esta partida é longa demais para um GIF. O limite de jogadas é { $limit }.

embed-code = HTML para a sua página
embed-copy = Copiar HTML
embed-open = Abrir no Merels, em uma nova aba
embed-again = Recomeçar
print-puzzles = Imprimir uma folha de exercícios

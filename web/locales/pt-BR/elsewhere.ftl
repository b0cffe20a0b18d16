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

nav-print = Imprimir
print-worksheet = Folha de exercícios
print-board = Tabuleiro para jogar
print-puzzles = Imprimir uma folha de exercícios
print-game-how = Para imprimir uma partida ou um estudo, abra-o e escolha “{ share }”.
print-mixed = Variado
print-pages = Páginas
print-other = Outros desafios
print-none = Nenhum desafio tem este grau e este tema. Escolha outro.
print-set = Série { $number }
print-name = Nome:
print-answers = Respostas
print-cut = Recorte, ou jogue com moedas ou botões.

shortcut-hint = Dica; de novo para ver a jogada
shortcut-line = Ir para a próxima alternativa desta jogada
shortcut-delete = Excluir desta jogada em diante
shortcut-best = Fazer a melhor jogada
shortcut-marks = Mostrar ou ocultar o valor das jogadas
shortcut-turning-point = Na revisão: próximo momento decisivo

shortcuts = Atalhos de teclado
shortcut-board = Ir para o tabuleiro ou sair dele
shortcut-points = No tabuleiro: ir para o próximo ponto
shortcut-choose = Colocar, pegar, soltar ou capturar
shortcut-cancel = Cancelar a escolha
shortcut-type = Digitar uma jogada, como d6, a1-a4 ou xb6
shortcut-position = Ouvir a posição no leitor de tela
shortcut-step = Fora do tabuleiro: jogada anterior ou próxima
shortcut-ends = Posição inicial ou atual
shortcut-undo = Desfazer
shortcut-redo = Refazer
shortcut-pause = Pausar ou continuar uma partida com relógio
shortcut-turn = Girar o tabuleiro
shortcut-list = Mostrar esta lista

shortcut-promote = Promover esta alternativa
shortcut-comment = Escrever um comentário
shortcut-arrow = Traçar setas ou parar de traçar
shortcut-circle = Traçar círculos ou parar de traçar

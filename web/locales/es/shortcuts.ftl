shortcut-hint = Pista; otra vez para ver la jugada
shortcut-line = Pasar a la siguiente variante de esta jugada
shortcut-delete = Borrar desde esta jugada
shortcut-best = Hacer la mejor jugada
shortcut-marks = Mostrar u ocultar el valor de cada jugada
shortcut-turning-point = En una revisión: siguiente momento clave

shortcuts = Atajos de teclado
shortcut-board = Ir al tablero o salir de él
shortcut-points = En el tablero: ir al punto siguiente
shortcut-choose = Colocar, elegir, soltar o capturar
shortcut-cancel = Cancelar la elección
shortcut-type = Escribir una jugada, como d6, a1-a4 o xb6
shortcut-position = Hacer que el lector de pantalla diga la posición
shortcut-step = Fuera del tablero: jugada anterior o siguiente
shortcut-ends = Posición inicial o actual
shortcut-undo = Deshacer
shortcut-redo = Rehacer
shortcut-pause = Pausar o reanudar una partida con reloj
shortcut-turn = Girar el tablero
shortcut-list = Mostrar esta lista

shortcut-promote = Ascender esta variante
shortcut-comment = Escribir un comentario
shortcut-arrow = Dibujar flechas, o dejar de dibujar
shortcut-circle = Dibujar círculos, o dejar de dibujar

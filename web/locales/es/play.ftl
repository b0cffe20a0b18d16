welcome-line = Alinea tres fichas, un molino, y captura una de tu rival. Se aprende enseguida y se juega desde hace siglos.
welcome-computer = Contra el ordenador
welcome-friend = Jugar con otra persona
welcome-learn = Aprender a jugar
welcome-options = Más opciones
status-turn = Juegan { side }
status-place = Colocación. Pon una { man } en un punto libre.
status-place-or-move = Colocación. Coloca o mueve una { man }.
status-move = Movimiento. Elige una { man } para moverla.
status-fly = Vuelo. Elige una { man } para volar a un punto libre.
status-slide-to = Mueves desde { $point }. Elige un punto vecino marcado.
status-fly-to = Vuelas desde { $point }. Elige un punto libre.
status-capture = ¡Molino! Captura una de las { men } marcadas.
status-thinking =
    { $phase ->
        [placing] Colocación. El ordenador está pensando…
        [flying] Vuelo. El ordenador está pensando…
       *[moving] Movimiento. El ordenador está pensando…
    }
status-weighing-draw = El ordenador estudia tu oferta…
status-confirm = Elige { $point } de nuevo para confirmar.
status-paused = En pausa
status-paused-asked = Los relojes están parados. Juegan { side }.
status-paused-away = Los relojes se pararon mientras no estabas.
status-earlier = Posición anterior
status-start = Antes de la primera jugada.
status-after = Jugada { $number }, { side }: { $text }
seat-hand = { $count } en mano
seat-captives =
    { $count ->
        [one] { $count } capturada
       *[other] { $count } capturadas
    }
seat-on-board = { $count } en el tablero
seat-flying = Quedan { $count }, vuelan
clock-name = Reloj de { side }
undo = Deshacer
redo = Rehacer
pause = Pausa
rules = Reglas
more = Más
resume = Reanudar
rematch = Revancha
confirm = Confirmar
done = Listo
play-on = Seguir desde aquí
share = Compartir o exportar
game-menu = Esta partida
turn-board = Girar el tablero
read-position = Describir la posición
offer-draw = Ofrecer tablas
draw-offered = { side } ofrecen tablas
draw-question = { side }: ¿aceptas?
draw-accept = Aceptar
draw-decline = Rechazar
resign = Abandonar
resign-question = ¿Abandonar esta partida?
resign-as = Abandonar con { side }
keep-playing = Seguir jugando
moves = Jugadas
moves-none = Aquí aparecerán las jugadas.
moves-hidden = Las jugadas se ocultan durante la pausa.
step-first = Posición inicial
step-previous = Jugada anterior
step-next = Jugada siguiente
step-last = Posición actual
type-move = Tu jugada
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

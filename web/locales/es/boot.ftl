boot-unsupported = Este navegador no puede ejecutar el juego: WebAssembly falta, es demasiado antiguo o está desactivado. Actualiza el navegador o prueba con otro.
boot-not-loaded = No se ha podido cargar el juego. Comprueba la conexión e inténtalo de nuevo.
boot-retry = Reintentar
boot-crashed = Lo sentimos, algo ha fallado y la página ha tenido que detenerse. Cada jugada se guarda al momento, así que puedes continuar.
boot-resume = Volver a mi partida

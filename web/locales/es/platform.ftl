install = Instalar el juego

knowledge-loading = Descargando los conocimientos del Maestro: { $percent } %
knowledge-failed = { $cause ->
        [unreachable] No se han podido descargar los conocimientos del Maestro: no hay conexión.
        [missing] En el sitio falta un fichero de los conocimientos del Maestro.
       *[damaged] Un fichero de los conocimientos del Maestro está dañado.
    } Aun así, puedes jugar hasta el nivel «Difícil» inclusive.
extra-name = { $unbeatable ->
        [true] Invencible
       *[false] Finales demostrados de tres o cuatro fichas
    }
extra-loading = { $name }: { $percent } %
extra-failed = { $name }: { $cause ->
        [unreachable] no hay conexión para la descarga.
        [missing] falta el archivo en el sitio.
       *[damaged] el archivo está dañado.
    }
engine-failed = { $cause ->
        [unreachable] No se ha podido descargar el programa del ordenador: no hay conexión.
        [missing] En el sitio falta el fichero del programa del ordenador.
       *[damaged] El fichero del programa del ordenador está dañado.
    }
engine-dying = El programa del ordenador se detiene una y otra vez. Puede que al dispositivo le falte memoria.
later-failed = No se ha podido descargar esta parte del juego. Comprueba la conexión.
download-retry = Reintentar
engine-unreadable = No se pudo leer la respuesta del ordenador.
download-waiting = Cargando…
language-failed = No se ha podido descargar tu idioma.

offline = Jugar sin conexión
offline-failed = No se ha podido descargar parte del juego, así que no todo funcionará sin conexión.

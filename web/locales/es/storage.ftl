storage-full = No se está guardando: el almacenamiento de este navegador está lleno. Puedes seguir jugando.
storage-denied = No se está guardando: este navegador no permite guardar datos aquí. Puedes seguir jugando.
storage-damaged =
    { $count ->
        [one] Un elemento guardado está dañado. Se conserva aparte y se incluye en cada copia de seguridad.
       *[other] { $count } elementos guardados están dañados. Se conservan aparte y se incluyen en cada copia de seguridad.
    }
storage-newer =
    { $count ->
        [one] Un elemento guardado procede de una versión más reciente de Merels. Se conserva para esa versión.
       *[other] { $count } elementos guardados proceden de una versión más reciente de Merels. Se conservan para esa versión.
    }

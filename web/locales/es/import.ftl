import-explained = Merels lee listas de jugadas, notaciones de tipo PGN, posiciones, las exportaciones de Sanmill, PlayOK y GoldToken y sus propios enlaces y copias de seguridad. Un fichero puede contener muchas partidas.
import-paste = Pega la notación de una partida o un enlace
import-submit = Importar
import-choose = Elegir un fichero
import-drop = O suelta un fichero en cualquier parte de la página.
import-busy = Leyendo…
import-reading = Leyendo… { $count } partidas hasta ahora
import-storing = Guardando… { $count } partidas hasta ahora
import-cancel = Cancelar
import-cancelled = Se ha cancelado la importación.
import-open-as = Abrir como «{ variant-name }»
import-one-link = Los enlaces se abren de uno en uno. Pega solo uno.
import-to-archive = Ver mis partidas
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [one] Se ha añadido una partida.
       *[other] Se han añadido { $count } partidas.
    }
import-known =
    { $count ->
        [one] Ya tenías una de las partidas.
       *[other] Ya tenías { $count } de las partidas.
    }
import-more-warnings = Más avisos: { $count }.
import-more-refused =
    { $count ->
        [one] No se ha podido leer otra partida.
       *[other] No se han podido leer otras { $count } partidas.
    }
import-unreadable = No se ha podido abrir el fichero.
import-full = No se ha podido guardar todo: el almacenamiento de este navegador está lleno.
import-denied = No se ha podido guardar todo: este navegador no permite guardar datos aquí.

restore-done = Se ha restaurado la copia de seguridad.
restore-damaged = La primera línea de esta copia está dañada. No se ha cambiado nada.
restore-newer = Esta copia procede de una versión más reciente de Merels. Actualiza y vuelve a intentarlo. No se ha cambiado nada.
restore-cut-short = La copia está incompleta, así que pueden faltar partidas.
restore-aside =
    { $count ->
        [one] Un elemento de la copia no se ha podido leer y se conserva aparte.
       *[other] { $count } elementos de la copia no se han podido leer y se conservan aparte.
    }

fault-place = Partida { $game }, línea { $line }.
fault-too-large = El fichero supera el límite de { $limit } MB.
fault-too-long = La partida supera el límite de { $limit } medias jugadas.
fault-too-deep = Las variantes están anidadas en más de { $limit } niveles.
fault-no-game = No se ha encontrado ninguna partida. Una notación contiene jugadas como «1. d6 f4».
fault-unclosed = El signo «{ $text }» no se cierra nunca.
fault-unknown-word = «{ $text }» no es una jugada, un número de jugada ni un resultado.
fault-tag = «{ $text }» no es un valor conocido de la etiqueta { $tag }.
fault-position = La posición de la etiqueta FEN no es válida. { $why }
fault-move = La jugada { $number } de { side }, «{ $text }», no es posible. { $why }
fault-too-many = El fichero supera el límite de { $limit } partidas, así que no se ha importado ninguna. Divídelo en ficheros más pequeños.
fault-long-name = La etiqueta { $tag } supera el límite de { $limit } caracteres.
fault-other-rules = Con «{ $tag } = { $text }», estos ajustes no corresponden a ninguna variante de Merels.
fault-several-captures = Una jugada captura una sola { man }.
fault-too-many-notes = Los comentarios, signos y variantes de la partida superan el límite de { $limit }.
fault-too-many-tags = Las etiquetas de la partida superan el límite de { $limit }.
fault-repeated-tag = La etiqueta { $tag } aparece dos veces. Solo se guardó la última.
fault-no-such-move = La partida no tiene ninguna jugada a la que esta variante pueda sustituir.
fault-kept-as-comment = Una variante se guardó como comentario. { $why }
fault-legal-in = La notación es válida en la variante «{ variant-name }».

export-morabaraba = En Sanmill, el Morabaraba acaba antes en tablas: tras cinco jugadas de cada bando sin captura, no diez. Allí esta partida puede terminar antes.

### Why something is refused. No clause agrees with it: it may be a file, a link or a game.

read-empty = no contiene nada
read-too-large = ocupa más de { $megabytes } MB, más que cualquier partida guardada
read-backup-too-large = ocupa más de { $megabytes } MB, más que cualquier copia de seguridad
read-too-long = tiene más de { $characters ->
    [one] { $characters } carácter
   *[other] { $characters } caracteres
}, más que cualquier enlace a una partida
read-not-text = no es un archivo de texto en UTF-8, ni en UTF-16 con marca de orden de bytes
read-cut-short = le falta el final
read-not-a-game = no es una partida de Dungeon Race
read-newer = viene de una versión más reciente de Dungeon Race (formato { $format }; esta versión lee el formato { $known })
read-newer-rule = viene de una versión más reciente de Dungeon Race y usa una regla que esta no tiene
read-damaged = sus datos están dañados ({ $cause })
read-damaged-at = sus datos están dañados ({ $keys }: { $cause })
read-damaged-syntax = sus datos están dañados (el texto se corta o es ilegible en la línea { $line }, columna { $column })
read-impossible = contiene una partida imposible: { $cause }

## Saves and links

cause-unreadable-id = su identificador es ilegible
cause-unreadable-seed = su semilla no es un número entero
cause-too-many-handovers = incluye demasiados relevos
cause-too-many-steps = indica más jugadas de las que caben en una partida
cause-illegal-step = una de sus jugadas va contra las reglas
cause-unknown-term = usa una regla que esta versión no tiene
cause-unreadable-term = una de sus opciones es ilegible
cause-link-misshapen = la estructura no es la correcta
cause-impossible-score = ningún reto diario acaba con ese resultado
cause-impossible-series = el marcador o uno de los mejores momentos de su serie es imposible
cause-link-altered = una parte falta o está cambiada
cause-link-foreign-characters = tiene caracteres impropios de un enlace

## A value in a save

cause-value-missing = falta el valor
cause-value-repeated = aparece dos veces
cause-value-wrong = ese valor no corresponde ahí

## The party

cause-party-mismatch = sus jugadores no coinciden con sus asientos
cause-bad-token = hay una ficha desconocida o repetida
cause-untidy-name = un nombre es demasiado largo o tiene espacios de más o caracteres ocultos
cause-bad-name = un nombre está en blanco o se repite
cause-no-free-seat = no quedan asientos libres en esta mesa
cause-seat-changed-after-end = un asiento no puede cambiar una vez terminada la partida
cause-seat-changes-mismatch = sus cambios de asiento no cuadran con sus jugadores

## The Race's board

cause-board-garbled = el texto del tablero es ilegible o está incompleto
cause-board-levels = un tablero tiene tres, cuatro o cinco niveles
cause-board-space-crowded = el tablero tiene dos cosas en una misma casilla
cause-no-such-space = esa casilla no está en el tablero
cause-fixed-space = la Sala del Mago, las escaleras y la Salida deben quedar libres
cause-pit-on-bottom-level = un foso en el nivel más profundo no tiene adónde llevarte
cause-pit-in-corner = un foso en una esquina no tiene pared por la que pase su tobogán
cause-slide-near-steps = un tobogán no puede acabar en la escalera ni justo antes, o caer saldría muy barato
cause-door-to-nowhere = una puerta necesita suelo al otro lado de la pared
cause-door-blocked = algo estorba al otro lado de la pared
cause-too-many-faces = un dado solo tiene seis caras
cause-no-stone-face = el dado del foso necesita una cara de piedra, o quizá no salgas nunca
cause-board-too-long = salir de esa mazmorra llevaría demasiado tiempo

## A game of the Race

cause-race-seats = la Carrera tiene de dos a cuatro asientos
cause-race-step = ese paso no existe en la Carrera
cause-opening-seats = tiran por el primer turno asientos que no deberían
cause-opening-rolls = las tiradas por el primer turno son imposibles
cause-opening-after-start = se tira por el primer turno con la partida ya empezada
cause-opening-out-of-order = un asiento tira por el primer turno cuando no le toca
cause-token-count = no hay una ficha por asiento
cause-turn-of-empty-seat = el turno es de un asiento que no juega
cause-token-off-board = hay una ficha fuera del tablero
cause-tokens-share-space = dos fichas comparten casilla
cause-token-on-pit-or-chest = una ficha terminó su turno en un foso o en un cofre
cause-token-moved-early = una ficha se movió antes del primer turno
cause-roll-from-pit-or-slime = se pide una tirada normal a una ficha que está en un foso o en la baba
cause-no-slime-here = hay una ficha atascada donde no hay baba
cause-no-pit-here = se pide el dado del foso donde no hay foso
cause-no-door-here = se ofrece una puerta donde no hay ninguna
cause-nobody-out = la partida terminó sin que nadie saliera
cause-head-start-too-long = una ventaja va más allá de la Salida
cause-head-start-of-empty-seat = hay una ventaja para un asiento que no juega
cause-not-on-head-start = una ficha que aún no se ha movido no está en su casilla de ventaja
cause-finishing-order = el orden de llegada no coincide con las fichas

## The Crawl's map

cause-map-damaged = el mapa está dañado
cause-map-too-large = el mapa es demasiado grande
cause-map-version = el mapa está dañado o es de una versión más reciente
cause-map-room-count = el mapa tiene un número incorrecto de salas o cámaras
cause-map-corridor = al mapa le sobran o le faltan pasillos
cause-map-secret-doors = al mapa le sobran o le faltan puertas secretas
cause-map-room-too-small = una sala del mapa es demasiado pequeña
cause-map-chamber-names = dos cámaras del mapa se llaman igual
cause-map-start = la Entrada del mapa no da únicamente a la Gran Galería
cause-map-too-many-doors = una casilla del mapa tiene demasiadas puertas
cause-map-stairs = las escaleras del mapa no están donde se unen los niveles
cause-map-unreachable = no se puede llegar a una parte del mapa
cause-map-hidden-way = un pasillo o una cámara del mapa queda detrás de una sala o de una puerta secreta
cause-map-tangled = los pasadizos de la mazmorra son demasiado enredados para jugar
cause-map-one-way = hay un pasadizo de un solo sentido
cause-map-lacks-prizes = un nivel tiene más salas que tesoros en su mazo

## The Crawl's table

cause-crawl-seats = la Expedición tiene de uno a diez asientos
cause-crawl-step = hay un paso que no es de la Expedición
cause-unknown-class = un asiento tiene una clase desconocida
cause-made-class = hay una clase a medida con la que no se puede jugar
cause-deck = sus cartas no forman un mazo con el que se pueda jugar
cause-solo-seats = la contrarreloj y la persecución son para un solo asiento
cause-pursuer = el perseguidor no cuadra con la partida
cause-target-count = cada asiento necesita una meta de oro
cause-target-range = una meta de oro no está entre 1 y un millón

## The Crawl's cards

cause-deck-count = no hay un mazo de monstruos por nivel
cause-pile-count = las salas y las cámaras no coinciden con el mapa
cause-prize-count = faltan o sobran cartas de tesoro
cause-prize-nowhere = hay un tesoro en un lugar que no existe
cause-look-at-nothing = alguien miró una carta que no está
cause-monster-never-dealt = una casilla tiene una carta de monstruo que nunca se repartió
cause-face-up-not-monster = una carta boca arriba no es un monstruo
cause-foreign-prizes = las cartas de tesoro no son las de esta mesa
cause-prize-misplaced = hay un tesoro en un lugar al que no pudo llegar
cause-sword-keen-early = una espada es +2 antes de que alguien la encuentre
cause-prize-taken-early = una sala perdió su tesoro antes de que apareciera su monstruo
cause-looks-mismatch = una carta boca abajo no cuadra con quienes la miraron
cause-prize-deck-mismatch = un mazo de tesoros no cuadra con las salas abiertas
cause-monster-deck-mismatch = un mazo de monstruos no cuadra con las cartas robadas
cause-monster-surplus = un nivel tiene más copias de un monstruo de las que hay en su mazo

## The Crawl's players

cause-player-count = los jugadores no coinciden con los asientos
cause-pawn-off-map = hay un peón fuera del mapa
cause-pawn-trail = un peón tiene un recorrido que no pudo hacer
cause-pawns-share-space = dos peones comparten una casilla en la que solo cabe uno
cause-pawn-past-monster = hay un peón en una sala cuyo monstruo nunca apareció
cause-unknown-secret-door = alguien conoce una puerta secreta que no existe
cause-too-many-lost-turns = alguien debe perder más turnos de los que impone cualquier regla
cause-impossible-cage = alguien está en una jaula en la que no pudo caer
cause-safe-too-long = alguien está a salvo de emboscadas más tiempo del que permiten las reglas
cause-thief-mark = el último ataque de un Ladrón es contra un monstruo que no está
cause-supply-limit = alguien tiene un límite de hechizos, proyectiles o canciones que no es el de su clase
cause-supply-surplus = alguien lleva más hechizos, proyectiles o canciones de lo permitido

## The Crawl's turn

cause-turn-of-absent-seat = el turno es de un asiento que no está en la mesa
cause-turn-unreadable = no se puede leer el turno en curso
cause-round-range = la ronda no está entre 1 y 300
cause-over-without-ending = la partida figura como terminada, pero nada le puso fin
cause-won-without-ending = alguien ya ganó, pero la partida sigue
cause-stray-die = se tiró un dado sin motivo
cause-turn-after-end = un turno sigue después del final de la partida
cause-opening-mismatch = la tirada inicial no cuadra con la mesa
cause-lost-turn-taken = alguien está jugando un turno que había perdido
cause-prompt-mismatch = la pregunta en curso no cuadra con la situación

## Why rows are refused, in whole sentences

rows-too-large = Ocupa más de { $most } MB, mucho más de lo que necesita un mazo.
rows-too-many-rows = El número de filas supera el límite de { $most }.
rows-not-text = No es un archivo de texto. Guarda la hoja de cálculo como «CSV UTF-8», o copia sus celdas y pégalas.
rows-not-unicode = Fila { $row }: hay una letra que no está en UTF-8. Guarda el archivo como «CSV UTF-8», o copia sus celdas y pégalas.
rows-no-cards = Ninguna fila tiene un nombre y seis números.
rows-open-quote = Fila { $row }: hay unas comillas sin cerrar.
rows-above-header = Fila { $row }: «{ $text }» está encima del encabezado, así que el orden de sus números no está claro. Ponla debajo.
rows-unknown-heading = Fila { $row }: el título «{ $text }» es desconocido, así que el orden de los números no está claro.
rows-repeated-heading = Fila { $row }: dos columnas significan «{ $text }».
rows-too-few-numbers = Fila { $row }: a «{ $text }» le falta un número, o no termina con sus números. Escribe una raya donde ninguna tirada gane.
rows-too-many-numbers = Fila { $row }: «{ $text }» tiene demasiados números. Escribe un monstruo por fila, con una coma tras su nombre.
rows-extra-cell = Fila { $row }: no queda columna para «{ $text }». Quita un valor, o nombra todas las columnas en un encabezado.
rows-no-name = Fila { $row }: falta el nombre.
rows-unclear-name = Fila { $row }: el nombre podría estar en más de una columna. Escribe «Nombre» sobre la correcta.
rows-annotated-name = Fila { $row }: «{ $text }» podría ser un monstruo estándar o uno nuevo. Deja solo el nombre estándar, o elige otro.
rows-long-name = Fila { $row }: la longitud del nombre «{ $text }» supera el límite de { $most }.
rows-shared-name = Fila { $row }: hay más de una carta llamada «{ $text }». Una exportación las distingue.
rows-repeated-card = Fila { $row }: una fila anterior da otros valores a «{ $text }». Deja solo una.
rows-too-many-added = Fila { $row }: con «{ $text }», los monstruos añadidos superan el límite de { $most }.
rows-unknown-card = Fila { $row }: «{ $text }» no es un monstruo estándar. Deja esa celda vacía para añadir uno.
rows-unknown-prize = Fila { $row }: «{ $text }» no es un tesoro corriente, y solo esos pueden cambiar de valor.
rows-new-without-numbers = Fila { $row }: «{ $text }» no está en el mazo, y un monstruo nuevo necesita los seis números.
rows-blank-number = Fila { $row }: «{ $text }» tiene una celda vacía. Escribe el número, o una raya donde ninguna tirada gane.
rows-bad-number = Fila { $row }: «{ $text }» no es un número del 2 al 12 ni una raya.
rows-bad-mark = Fila { $row }: «{ $text }» no es ni sí ni no.
rows-bad-copies = Fila { $row }: «{ $text }» no es un número de copias de 0 a { $most }.
rows-bad-level = Fila { $row }: «{ $text }» no es un nivel del 1 al 6.
rows-bad-picture = Fila { $row }: «{ $text }» no es una imagen de la 0 a la { $most }.
rows-gold-on-monster = Fila { $row }: «{ $text }» tiene números de monstruo y también oro. Solo los tesoros tienen oro.
rows-bad-gold = Fila { $row }: «{ $text }» no es una cantidad entera de oro de 0 a { $most }.

## Why a step is refused

refusal-game-over = la partida ya terminó
refusal-not-asked-for = el juego espera otro tipo de paso
refusal-not-on-offer = esa opción no está disponible

## Why a class is refused, in whole sentences

flaw-base = «{ $word }» no es una de las diez clases.
flaw-trait = Ninguna clase tiene un rasgo llamado «{ $word }».
flaw-repeated = El rasgo «{ $word }» aparece dos veces.
flaw-on-or-off = El rasgo «{ $word }» debe ser on u off.
flaw-moves = Una clase avanza de { $least } a { $most ->
    [one] { $most } casilla
   *[other] { $most } casillas
}.
flaw-doors = La tirada más alta que abre una puerta secreta va de { $least } a { $most }.
flaw-supplies = Una clase lleva de { $least } a { $most ->
    [one] { $most } hechizo, proyectil o canción
   *[other] { $most } hechizos, proyectiles y canciones
}.
flaw-emblem = Los emblemas van del { $least } al { $most }.
flaw-target = La meta de oro es un número entero entre { $least } y { $most }.
flaw-column = La columna de una clase es elf, hero, superhero o wizard.
flaw-kinds = Una clase solo admite { $most ->
    [one] { $most } tipo
   *[other] { $most } tipos
} de hechizos, proyectiles y canciones.
flaw-no-room = Una clase con hechizos, proyectiles o canciones debe llevar al menos uno.
flaw-teleports = Teletransporte y Traslación son el mismo hechizo, así que una clase solo puede tener uno.
flaw-name = El nombre de una clase tiene como mucho { $most ->
    [one] { $most } letra
   *[other] { $most } letras
}, y ninguna oculta.
flaw-levels = Los niveles de una clase son dos números del 1 al 6, primero el menos profundo.

## Why a deck is refused

deck-flaw-too-long = Un mazo se escribe con un máximo de { $most ->
    [one] { $most } carácter
   *[other] { $most } caracteres
}.
deck-flaw-damaged = El mazo está cortado o dañado.
deck-flaw-unknown-card = No hay ninguna carta llamada «{ $card }». Un monstruo añadido necesita los seis números.
deck-flaw-fixed-card = «{ $card }» es una trampa o un tesoro mágico, y no se puede cambiar.
deck-flaw-repeated-card = La carta «{ $card }» aparece dos veces.
deck-flaw-unknown-trait = «{ $card }» no tiene ningún rasgo llamado «{ $field }».
deck-flaw-repeated-trait = El rasgo «{ $field }» de «{ $card }» aparece dos veces.
deck-flaw-need = El número «{ $field }» de «{ $card }» debe ir de 2 a 12, o ser 13 para un guion.
deck-flaw-copies = Las copias de «{ $card }» en un nivel son un número entero entre 0 y { $most }.
deck-flaw-mark = El rasgo «unholy» de «{ $card }» debe ser on u off.
deck-flaw-picture = La imagen de «{ $card }» es un número entre 0 y { $most }.
deck-flaw-name = Un monstruo necesita un nombre de como mucho { $most ->
    [one] { $most } carácter
   *[other] { $most } caracteres
}, sin ninguno invisible.
deck-flaw-same-name = Hay dos monstruos llamados «{ $card }».
deck-flaw-names-too-long = Los nombres que has puesto ocupan en total más de { $most ->
    [one] { $most } byte
   *[other] { $most } bytes
}. Acorta algunos.
deck-flaw-gold = El oro de «{ $card }» es un número entero entre 0 y { $most }.
deck-flaw-target = La meta de «{ $field }» debe ser un número entero entre 1 y { $most }.
deck-flaw-too-many-added = Un mazo puede añadir como mucho { $most ->
    [one] { $most } monstruo
   *[other] { $most } monstruos
}.
deck-flaw-empty-level = El nivel { $field } se quedaría sin monstruos. Cada nivel necesita uno.
deck-flaw-crowded-level = El nivel { $field } tendría más de { $most ->
    [one] { $most } carta
   *[other] { $most } cartas
} de monstruo.

### The forge.

forge-title = La forja
forge-card = La carta de la clase
forge-gold = Oro
forge-unreadable = No se puede jugar con la clase de este enlace. { $reason }

## The controls

forge-base = Clase base
forge-identity = Nombre y emblema
forge-name = Nombre de la clase
forge-emblem = Emblema
    .base = El emblema de la clase base
forge-figures = Velocidad y destreza
forge-moves = Casillas por turno
forge-column = Lucha con los números de
forge-doors = Abre puertas secretas sacando hasta un
forge-abilities = Habilidades y debilidades
forge-traps = Trampas que ignora
forge-supplies = Elige hasta { $most ->
    [one] { $most } tipo
   *[other] { $most } tipos
}.
forge-count = Cantidad que lleva
    .fewer = Llevar menos
    .more = Llevar más
forge-target = Meta de oro
    .detail = Deja que la forja busque una meta justa o escribe la tuya. Si la dejas en blanco, vale la que tenga la clase de partida en cada mesa. En una mazmorra rápida se pide menos.
forge-share = Envíasela a alguien

## The trial

forge-trial = La prueba
forge-find = Buscar meta justa
forge-stop = Parar
forge-saved = Guardada
forge-play = Jugar con ella
forge-with-deck = Estas cifras son para el mazo de tu partida.
forge-idle = ¿Cuánto oro es lo justo?
    .detail = Los bots enfrentan esta clase a las diez para hallar la meta con la que gana una de cada cuatro partidas.
forge-playing = Los bots están jugando…
forge-fair = Meta justa: { $gold } ± { $margin } de oro
    .detail = Gana el 25 % de las partidas, con un margen de { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, tras jugar { $games }.
forge-unfair = Ninguna meta es justa.
    .detail = La que más se acerca es { $gold } de oro: gana el { $share } de las partidas, tras jugar { $games }. Cambia un rasgo o escribe tú la meta.
forge-failed = No se pudo hacer la prueba en este navegador.
    .detail = Vuelve a intentarlo o escribe tú la meta.

## The shelf

forge-shelf = Tu estante
    .empty = Aquí quedan las clases que guardes. Podrás elegirlas para cualquier asiento al preparar una partida.
    .set-aside = La clase que estabas haciendo está en tu estante.
    .unreadable = No se puede abrir esta clase. { $reason }
    .remove-unreadable = Quitar del estante la clase que no se puede abrir

## Emblems

emblem-0 = Arquero
emblem-1 = Ninja
emblem-2 = Casco con cuernos
emblem-3 = Sombrero pirata
emblem-4 = Corona
emblem-5 = Gorro de bufón
emblem-6 = Sombrero puntiagudo
emblem-7 = Hacha
emblem-8 = Lobo
emblem-9 = Zorro
emblem-10 = Búho
emblem-11 = Unicornio
emblem-12 = Gato
emblem-13 = Hoja de roble
emblem-14 = Poción
emblem-15 = Hada

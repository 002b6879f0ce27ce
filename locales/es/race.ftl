## The board

race-board = El tablero
race-size-short = Corto
race-size-standard = Normal
race-size-long = Largo
race-die-numbered = Dado de números
race-die-pit = Dado del foso
race-die-door = Dado de la puerta
race-bad-layout = No se puede usar el tablero de esta dirección: { $cause }.

## A space as a noun

race-space-start = una baldosa de la Sala del Mago
race-space-floor = la casilla { $number } (suelo, nivel { $level })
race-space-steps = la casilla { $number } (escalera al nivel { $level })
race-space-chest = la casilla { $number } (cofre, nivel { $level })
race-space-pit = la casilla { $number } (foso, nivel { $level })
race-space-slime = la casilla { $number } (baba, nivel { $level })
race-space-door-up = la casilla { $number } (puerta que sube desde el nivel { $level })
race-space-door-down = la casilla { $number } (puerta que baja desde el nivel { $level })
race-space-exit = la casilla { $number } (la Salida, nivel { $level })

## A tap on a space

race-about-space =
    { $rule }
    Esta es { $space }.
race-about-crossing =
    { $rule }
    Esta es { $space }. Lleva a la casilla { $to } en { $faces } de cada 6 tiradas.

## What each roll would reach

race-ahead = Por delante
race-ahead-free = { $pips }: { $space }.
race-ahead-taken = { $pips }: { $space }, donde está { $name }.
race-ahead-out = { $pips } o más: cruzas la puerta de la Salida.

## How a player is doing

race-score-start = Por empezar
race-score-out = Escapó
race-score = { $number } de { $exit }
race-stuck = En la baba
race-rolled-for-first = Sacó un { $pips } en la tirada inicial
race-player-out = { $name } ya escapó.
race-player = { $name } va en el puesto { $place }, está en { $space } y { $left ->
        [one] le falta 1 casilla
       *[other] le faltan { $left } casillas
    }.

## Questions

race-ask-opening = { $name }, tira para ver quién empieza.
race-ask-move = { $name }, tira para avanzar.
race-ask-pit-die = { $name }, tira el dado del foso. Con piedra te salvas.
race-ask-door-die = { $name }, tira el dado de la puerta.
race-ask-wade = { $name }, la baba te frena. Avanza una casilla.
race-ask-door-up = { $name }, esta puerta sube al nivel { $level }, { $gap ->
        [one] 1 casilla
       *[other] { $gap } casillas
    } más adelante. ¿La pruebas?
race-ask-door-down = { $name }, esta puerta baja al nivel { $level }, { $gap ->
        [one] 1 casilla
       *[other] { $gap } casillas
    } más atrás. ¿La pruebas?
race-wade = Salir de la baba
race-try-door = Probar la puerta
race-leave-door = Dejarla

## Hints

race-hint-wade = Sal de la baba: es la única jugada posible.
race-hint-try = Prueba la puerta: en promedio, se tarda { $there ->
    [one] { $there } turno
   *[other] { $there } turnos
} en salir desde el otro lado, y { $here } desde aquí.
race-hint-leave = Deja la puerta: en promedio, se tarda { $there ->
    [one] { $there } turno
   *[other] { $there } turnos
} en salir desde el otro lado, y { $here } desde aquí.

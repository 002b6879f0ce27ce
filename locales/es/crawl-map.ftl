### The Crawl's map.

map-label = El mapa. Pulsa D para ver la lista de destinos
map-destinations = ¿Adónde?
map-find-pawn = Ir al peón en juego
map-overview = Ver todo el mapa
map-zoom-in = Acercar
map-zoom-out = Alejar

## Keys

crawl-key-undo = Deshacer
    .key = U
crawl-key-destinations = Ver los destinos, cercanos y lejanos
    .key = D
crawl-key-inspect = Describir tu casilla y su monstruo, si lo hay
    .key = I
crawl-key-uncover = Destapar tus vistazos secretos
    .key = V
crawl-key-pan = Mover el mapa
    .key = Flechas
crawl-key-zoom = Acercar y alejar
    .key = + y -
crawl-key-pawn = Ir al peón en juego
    .key = C
crawl-key-whole-map = Ver todo el mapa, o volver
    .key = W

## What can be seen in a space

seen-monster = { $monster-el }
seen-cards = { $count ->
    [one] 1 carta boca abajo
   *[other] { $count } cartas boca abajo
}
seen-prize = un tesoro
seen-nothing = suelo despejado
seen-door = una puerta secreta

prospect-level = nivel { $level }, { $bearing }
prospect-contents = { $bearing }: { $contents }
prospect-monster = { $bearing }: { $contents }, { $percent } % de acierto cuerpo a cuerpo

## A tap on a space

space-contents = { $contents }.
space-pawn = { $name } está aquí.
space-odds = { $weapon }, { $odds }.
space-numbers = Su carta: { $numbers }.
space-number = { $column } { $need }
look-title = Solo para tus ojos
look-place = { $place }, { $bearing }:
look-card = { $card }.
look-advice = Sabiendo esto, la mejor jugada es: { $hint }

## Destinations

destinations-none = Ahora mismo no hay adónde ir.
destinations-here = Estás en { $place }.
destinations-this-turn = En este turno
destinations-next-turn = En el próximo turno
destinations-further = Más lejos
destinations-left-behind = Tesoros abandonados
destinations-chambers = Cámaras
destinations-empty = Casillas vacías a tu alcance
destination = { $count ->
    [one] { $place }, a 1 casilla
   *[other] { $place }, a { $count } casillas
}

## Routes and orders

route = Ruta
route-cancel = Por aquí no
route-turns = { $count ->
    [one] Este turno
   *[other] { $count } turnos
}
route-doors = { $count ->
    [one] 1 puerta secreta, { $percent } % por intento
   *[other] { $count } puertas secretas, { $percent } % por intento
}
route-fights = { $count ->
    [one] 1 combate en el camino
   *[other] { $count } combates en el camino
}
route-jumps = { $count ->
    [one] 1 teletransporte
   *[other] { $count } teletransportes
}
route-blocked = Un peón cierra el paso
route-gold = { $hidden ->
    [yes] Cerca de { $gold } de oro
   *[no] { $gold } de oro
}
    .brief = { $hidden ->
        [yes] ≈{ $gold }
       *[no] { $gold }
    }
order-going = De camino { $place-al }
order-resting = Descansando para reponer todo
order-stop = Toca para parar

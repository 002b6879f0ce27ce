### The Crawl's fights and players.

## Odds

dice-need = { $roll ->
    [12] 12
   *[other] { $roll } o más
}
dice-need-twice = { $roll ->
    [12] 12, dos intentos
   *[other] { $roll } o más, dos intentos
}
odds = { $need }: { $percent } % de acierto
blow = { $weapon }, { $percent } % de acierto
odds-hopeless = ninguna tirada basta

## Where a blow's number comes from

why-column = Número de { $column } ({ $need })
why-unholy = Número de { $column }: muerto viviente o malvado ({ $need })
why-harder = Número de { $column }: el más difícil de los dos ({ $need })
why-song = Número de { $column }: Canción de combate ({ $need })
why-ambush = Número de { $column } en una emboscada ({ $need })
why-borrowed = el que usa la clase { $class }
why-sword = +{ $bonus } por espada
why-hold = +{ $bonus } por Parálisis
why-missile = +{ $bonus } por proyectil
why-stealth = +{ $bonus } por sigilo
why-surprise = +{ $bonus } por sorpresa

## The fight in hand

encounter = Encuentro
encounter-struck = { $hit ->
    [yes] { $one } y { $other }: ¡acierto!
   *[no] { $one } y { $other }: fallo
}
encounter-hit = ¡Acierto!
encounter-is-hit = ¡Recibe el golpe!
encounter-missed = Fallo
encounter-losing = Tabla de derrota
encounter-at-risk = Si fallas, tiras en esta tabla

## Rows of the losing table

loss-killed = Mueres: empieza de nuevo
loss-none = Sin efecto
loss-wounded = Suelta todo, a la Entrada, pierde un turno
loss-retreat = { $misses ->
    [yes] { $count } atrás, suelta un tesoro, pierde un turno
   *[no] { $count } atrás, suelta un tesoro
}

## A player's panel

round = Ronda { $number }
standing-gold = { $gold }/{ $target }
    .short = { $gold }
    .target = de { $target }
in-hand = Mano de { $name }. Oro:
standing-heading-home = De regreso
standing-lost-turns = { $count ->
    [one] 1 turno perdido
   *[other] { $count } turnos perdidos
}
standing-prizes = { $count ->
    [one] 1 tesoro
   *[other] { $count } tesoros
}

## All that the table can see of a player

adventurer = { $name } ({ $class }) está en { $place } y tiene { $gold } de oro; su meta es { $target }.
adventurer-holds = Lleva: { $holdings }.
adventurer-from-start = { $count ->
    [one] La Entrada está a 1 casilla.
   *[other] La Entrada está a { $count } casillas.
}
adventurer-misses = { $count ->
    [one] Pierde 1 turno.
   *[other] Pierde { $count } turnos.
}

## The character sheet

sheet = Hoja de personaje
sheet-previous = Jugador anterior
sheet-next = Jugador siguiente
sheet-gold = Oro: { $gold } de { $target }
sheet-hand = Cartas en mano
sheet-empty-hand = Sin cartas en mano
sheet-moves = Avanza
sheet-fights-as = Lucha como
sheet-doors = Puertas
    .faces = { $highest ->
        [1] 1
       *[other] 1 a { $highest }
    }

## Cards

card-trap = Trampa
card-depth = Nivel { $level }
card-danger = Peligro: { $skulls } de { $most }
card-gold = { $gold } de oro
card-prize = { $bonus ->
    [0] { $prize }
   *[other] { $prize } +{ $bonus }
}
card-copies = ×{ $count }
card-need = { $roll ->
    [13] –
    [12] 12
   *[other] { $roll }+
}

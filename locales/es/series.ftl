## How long a game takes

length = Una partida dura { $minutes ->
    [one] cerca de { $minutes } minuto
   *[other] unos { $minutes } minutos
}.
    .made-board = En un tablero corriente de este tamaño, una partida dura cerca de { $minutes } min.
    .made-cards = Con las clases y cartas normales, una partida dura cerca de { $minutes } min.
    .head-starts = Sin ventaja, una partida dura cerca de { $minutes } min.

## A series of games

series = Serie
series-choice = Victorias para ganar una serie
    .detail = Serán de { $fewest } a { $most ->
        [one] { $most } partida
       *[other] { $most } partidas
    }, cada una en una mazmorra nueva.
series-alone = Una serie necesita rivales. En solitario, juegas una sola partida.
series-none = Sin serie
series-stage = Partida { $game } · a { $goal ->
    [one] { $goal } victoria
   *[other] { $goal } victorias
}
series-wins = { $name }: { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
series-leader = { $name } lidera la serie y necesita { $count ->
    [one] una victoria más
   *[other] { $count } victorias más
}.
series-level = { $names } comparten el liderato de la serie.
series-no-leader = Así, la serie queda empatada.
series-sole-leader = Así, { $name } lidera en solitario.
series-champion = ¡{ $name } gana la serie!
series-next = Siguiente partida
series-again = Nueva serie
series-draft = Elegir clases
    .detail = Quien va detrás elige primero
series-same-classes = Con las mismas clases

## Its best moments

best-moments = Los mejores momentos
best-whose = { $name }, en la partida { $game }
best-comeback = La mayor remontada
    .detail = Iba un { $gap } del camino por detrás, y ganó
best-long-shot = El golpe más difícil: { $monster }
    .detail = Necesitaba un { $roll } en los dados, y acertó
best-dash = El mayor avance
    .detail = { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } de una vez
best-fall = La peor caída
    .detail = { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } hacia atrás
best-haul = El turno más rico
    .detail = Ganó { $gold } de oro
best-ruin = El turno más caro
    .detail = Perdió { $gold } de oro

## The next game at a live table

next-replaces = { $name } sustituye a { $former } en la próxima partida.
next-replaces-winner = { $name } sustituye a { $former } en la próxima partida, así que { $count ->
    [one] la victoria de { $former } ya no cuenta
   *[other] las victorias de { $former } ya no cuentan
}.
next-joins = { $names } { $count ->
    [one] se une
   *[other] se unen
} a la próxima partida.
next-summons = Tu mesa pasó a la siguiente partida.

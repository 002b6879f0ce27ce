### The Crawl's house rules, and playing alone.

house-rules = Reglas de la casa
    .in-force = En esta mesa
house-die = Avanzar con dado
    .detail = En cada turno, un dado decide cuánto puedes avanzar
rule-house-die = Cada turno empieza con un dado. Súmale el movimiento de tu clase y resta { $less }: esas son las casillas que puedes avanzar.
    .ruling = Las botas veloces cuentan como movimiento seis. Los movimientos extra se hacen sin dado.
house-home = Sin regreso
    .detail = Ganas en cuanto alcanzas tu meta, estés donde estés
rule-house-home = Ganas en cuanto reúnes el oro de tu meta, estés donde estés. No hace falta volver a la Entrada.
house-targets = Metas propias
    .detail = Elige el oro que necesita cada asiento. Pedir menos da ventaja
    .seat = Meta de oro del asiento { $number }
rule-house-targets = Cualquier asiento puede tener su propia meta de oro en lugar de la de su clase. El panel de cada jugador muestra cuánto necesita.
house-made = Clases a medida
rule-house-made = Una clase a medida es una de las diez con algunos rasgos cambiados en la forja y, a menudo, con su propia meta. Toca a un jugador para ver qué sabe hacer su clase.

solo-practice = Práctica
    .detail = Explora a tu ritmo. No puedes perder y no hay puntuación.
solo-clock = Contrarreloj
rule-solo-clock = En solitario, gana antes de que termine la última ronda del reloj. Tu puntuación son las rondas que te sobren.
    .ruling = El reloj se ajusta a tu clase y a tu meta, de modo que un bot normal lo logre más o menos la mitad de las veces.
solo-chase = Persecución
rule-solo-chase = En solitario, te persigue un monstruo al que no puedes matar. Avanza hasta { $moves ->
    [one] { $moves } casilla
   *[other] { $moves } casillas
} después de cada turno tuyo. Si te alcanza, tiras en la tabla de derrota y él descansa { $rest ->
    [one] { $rest } turno
   *[other] { $rest } turnos
}. Si mueres por segunda vez, pierdes. Gana en el menor número de rondas posible.
    .ruling = No usa puertas secretas ni pisa la Entrada, la Gran Galería o las jaulas. El sigilo no sirve contra él.

## In play

round-of = Ronda { $number } de { $last }
card-pursuer = El perseguidor
    .caption = No puede morir
space-pursuer = El perseguidor está aquí.
ask-move-die = { $name }, tira para ver cuánto puedes avanzar.
ask-ward = { $name }, tira para protegerte. La llamarada necesita { $need } o más para alcanzarte.
ask-caught = { $name }, el perseguidor te atrapó. Tira en la tabla de derrota.
does-roll-move = { $count ->
    [one] saca un { $face } para avanzar 1 casilla
   *[other] saca un { $face } para avanzar hasta { $count } casillas
}
does-roll-ward = { $touched ->
    [yes] recibe la llamarada al sacar { $total }
   *[no] desvía la llamarada al sacar { $total }
}
news-pursuer-walks = { $count ->
    [one] El perseguidor avanza 1 casilla hasta { $place }.
   *[other] El perseguidor avanza { $count } casillas hasta { $place }.
}
news-pursuer-rests = El perseguidor descansa.
news-caught = El perseguidor atrapa a { $name }.
news-slain = { $name } muere por segunda vez y pierde la persecución.
news-out-of-time = A { $name } se le acaba el tiempo.
news-too-little-gold = La mazmorra está vacía y { $name } no llega a su meta.
cry-caught = ¡Te atrapó!
cry-defeat = Derrota
crawl-tally-caught = Capturas
standing-rounds-left = { $count ->
    [one] Última ronda
   *[other] Quedan { $count } rondas
}
standing-lives = { $count ->
    [one] Queda 1 vida
   *[other] Quedan { $count } vidas
}
standing-pursuer = { $rest ->
    [0] { $count ->
        [one] El perseguidor está a 1 casilla
       *[other] El perseguidor está a { $count } casillas
    }
   *[other] { $count ->
        [one] El perseguidor descansa a 1 casilla
       *[other] El perseguidor descansa a { $count } casillas
    }
}

## The end of a solo game

verdict-practice = Fin de la práctica
    .detail = En la práctica no hay puntuación. Para que una partida cuente, elige Contrarreloj o Persecución al prepararla.
solo-score-clock = { $count ->
    [0] Sin rondas de sobra
    [one] 1 ronda de sobra
   *[other] { $count } rondas de sobra
}
solo-score-chase = { $count ->
    [one] Victoria en 1 ronda
   *[other] Victoria en { $count } rondas
}
solo-best = Récord personal: { $score }.
solo-new-best = ¡Nuevo récord personal!
fame-best = Récord: { $score }
fame-no-best = Aún sin ganar
fame-terms =
    .quick = mazmorra rápida
    .die = avance con dado
    .home = sin regreso
    .hold = regla anterior de Parálisis

## The review of a finished game. A point is one per cent of the chance of winning.

review = Análisis
review-back = Volver al análisis
review-working = Analizando la partida…
review-ready = El análisis está listo.
review-not-over = Una partida solo se puede analizar cuando termina.
review-no-history = Los pasos de esta partida no están en este dispositivo, así que no se puede analizar.
review-partial = Los primeros pasos no están en este dispositivo, así que el análisis empieza después.

review-why = { $why }.
review-why-and-when = { $alone ->
    [yes] { $why }, en el turno { $turn }.
   *[no] { $why }, en especial en el turno { $turn }.
}
review-seat-of = El puesto de { $name }
review-by-start = { $won ->
    [yes] { $name } tenía un { $chance } de probabilidad desde el inicio, y ganó
   *[no] { $name } solo tenía un { $chance } de probabilidad desde el inicio, y perdió
}
review-by-earlier-play = { $won ->
    [yes] { $name } ya tenía un { $chance } de probabilidad donde empieza este análisis, y ganó
   *[no] { $name } ya solo tenía un { $chance } de probabilidad donde empieza este análisis, y perdió
}
review-lost-by-mistakes = { $alone ->
    [yes] { $name } perdió sobre todo por un error
   *[no] { $name } perdió sobre todo por varios errores
}
review-by-own-luck = { $won ->
    [yes] { $name } ganó sobre todo por buena suerte
   *[no] { $name } perdió sobre todo por mala suerte
}
review-by-rivals-luck = { $won ->
    [yes] { $name } ganó sobre todo por la mala suerte de los demás
   *[no] { $name } perdió sobre todo porque la suerte favoreció a los demás
}
review-lost-by-slips = { $name } perdió terreno poco a poco, más por jugadas flojas que por mala suerte
review-by-no-one-thing = { $won ->
    [yes] { $name } ganó, y la suerte no fue la razón principal
   *[no] { $name } perdió, y no lo explican ni la suerte ni una jugada concreta
}
review-no-stakes = En solitario, sin reloj ni perseguidor, no se puede perder, así que ninguna tirada ni jugada cambió la probabilidad.

review-watched = Nadie jugó en este dispositivo, así que no se juzga ninguna jugada.
review-play-no-choices = No hubo nada que decidir.
review-play-mistakes = { $count ->
    [one] { $count } jugada de { $all } resultó ser un error.
   *[other] { $count } jugadas de { $all } resultaron ser errores.
}
review-play-loose = { $count ->
    [one] Ninguna jugada resultó ser un error, pero { $count } de { $all } pareció floja.
   *[other] Ninguna jugada resultó ser un error, pero { $count } de { $all } parecieron flojas.
}
review-play-well = Bien jugado: ninguna jugada resultó ser un error.

review-moments = Momentos clave
review-no-moments = Ninguna de sus tiradas, cartas o decisiones destacó.
review-lucky = Una tirada afortunada
review-cruel = Una tirada costosa
review-bad-card = Una mala carta
review-fine-prize = Un buen tesoro
review-poor-prize = Un tesoro pobre
review-mistake = Un error
review-when = { $name }, turno { $turn }
review-note = { $title }: { $when }, { $place }
review-chose = { $name } elige «{ $step }».
review-card-there = La carta que había: { $card }.
review-odds = La probabilidad de acertar era del { $percent } %.
review-usual-prize = Los tesoros que quedaban en ese nivel valían de media { $gold } de oro.
review-swing = La probabilidad de ganar pasó del { $before } al { $after }.
review-better = El mejor plan.
review-previous = Momento anterior
review-next = Momento siguiente
review-play-from-here = Jugar desde aquí
review-practice = Práctica

review-chances = Probabilidad de ganar
review-chart = La probabilidad de ganar de cada jugador, de principio a fin de la partida
review-chart-help = Cuanto más gruesa es la franja de un jugador, mayor es su probabilidad.
review-slider = Momento de la partida
review-reading = { $name } { $chance }
review-see = Ver este momento

review-accounts = ¿Suerte o habilidad?
review-player = Jugador
review-start = Al inicio
review-luck = Suerte
review-mistakes = Errores
review-rest = El resto
review-result = Final
review-plus = +{ $points }
review-minus = −{ $points }
review-accounts-help = En puntos de probabilidad de ganar. La suerte compara los resultados de todos con la media de lo que podía salir. Un error se comprueba jugando las dos opciones con los mismos dados. El resto queda sin explicar.

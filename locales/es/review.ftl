## The review of a finished game. A point is one per cent of the chance of winning.

review = Análisis
review-back = Volver al análisis
review-working = Analizando la partida…
review-ready = El análisis está listo.
review-not-over = Una partida solo se puede analizar cuando termina.
review-no-history = Los pasos de esta partida no están en este dispositivo, así que no se puede analizar.
review-partial = Los primeros pasos no están en este dispositivo, así que el análisis empieza después.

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
review-choices = Sus jugadas
review-rivals = Jugadas rivales
review-result = Final
review-plus = +{ $points }
review-minus = −{ $points }
review-accounts-help = Cada fila suma el valor final. Un punto es un 1 % de probabilidad de ganar. Cada jugada se compara con la mejor conocida, según lo que podía ver quien la hizo.
review-outcome = { $won ->
    [yes] { $name } empezó con un { $start } de probabilidad y ganó.
   *[no] { $name } empezó con un { $start } de probabilidad y perdió.
}
review-luck-gave = { $points ->
    [0] La suerte ni dio ni quitó.
    [one] La suerte sumó { $points } punto.
   *[other] La suerte sumó { $points } puntos.
}
review-luck-took = { $points ->
    [one] La suerte restó { $points } punto.
   *[other] La suerte restó { $points } puntos.
}
review-choices-cost = { $points ->
    [0] Ninguna jugada tuvo un coste claro.
    [one] Sus jugadas le costaron { $points } punto.
   *[other] Sus jugadas le costaron { $points } puntos.
}
review-rivals-gave = { $points ->
    [one] Las jugadas de sus rivales le dieron { $points } punto.
   *[other] Las jugadas de sus rivales le dieron { $points } puntos.
}
review-no-stakes = En solitario, sin reloj ni perseguidor, no se puede perder, así que ninguna tirada ni jugada cambió la probabilidad.
review-record = { $choices ->
    [0] Nada que decidir
   *[other] Errores: { $mistakes } de { $choices }
}

review-moments = Momentos clave
review-moments-help = Toca uno para verlo en el tablero.
review-no-moments = Ningún turno cambió mucho las cosas.
review-no-mistakes = Ninguna jugada fue un error claro.
review-lucky = { $greatest ->
    [yes] La tirada más afortunada
   *[no] Una tirada afortunada
}
review-cruel = { $greatest ->
    [yes] La tirada más cruel
   *[no] Una tirada cruel
}
review-mistake = { $greatest ->
    [yes] La jugada que salió más cara
   *[no] Una jugada que salió cara
}
review-doubtful = Una jugada dudosa
review-when = { $name }, turno { $turn }
review-note = { $title }: { $when }
review-chose = { $name } elige «{ $step }».
review-swing = La probabilidad de ganar pasó del { $before } al { $after }.
review-better = Una jugada mejor.
review-previous = Momento anterior
review-next = Momento siguiente
review-play-from-here = Jugar desde aquí
review-practice = Práctica

### The Crawl's questions, buttons and hints.

## Questions

ask-second-die = { $name }, ahora el segundo dado.
ask-opening = { $name }, tira para ver quién empieza.
ask-spell-limit = { $name }, tira para ver cuántos hechizos llevas.
ask-door = { $name }, tira para abrir la puerta secreta.
ask-losing = { $name }, tira en la tabla de derrota.
ask-sword = { $name }, saca { $need } o más y la espada será +2.
ask-useless-sword = { $name }, tira para ver el poder de la espada, aunque para ti solo es oro.
ask-cage = { $name }, tira para ver cuántos turnos pasas en la jaula.
ask-attack = { $name }, tira para atacar: { $need }, con un { $percent } % de acierto.
ask-hopeless-attack = { $name }, tira para atacar: ninguna tirada basta.
ask-equip = { $name }, elige qué llevar.
ask-move-spent = { $name }, ya no puedes avanzar más. Termina o usa tu magia.
ask-fight-or-leave = { $name }, lucha, o toca una casilla iluminada para irte.
ask-go-home = { $name }, ¡alcanzaste tu meta! Vuelve a la Entrada.
ask-move-on = { $count ->
    [one] { $name }, te queda 1 casilla.
   *[other] { $name }, te quedan { $count } casillas.
}
ask-move-or-aim = { $count ->
    [one] { $name }, avanza 1 casilla o detente junto a una carta para apuntar.
   *[other] { $name }, avanza hasta { $count } casillas o detente junto a una carta para apuntar.
}
ask-move = { $count ->
    [one] { $name }, toca una casilla iluminada: puedes avanzar 1.
   *[other] { $name }, toca una casilla iluminada: puedes avanzar hasta { $count }.
}
ask-route = { $name }, ¿vas por aquí?
ask-looked = { $name }, destapa tu vistazo secreto y elige.
ask-strike-back = { $name }, elige cómo contraatacar.
ask-weapon = { $name }, elige cómo luchar.
ask-drop = { $name }, elige qué tesoro sueltas.
ask-slide = { $name }, elige dónde acaba el tobogán.
ask-bonus = { $count ->
    [one] { $name }, ganas un movimiento extra de 1 casilla.
   *[other] { $name }, ganas un movimiento extra de hasta { $count } casillas.
}
ask-regain = { $name }, elige qué recuperas al descansar.
ask-ambush = { $name }, puedes emboscar a un rival.
ask-defend = { $name }, te tienden una emboscada. Una canción la detendría.

## Buttons

offer-enter = Entrar en { $place }
offer-walk = Ir { $place-al }
offer-head-for = Ir hacia { $place }
offer-jump = { $spell } { $place-al }
offer-land = Caer en { $place }
offer-gaze = Gastar el turno en un vistazo { $place-al }
offer-door = Probar la puerta { $bearing }
offer-door-odds = { $highest ->
    [1] se abre con un 1: { $percent } %
   *[other] se abre con { $highest } o menos: { $percent } %
}
offer-look = Mirar { $bearing }
offer-fight = Luchar
offer-sword = Con la espada
offer-cast = { $weapon } { $bearing }
offer-ambush = Emboscar a { $name }
offer-ambush-odds = { $weapon }, { $odds }
offer-hidden-odds = carta oculta: { $percent } % de acierto
offer-no-fight = sin combate
offer-equip = Llevar { $mix }
offer-drop = Soltar { $prize-el }
offer-face-blow = Afrontar el golpe
offer-rest = Descansar y reponer
offer-rest-until-full = Reponer todo
offer-keep-going = Seguir
offer-list-detail = toca el mapa o elige de una lista
offer-peace = Seguir en paz
offer-stop = Parar aquí
offer-pass = Pasar

## Longer choices

choose-jump = { $spell }: saltar a…
choose-gaze = Echar un vistazo a…
choose-less = { $supply }: menos
choose-more = { $supply }: más
choose-uncover = Destapar tu vistazo
choose-pass-on = Ceder a { $name }

## Hints

hint-walk = { $step }, { $bearing }
hint-guarded = { $step }: { $named ->
    [yes] allí
   *[no] en { $place }
} debe de haber cerca de { $gold } de oro, y es la mejor apuesta ({ $blow }).
hint-unguarded = { $step }: { $named ->
    [yes] allí
   *[no] en { $place }
} hay cerca de { $gold } de oro, y nada lo vigila.
hint-home = { $count ->
    [one] { $step }: ya alcanzaste tu meta, y la Entrada está más o menos a 1 turno.
   *[other] { $step }: ya alcanzaste tu meta, y la Entrada está a unos { $count } turnos.
}
hint-stuck = { $step }: en este turno no puedes acercarte más { $place-al }.
hint-refill = { $step }: te faltan recursos, y cada turno de descanso en la Entrada te devuelve uno.
hint-rest = { $step }: cada turno entero de descanso aquí te devuelve un recurso, y te hará falta.
hint-short-cut = { $step }: es el camino más rápido hasta { $place }.
hint-likeliest = { $step }: no tienes un golpe más certero ({ $blow }).
hint-thrift = { $step }: { $percent } % de acierto. Con { $kept } sería un { $likelier } %, pero te servirá más en otro combate.
hint-safety = { $step }: { $percent } % de acierto, y si fallas no pasa nada. Entrando es más fácil acertar ({ $risky }), pero te arriesgas a la tabla de derrota.
hint-stamina = { $step }: no es el golpe más certero ({ $blow }), pero debería ser el que menos cueste a lo largo del combate.
hint-step-out = { $step }: desde allí puedes atacar sin riesgo ({ $blow }).
hint-ambush = { $now ->
    [yes] { $step }: hay más que ganar que perder ({ $blow }).
   *[no] { $step }: luego embosca a { $rival } ({ $blow }), pues hay más que ganar que perder.
}
hint-peace = { $step }: aquí ninguna emboscada compensa el riesgo.
hint-too-risky = { $step }: este combate no compensa el riesgo.
hint-keep-song = { $step }: este golpe no merece una canción.
hint-look = { $step }: vale la pena saber qué carta es.
hint-cheapest = { $step }: es lo que menos falta te hará.
hint-supplies = { $step }: es lo que más te servirá.
hint-stealth = { $step }: si esperas un turno, volverás a atacar con sigilo.
hint-idle = { $step }: ya no queda nada que valga la pena.
hint-keeps-secret = Esta pista solo usa lo que sabe toda la mesa. Destapa tu vistazo para que lo tenga en cuenta.

## The daily dungeon

daily-title = Reto diario
daily-greeting = Reto diario del { $date }
    .text = Hoy todo el mundo juega con este tablero y los mismos dados. Solo cuenta tu primer intento, y cada pista queda anotada.
daily-no-such-date = No hay reto diario para «{ $date }». La fecha se escribe como 2026-12-25 y no puede ser futura.
daily-guard-table = Con ese cambio, la partida pasa a ser de práctica y deja de contar para tu racha y el salón de la fama.
daily-guard-name = { $name } ya tiene un intento de este día, y solo contaría el primero de los dos.
daily-guard-keep = Dejarlo como está
daily-guard-change = Cambiarlo igualmente

## Its result

daily-beat-par = Superaste la marca.
daily-level-with-par = Igualaste la marca.
daily-short-of-par = No llegaste a la marca.
daily-you = (tú)
daily-par = Marca
    .detail = El bot difícil, en tu asiento
daily-score-won = { $turns ->
    [one] Victoria en 1 turno
   *[other] Victoria en { $turns } turnos
}
daily-score-lost = Puesto { $place }, { $progress } % del camino
daily-streak = Racha
daily-longest = Mejor racha
daily-best = Récord
daily-days = { $days ->
    [one] 1 día
   *[other] { $days } días
}
daily-wins = { $wins } de { $games }

## The lines to share

daily-result = Reto diario de Dungeon Race, { $date }. { $game }.
hints-taken = { $count ->
    [0] Sin pistas.
    [one] 1 pista.
   *[other] { $count } pistas.
}
daily-streak-result = Racha: { $days }.
daily-late-result = Jugado con retraso.
daily-uncounted = Práctica, no cuenta.

## The calendar

calendar = Calendario
calendar-title = { $game }: calendario
calendar-month = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year }
calendar-weekday = { $day ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-begun = Empezado
calendar-unplayed = Sin jugar
calendar-day = { $late ->
    [yes] { $date }: { $state }, con retraso
   *[no] { $date }: { $state }
}
calendar-help = Cada día muestra tu puesto, o por cuántas rondas tu victoria quedó sobre (+) o bajo (−) la marca. Toca un día pasado para jugar su reto. Un borde discontinuo indicará que lo jugaste con retraso, y no sumará a la racha.

## Par

daily-briefing = { $asks } { $par } Solo cuenta tu primer intento.
daily-par-rounds = { $rounds ->
    [one] La marca: ganar en { $rounds } ronda.
   *[other] La marca: ganar en { $rounds } rondas.
}
daily-par-short = Marca { $number }
daily-par-is = Marca: { $score }
daily-score-rounds = { $rounds ->
    [one] Victoria en { $rounds } ronda
   *[other] Victoria en { $rounds } rondas
}
daily-score-lost-alone = Derrota, { $progress } % del camino
daily-under-par = { $number } bajo la marca
daily-over-par = { $number } sobre la marca
daily-tomorrow = Mañana: { $twist }
calendar-today = Hoy
calendar-week = Los próximos días

## The day's table, and friends' links

daily-table = La tabla del día
    .sealed = Verás los resultados cuando termine tu partida.
    .empty = Abre el enlace del resultado de un amigo y aparecerá aquí junto al tuyo.
daily-routes = La ruta de cada jugador por la mazmorra
daily-route-shown = Mostrar esta ruta
daily-link-added = { $name } ha jugado este reto y ya está en la tabla del día.
daily-link-own = Ese resultado se jugó en este dispositivo. Envía el enlace a un amigo.
daily-link-not-yet = { $name } ha jugado el reto del { $date }, que aún no ha empezado donde estás. El resultado estará en la tabla de ese día.
    .today = El reto de hoy
daily-link-too-early = Ese resultado es de un día que aún no ha empezado en ningún sitio. Comprueba la fecha de este dispositivo.
daily-link-other-game = Ese resultado no se puede comparar con el tuyo: la versión de quien lo envió tenía otro reto para ese día.
daily-link-table-full = { $count ->
    [one] La tabla de ese día está llena: admite { $count } amigo.
   *[other] La tabla de ese día está llena: admite { $count } amigos.
}

## What each day of the week asks: the Crawl, and then the Race

twist-mastery = Domina la clase: { $class }
    .asks = Los cuatro jugáis esta clase: solo cambian las decisiones y los dados.
twist-clock = Contrarreloj
    .asks = En solitario, vuelve con tu oro antes de que acabe la última ronda.
twist-chase = Persecución
    .asks = En solitario y con un monstruo detrás, vuelve con tu oro antes de morir dos veces.
twist-ambush = Emboscadas
    .asks = Podéis robaros unos a otros. Vuelve con tu oro antes que nadie.
twist-dice = Terreno irregular
    .asks = Un dado decide cuánto avanzas. Vuelve con tu oro antes que nadie.
twist-deep = La mazmorra profunda
    .asks = Una mazmorra completa y una meta que pide bajar a lo hondo.
twist-rush = Fiebre del oro
    .asks = No hay regreso: gana quien reúna antes su meta.
twist-sprint = Esprint
    .asks = Sal de una mazmorra corta antes que nadie.
twist-duel = Duelo
    .asks = Sal antes que tu único rival.
twist-pits = Suelos frágiles
    .asks = Cuatro caras del dado del foso son fosos. Sal antes que nadie.
twist-classic = La carrera clásica
    .asks = Elige bien tus puertas y sal antes que nadie.
twist-doors = Puertas abiertas
    .asks = Cinco caras del dado de la puerta están abiertas. Sal antes que nadie.
twist-marathon = Maratón
    .asks = Sal de una mazmorra larga antes que nadie.
twist-catch-up = Remontada
    .asks = Todos tus rivales salen con ventaja. Aun así, sal antes que nadie.

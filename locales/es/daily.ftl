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
daily-you = Tú
daily-par = Marca
    .detail = La marca es lo que logra el mejor bot en tu asiento, con los mismos dados.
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

daily-result = Reto diario de Dungeon Race, { $date }. { $game }: puesto { $place } de { $seats }. Turnos: { $turns }.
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
calendar-help = Toca un día pasado para jugar su reto. Un borde discontinuo indicará que lo jugaste con retraso, y no sumará a la racha.

ask-plan = { $name }, elige un plan o una casilla.
plans = Planes
    .text = Cada uno sigue hasta que debas decidir.
plans-more = Otras jugadas
plans-again = Otro plan
order-rest = Descansando

aim-safer = Más seguro
aim-richer = Más oro
aim-nearer = Más cerca
aim-hunt = Caza
aim-race = Antes que { $name }
aim-loot = Oro libre
aim-recover = Oro caído
aim-fight-on = Insistir
aim-refill = Reponer
aim-home = A casa

plan-turns = { $count ->
    [one] 1 turno
   *[other] { $count } turnos
}
    .brief = { $count }
plan-turns-least = { $count ->
    [one] Al menos 1 turno
   *[other] Al menos { $count } turnos
}
    .brief = { $count }+
plan-turns-about = { $count ->
    [one] Cerca de 1 turno
   *[other] Unos { $count } turnos
}
    .brief = ≈{ $count }
plan-chance = { $percent } %
plan-rests = { $count ->
    [one] Repones 1 recurso
   *[other] Repones { $count } recursos
}
    .brief = +{ $count }
plan-booty = Un golpe puede darte { $gold } de oro o más
    .brief = { $gold }+
plan-level = Nivel { $level }
plan-setback = { $percent } % de tener que retroceder
    .brief = { $percent } %
plan-risk-all = { $percent } % de perder tus { $all } de oro
    .brief = { $percent } % −{ $all }
plan-risk = { $percent } % de perder { $gold } de oro o más, { $rout ->
    [0] menos del 1
   *[other] { $rout }
} % de perder los { $all }
    .brief = { $percent } % −{ $gold }
plan-spends = Gasta 1 de { $held }
    .brief = 1 de { $held }
plan-song = Canción de combate
plan-caught = El perseguidor puede alcanzarte
    .brief = Te alcanza
plan-too-late = Demasiado lejos para el reloj
    .brief = Tarde
plan-hidden = Carta oculta
plan-peace = Sin combate, y tu turno termina
plan-face-blow = Guarda tus canciones y espera el golpe
plan-stealth = Esperar al sigilo
    .detail = Ataca el próximo turno
plan-step-out = Salir
    .detail = Deja en paz a este monstruo

legend-turns = turnos
legend-chance = acierto
legend-gold = oro por ganar
legend-rests = recursos repuestos
legend-setback = riesgo de retroceder
legend-risk = riesgo para tu oro
legend-spends = recurso gastado

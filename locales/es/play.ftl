## The table

players = Jugadores
player-bot = bot
player-class-bot = { $class } (bot)
player-leads = Va ganando
player-chance = { $chance } de ganar
controls = Tu jugada
seat-is-playing = Juega { $name }…
ask-own-die = { $question } Toca lo que marque tu dado.
ask-to-send = Le toca a { $name }. Envía la partida o juega ese turno aquí.
ask-after-look = Antes, { $name } puede destapar su vistazo. { $question }
send-to = Enviar a { $name }
send-again = La mesa ha cambiado. Si ya le enviaste un enlace a { $name }, envíale uno nuevo.
roll = Tirar
roll-for-all = Tirar por todos
face-number = { $number } en un dado
face-numbers = { $low } a { $high } en un dado
skip-ahead = Adelantar
rematch = Revancha
leave-lesson = Jugar de verdad
hint = Pista
help = Reglas y teclas
undone = Jugada deshecha
    .whose = { $name } vuelve a mover.
note-close = Cerrar la nota
position = La situación
log = Crónica
    .section = Lo ocurrido hasta ahora
    .unfold = Toda la crónica
log-line = { $name } { $deeds }.
tip-next-player = Cambio de turno
    .text = Pasa el dispositivo. Si le toca a alguien que está en otro lugar, pulsa el botón con este dibujo y envíale la partida como enlace.

## The round in a few words

summary = Desde tu última jugada
    .lead = Mientras tanto:
summary-news = { $name } { $deed }
summary-loot = { $name } recogió un botín
summary-gold = { $gained ->
    [yes] +{ $gold }
   *[no] −{ $gold }
}
summary-quiet = { $all ->
    [yes] Nadie luchó
   *[no] { $count ->
        [one] Alguien más tuvo un turno tranquilo
       *[other] { $count } más tuvieron un turno tranquilo
    }
}

## What can go wrong

step-refused = No se pudo dar ese paso: { $cause }. La partida sigue como estaba.
rematch-refused = La revancha no puede empezar: { $cause }.
tab-goes-its-own-way = La copia guardada de esta partida cambió en otro lugar, así que esta pestaña sigue como partida aparte. Las dos están en Inicio.

## The menu

menu = Menú
bot-pace = Turnos de los bots
    .full = Completos
    .brief = Breves
    .skipped = Omitidos
menu-sound = Sonido
menu-tips = Consejos
    .detail = Explica cada regla la primera vez que hace falta
menu-meter = Probabilidad de ganar
    .detail = Muestra un medidor por jugador
menu-by-link = Jugar por enlace
    .text = Envíalo al terminar tu turno: quien lo reciba verá lo que pasó y seguirá jugando. O escanéalo para continuar en tu teléfono. Los enlaces se basan en la confianza: quien tenga uno puede jugar en cualquier asiento, o volver a abrirlo para mejorar una tirada.
menu-this-game = Esta partida
menu-export = Guardar como archivo
send-link = Enviar la partida como enlace

## Keys

keys = Teclas
key-press = Pulsar el botón seleccionado, que al principio es el principal
    .key = Enter o Espacio
key-offers = Elegir una carta o un botón pequeño, o anotar un dado real
    .key = 1 a 9
key-main = Volver al botón principal
    .key = B
key-position = Describir la situación
    .key = P
key-line = Explicar la última línea de la crónica
    .key = L
key-hint = Pista
    .key = H
key-mute = Silenciar
    .key = M
key-help = Reglas y teclas
    .key = ?
key-close = Cerrar una nota o un menú
    .key = Esc

## The end of a game

ending = Resultado
verdict = { $count ->
    [one] ¡Gana { $names }!
   *[other] ¡Empatan { $names }!
}
ending-haul = El botín
ending-partial = Las cifras solo cuentan los turnos vistos en este dispositivo.
figure-turns = Turnos

## Asking a name

naming = ¿Cómo te llamas?
naming-done = Aceptar

## The replay

replay = Repetición
replay-leave = Volver a la partida
replay-slider = Paso
replay-step = { $gap ->
    [yes] Paso { $step } de { $steps }. Los primeros pasos no están en este dispositivo.
   *[no] Paso { $step } de { $steps }.
}
replay-play = Reproducir
replay-pause = Pausa
replay-back = Paso anterior
replay-forward = Paso siguiente
chart = El progreso de cada jugador durante la partida
    .goal = Progreso hacia el objetivo

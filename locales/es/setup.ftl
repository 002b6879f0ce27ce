## The setup screen

setup-wrong-address = Parte de esta dirección es incorrecta y no se tuvo en cuenta. { $problems }
setup-start = Empezar la partida
setup-details = Tablero, velocidad y más

## Tables

setup-tables = Mesas
table-family = Familia
    .detail = Cuatro personas
table-quick = Rápida
    .detail = Tú, { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    } y un tablero pequeño
    .own-board = { $bots ->
        [one] Tú, { $bots } bot y tu tablero
       *[other] Tú, { $bots } bots y tu tablero
    }
table-duel = Duelo
    .detail = Dos personas
table-full = Completa
    .detail = Tú y { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    }
table-solo = Solitario
    .detail = Tú y la mazmorra

## Seats

setup-seats = ¿Quién juega?
setup-add-player = Añadir jugador
setup-seat-colour = El asiento { $number } es de color { $colour }. Cambiar de color
setup-change-colour = Cambiar de color
setup-your-name = Tu nombre
setup-seat-name = Nombre para el asiento { $number }
setup-seat-occupant = En el asiento { $number } juega
setup-seat-level = Nivel del bot del asiento { $number }
setup-remove-seat = Quitar el asiento { $number }
setup-choose-class = Elige una clase
setup-forge = Forjar una clase
    .detail = Cambia cualquier rasgo y busca su meta justa de oro
setup-shared-class = Más de un asiento juega con la clase { $class }. Se puede, pero quienes comparten clase compiten por las mismas salas.
occupant-here = Aquí
occupant-person = Persona
occupant-bot = Bot
occupant-easy = Fácil
occupant-normal = Normal
occupant-hard = Difícil

## The board

setup-board-standard = El tablero normal
setup-board-numbered = Tablero número { $number }
setup-board-from-workshop = Un tablero del taller
setup-board-picture = El tablero
setup-another-board = Otro
setup-use-standard = Tablero normal
setup-size = Tamaño
setup-size-standard = Normal
setup-size-quick = Rápido

## Options

setup-options = Forma de jugar
setup-own-dice = Dados propios
    .detail = Tira dados de verdad y toca lo que marquen
setup-new-cards = Cartas nuevas
    .detail = Más monstruos, trampas y tesoros mágicos
setup-ambush = Emboscadas
    .detail = Los jugadores pueden atacarse y robarse
setup-targets = Oro para ganar
setup-published-targets = Metas originales
    .detail = Las del juego y sus revistas, que favorecen mucho a algunas clases
setup-suggest = Ayuda para elegir destino
    .plans = Varios planes
    .on = Una jugada
    .off = Ninguna
setup-even-targets = Metas justas
    .detail = Ajustadas para que todas las clases tengan la misma probabilidad de ganar
setup-alone = En solitario
setup-clock-rounds = { $count ->
    [one] Tienes 1 ronda.
   *[other] Tienes { $count } rondas.
}
setup-share = Compartir estos ajustes

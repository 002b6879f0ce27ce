### The shared screen.

tv-full-screen = Pantalla completa
tv-press-for-sound = Haz clic para oír
tv-may-sleep = Desactiva el reposo en este dispositivo
tv-late = ¿Llegas tarde? Escanea esto.
tv-waiting = En espera: { $names }
tv-map = Todo el mapa
tv-in-play = El turno en juego
tv-ask-move = { $name }, haz tu jugada en tu teléfono.
tv-left = { $name } dejó la mesa. Cualquiera que juegue puede ceder su asiento a un bot.
tv-leaver = Se fue: { $name }
tv-stand-in = Bot por { $name }
tv-next-game = Cualquiera que juegue puede empezar la siguiente partida desde su teléfono.

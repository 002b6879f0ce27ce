## The draft of classes

draft-own-pick = { $name }, elige tu clase
draft-picking = { $name } está eligiendo clase
draft-done = Ya no falta nadie por elegir
draft-hopeless = Apenas puede ganar con estas cartas
draft-deal-own = Clase al azar
draft-deal = Clase al azar para { $name }

## Game night's lobby

night = Noche de juegos
night-scan = Escanea para unirte
night-nobody-yet = Apunta al código con la cámara de tu teléfono.
night-start-on-phone = Cuando no falte nadie, empieza la partida desde cualquier teléfono.
night-join = Unirme
night-share-phone = Quien no tenga teléfono puede compartir este.
night-their-name = Su nombre
night-add = Añadir
night-add-bot = Añadir un bot
night-remove = Quitar a { $name }
night-no-room = Espera un asiento
night-needs-rival = La partida necesita a otra persona o un bot.
night-next-game = Unirse a la próxima partida
night-lag = Sin conexión directa con este teléfono, la pantalla irá con retraso. Prueba con la misma red wifi en ambos.
    .screen = Sin conexión directa con cada teléfono, esta pantalla irá con retraso. Prueba con la misma red wifi en todos.
night-other-game = Mejor { $game }
night-no-screen = Jugar sin pantalla compartida
night-no-relays = No se ha podido cargar la lista de repetidores, así que ahora no pueden unirse teléfonos. Recarga la página o juega compartiendo este dispositivo.
night-setup = Este dispositivo es la pantalla compartida
    .text = Muestra la partida a toda la sala y no ocupa asiento. Se juega en los teléfonos.
night-screen-gone = Ya no hay pantalla compartida.
    .text = Cualquier dispositivo en el que nadie juegue puede abrir la invitación y sustituirla.
night-take-screen = Usar como pantalla compartida
    .question = Puede que otro dispositivo siga siendo la pantalla compartida. ¿Quieres sustituirlo?
home-live-called = La próxima partida está a punto de empezar.

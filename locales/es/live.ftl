## Live play

occupant-friend = En su teléfono
    .name = Alguien
setup-invite = Invita a tus amigos
address-relay-shape = una dirección que empiece por wss://
live-no-relays = No se pudo cargar la lista de repetidores, así que ahora no puedes invitar a nadie. Vuelve a intentarlo, o cambia esos asientos a «Persona» y envía la partida como enlace después de cada turno.
live-privacy-spares = Si falla la conexión o la partida se queda en silencio, también se usan los demás repetidores de la lista de este sitio.
live-privacy-direct = Los dispositivos de la mesa también intentan conectarse directamente, así que pueden conocer las direcciones de red de los demás.
live-privacy =
    Una partida en vivo envía los nombres y las jugadas, cifrados, a través de { $count ->
        [one] este repetidor: { $relays }. El repetidor ve tu dirección de internet, pero no puede leer los nombres ni las jugadas.
       *[other] estos repetidores: { $relays }. Los repetidores ven tu dirección de internet, pero no pueden leer los nombres ni las jugadas.
    } Quien tenga la invitación sí puede, y se confía en que no haga trampa con los dados.

## The connection

live-connecting = En espera
    .text = Conectando con los repetidores…
live-live = En vivo
    .text = En vivo. Todo está enviado.
    .delivered = En vivo. Los demás dispositivos tienen tu último cambio. Los repetidores lo recibirán en unos minutos.
live-sending = Enviando
    .text = En vivo. Falta que los repetidores confirmen tu último cambio: uno ocupado puede tardar minutos.
live-offline = Sin red
    .text = Sin conexión. { $cause } El juego sigue intentándolo.
live-offline-alert = { $cause } El juego sigue intentándolo, y la partida puede continuar por enlace.
live-no-answer = Ningún repetidor responde.
live-refused = Los repetidores rechazan los mensajes de esta partida o no los guardan.
live-send-link = Enviar enlace
live-table = Mesa en vivo
live-table-button = Mesa en vivo: { $state }
live-needs-relay = Un asiento solo puede cambiar de manos mientras haya conexión.
live-clock-wrong = Un repetidor rechaza los mensajes de este dispositivo porque su reloj está mal. Ajusta la fecha y la hora.
live-newer-release = Alguien de la mesa tiene una versión más reciente de Dungeon Race. Recarga la página para obtenerla.

## The invitation and the lobby

live-invitation-damaged = Esa invitación está incompleta o alterada. Pídela otra vez.
live-invitation-newer = Esa invitación es de una versión más reciente de Dungeon Race. Recarga la página para actualizar el juego.
live-choosing-relays = La invitación aparecerá aquí cuando hayan respondido los repetidores.
live-invite = Invita a tus amigos
    .text = Envía este mismo enlace a todos. Nadie tiene que seguir en línea: la partida espera a quien le toque.
live-invitation = La invitación
    .text = Envíasela a quien quiera mirar. No da a nadie un asiento ocupado.
lobby = ¿Quién ha llegado?
lobby-awaited =
    { $count ->
        [0] Ya no falta nadie. Empieza la partida.
        [one] Queda un asiento libre. La partida empezará cuando se ocupe.
       *[other] Quedan { $count } asientos libres. La partida empezará cuando se ocupen.
    }
lobby-not-found = Los repetidores no tienen esta partida ahora mismo. Aparecerá cuando la abra alguien más de la mesa.
lobby-seat = Asiento { $number }
lobby-join = Sentarme aquí
lobby-join-too = Jugarlo también aquí
lobby-free-seat = Liberar asiento
lobby-offline = { $cause } Puedes esperar a un repetidor, o empezar ya y enviar la partida como enlace después de cada turno.
lobby-play-by-link = Jugar por enlace

## Seats

live-seats = Asientos
live-seat-here = En este dispositivo
live-seat-elsewhere = En otro lugar
live-seat-bot = Bot
live-seat-stand-in = Un bot juega en su lugar
live-seat-left = Dejó la mesa
live-seat-asked = Pediste este asiento. Dile el número { $code } a alguien de la mesa, para que sepa que eres tú.
live-ask = Pedir este asiento
live-stop-asking = Dejar de pedirlo
live-asked = Alguien pide jugar como { $name } en otro dispositivo, que muestra el número { $code }.
live-allow = Permitir
live-refuse = Rechazar
live-seat-link = Cambiar de dispositivo
    .text = Abre este enlace en tu otro dispositivo, o escanea allí su código. Se lleva tu asiento y solo sirve una vez, así que no se lo envíes a nadie más.
    .spent = Ese enlace de asiento ya se usó, o el asiento cambió de manos. Consigue otro en el dispositivo que tiene el asiento, o pide el asiento.
live-seven-days = Safari, como todos los navegadores de iPhone y iPad, borra esta partida y olvida tu asiento si lo usas siete días sin visitar este sitio. Si eso pasa, abre la invitación y pide tu asiento.
live-give-to-bot = Ceder a un bot
live-take-back = Recuperarlo
live-move-here = Pasar a este dispositivo
live-leave = Dejar la mesa
    .which = Dejar la mesa de { $players } ({ $game })
    .question = ¿Quieres dejar esta mesa en vivo? Se avisará a los demás, que podrán ceder tu asiento a un bot. Conservarás tu copia como una partida normal.
    .lobby = ¿Quieres dejar esta mesa en vivo? Tu asiento quedará libre.
    .watching = ¿Quieres dejar de mirar? La partida se quitará de este dispositivo. Podrás volver con la invitación.
    .unseated = ¿Quieres dejar esta mesa en vivo? Podrás volver con la invitación.
    .screen = ¿Quieres dejar esta mesa en vivo? Los teléfonos mostrarán toda la partida. Con la invitación, este dispositivo u otro podrá ser la pantalla compartida.
live-watching = Estás mirando
    .night = Con el botón «En vivo» puedes unirte a la próxima partida o pedir un asiento en esta, como el de un bot.
    .joined = Tienes asiento en la próxima partida. Se abrirá aquí cuando empiece.
    .no-room = Te has unido, pero la próxima partida está llena. Tendrás asiento si alguien se va.
    .text = Todos los asientos están ocupados. Si uno es tuyo, pídelo con el botón «En vivo».
    .claim = Tu copia de seguridad tenía un asiento aquí. Pásalo a este dispositivo con el botón «En vivo».

## What happened

live-seat-taken = { $name } ocupó ese asiento al mismo tiempo, así que tienes el asiento { $number }.
live-last-seat-taken = { $name } ocupó el último asiento al mismo tiempo, así que te toca mirar.
live-seat-moved = { $name } juega ahora en otro dispositivo.
live-seat-arrived = { $name } juega ahora en este dispositivo.
live-seat-freed = Quien te invitó liberó tu asiento.
live-seat-refused = No te dieron el asiento de { $name }.
live-left = { $name } dejó la mesa.
live-bot-seated = Ahora un bot juega como { $name }.
live-given-to-bot = Un bot sustituye a { $name }, que puede recuperar su asiento con el botón «En vivo».
live-taken-back = { $name } vuelve y releva al bot.
live-clash = Dos dispositivos dieron pasos distintos a la vez. En todos vale la partida que iba más avanzada.
live-clash-kept = Dos dispositivos dieron pasos distintos a la vez. En todos vale la partida que iba más avanzada. La otra queda en Inicio, como partida aparte.
live-rematch-begun = Empezó una revancha.
live-join-rematch = Unirme a la revancha

## Whose turn it is

live-waiting = Esperando…
live-waiting-for = Esperando a { $name }.
live-tab-your-turn = ¡Te toca! { $title }
live-notification = Te toca
    .text = { $game } te espera.
live-notify = Avisarme cuando me toque
    .detail = Mientras esta página esté abierta en segundo plano
    .refused = Este navegador no permite notificaciones de este sitio.
home-live = Partidas en vivo
home-live-lobby = Esperando a tus amigos.
home-live-asked = Alguien pide un asiento.
home-live-claim = Tu copia de seguridad tenía un asiento aquí.
home-live-over = Terminada.
home-live-own = { $name }, te toca.
home-live-stand-in = Un bot juega por ti.
home-live-left-alone = No ha pasado nada en 30 días. Ábrela para buscar novedades.
home-live-open = Abrir

## Reactions

live-react = Enviar una reacción
live-reaction = { $name }: { $reaction }
reaction-well-played = ¡Bien jugado!
reaction-laugh = ¡Ja, ja!
reaction-oh-no = ¡Ay, no!
reaction-good-luck = ¡Suerte!
reaction-back-soon = Ya vuelvo
reaction-good-game = ¡Buena partida!

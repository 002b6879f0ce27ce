## The Race's rules

race-rule-start = La Sala del Mago
    .text = Elige un color. Todos empiezan aquí, en el fondo de la mazmorra.
    .ruling = Cada ficha tiene su propia baldosa en la sala.
race-rule-first-turn = Quién empieza
    .text = Todos tiran una vez. Empieza quien saque más, y se sigue en el sentido del reloj.
    .ruling = Quienes empaten con la tirada más alta tiran otra vez.
race-rule-moving = Cómo moverse
    .text = Tira el dado y avanza hacia la Salida las casillas que marque. La primera es la escalera curva.
    .ruling = Cuenta también las casillas ocupadas por otras fichas.
race-rule-sharing = Una ficha por casilla
    .text = Si caes sobre otra ficha, salta a la siguiente casilla libre.
    .ruling = Solo cuenta la casilla en la que acabas. Si la Salida está ocupada, saltas por la puerta y ganas.
race-rule-steps = Escaleras
    .text = Suben al siguiente nivel. Cada escalera es una sola casilla.
race-rule-exit = La Salida
    .text = Gana quien primero deje atrás la casilla de la Salida, con cualquier tirada. No basta con caer en ella.
    .ruling = La partida termina al instante, y los demás se clasifican según lo lejos que llegaron.
race-rule-chest = Cofre del tesoro
    .text = Repites turno.
    .ruling = Cada cofre da un turno, aunque encuentres varios seguidos.
race-rule-pit = Foso
    .text = Tira el dado del foso. Con piedra, pasas a la primera casilla libre. Con foso, bajas un nivel por el tobogán.
    .ruling = El tobogán acaba justo al otro lado de la pared, o en la siguiente casilla libre.
race-rule-slime = Baba
    .text = ¡Te atascas! En tu próximo turno solo avanzas una casilla.
    .ruling = No tiras el dado. Si en esa casilla hay un cofre, tiras como siempre en el turno extra.
race-rule-door = Puerta secreta
    .text = Tira el dado de la puerta: si sale abierta, pasa. Las de tu izquierda suben y las de tu derecha bajan.
    .ruling = Tú decides si la pruebas, con un intento cada vez que caes ahí. No puedes probar la puerta que acabas de cruzar.
race-rule-head-start = Ventaja
    .text = Se puede empezar unas casillas más adelante. La casilla en la que se empieza no tiene efecto.
race-rule-play-on = Seguir jugando
    .text = Gana quien sale primero. Los demás siguen hasta que todos hayan escapado.

## The rules page

race-guide-title = Cómo se juega
race-guide-credit = Las reglas son de Peter Vodden, de su juego «Dungeon Race». El tablero, las caras de los dados y lo marcado como criterio son nuestros. En el tablero normal, el dado del foso muestra un foso en { $pits } de sus seis caras, y el de la puerta, una puerta abierta en { $doors }.
race-guide-ruling = Nuestro criterio:
race-guide-house-rules = Nuestras opciones para los más pequeños
race-key-ahead = Describir las seis casillas siguientes
    .key = N

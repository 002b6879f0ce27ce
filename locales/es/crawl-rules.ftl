### The Crawl's rules.

## Topics

topic-goal = El objetivo
topic-moving = Cómo moverse
topic-rooms = Salas
topic-chambers = Cámaras
topic-fighting = Combates
topic-losing = Perder un combate
topic-doors = Puertas secretas
topic-prizes = Tesoros
topic-supplies = Hechizos, proyectiles y canciones
topic-ambush = Emboscadas

rule-topic-goal = Vence monstruos, llévate sus tesoros y vuelve a la Entrada antes que nadie con la meta de oro de tu clase. Empieza quien saque más con dos dados.
    .ruling = Si antes se vacía la mazmorra o termina la ronda { $round }, gana quien tenga el mayor porcentaje de su meta.
rule-topic-moving = Toca una casilla iluminada para ir allí, o una lejana para ver el camino. Mantenla pulsada o haz clic derecho para saber qué es.
    .ruling = Las puertas, los hechizos y los vistazos requieren una casilla en la que puedas detenerte.
rule-topic-rooms = Cada una esconde un tesoro y un monstruo, que pone fin a tu movimiento. Cuanto más bajas, más riqueza y más peligro.
    .ruling = A todos los niveles se llega sin puertas secretas. Si un mazo de monstruos se agota, se repone.
rule-topic-chambers = Cada una tiene tres cartas de monstruo y ningún tesoro. La Gran Galería siempre es segura. Los peones pueden cruzarse en cualquier lugar, pero solo se detienen juntos en una cámara o en la Entrada.
    .ruling = Se descubre una carta por turno, y una trampa cuenta como una de las tres.
rule-topic-fighting = Iguala o supera con dos dados el número de tu clase para matar al monstruo y llevarte todo lo que vigila.
    .ruling = Una raya cuenta como { $dash }. Ese número se puede alcanzar con un proyectil o con Parálisis, pero no con Bola de fuego ni con Rayo.
rule-topic-losing = Si fallas, tira en la tabla de derrota. Tú eliges qué tesoro sueltas, y al retroceder vuelves sobre tus pasos. El monstruo queda boca arriba, encima de lo que sueltes.
    .ruling = La retirada se detiene ante un peón o un monstruo. Quien muere lo suelta todo, pierde un turno y vuelve a empezar en la Entrada con la misma clase, con hechizos nuevos y sin puertas conocidas.
rule-topic-doors = Detente junto a una cerradura sin agotar tu movimiento y tira un dado. Si la puerta se abre, queda abierta para ti para siempre. Si no, tu movimiento termina.
rule-topic-prizes = Todos los tesoros cuentan para tu meta, también los mágicos. Si nada vigila uno, termina allí tu movimiento para recogerlo.
    .ruling = Las cartas de todos están a la vista.
rule-topic-supplies = Son tus recursos: puedes gastar uno por turno. Cada turno entero de descanso en la Entrada te devuelve uno.
    .ruling = Empiezas con todos, en la combinación que elijas. El que lances contra una trampa se pierde.
rule-topic-ambush = Si la mesa las permite: termina tu movimiento junto a un rival, sin haberte topado con un monstruo, y ataca por sorpresa. Si aciertas, tu rival tira en la tabla de derrota y te llevas lo que suelte. Si tu golpe cuerpo a cuerpo no le hace nada, contraataca una vez.
    .ruling = Todo el procedimiento es nuestro. No hay emboscadas en la Entrada, la Gran Galería, las jaulas ni las casillas con monstruo, y la víctima queda a salvo durante { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.

## Traps

rule-trap-cage = Tira un dado y pierde tantos turnos como marque. Después, llévate el tesoro.
    .ruling = También atrapa al Clérigo.
rule-trap-slide = Llévate el tesoro, cae a la cámara que elijas un nivel más abajo y lucha sin hechizos contra lo que haya.
rule-trap-fireball = Tira en la tabla de derrota. El Bardo solo lo hace si antes saca 8 o más con dos dados.
    .ruling = Lo que sueltes queda junto al tesoro, sin vigilancia.
rule-trap-anti-magic = Pierdes para siempre tus hechizos, canciones y tesoros mágicos. Después, llévate el tesoro.

## Spells, missiles and songs

rule-supply-fire-ball = Lánzala desde la casilla vecina, sin haber agotado tu movimiento, contra el número de Bola de fuego de la carta. Si matas al monstruo, entras y te llevas el tesoro. Si fallas, no pasa nada.
rule-supply-lightning = Como la Bola de fuego, pero con su propio número en cada carta.
rule-supply-teleport = Salta de una cámara a otra, a un nivel de distancia como mucho. Tu movimiento termina y luchas sin hechizos contra lo que haya.
rule-supply-hold = +{ $bonus } a tu ataque, además de la espada. Lánzala antes de descubrir la carta. { $earlier ->
        [yes] Esta partida empezó con una regla anterior: si fallas, tiras igualmente en la tabla de derrota.
       *[no] Si fallas, el monstruo no puede contraatacar: te quedas donde estás y no tiras en la tabla de derrota.
    }
rule-supply-transference = Salta de una cámara a otra, a un nivel de distancia como mucho. Tu movimiento termina y luchas sin hechizos contra lo que haya.
rule-supply-missile = Lánzalo con +{ $bonus } desde la casilla vecina, sin haber agotado tu movimiento. Si fallas, no pasa nada.
    .ruling = La espada no le suma nada.
rule-supply-combat-song = Por esta vez, luchas como Superhéroe.
    .ruling = Las canciones se usan después de ver al monstruo.
rule-supply-entrancement = Pon fin a un combate o a una emboscada sin daño, pero sin tesoro.

## Magic prizes

rule-prize-magic-sword = +1 cuerpo a cuerpo; solo cuenta tu mejor espada. Quien la encuentra tira dos dados, y con una tirada alta pasa a ser +2: { $first } en el nivel 1, { $second } en el 2, { $fourth } en el 4 y { $sixth } en el 6.
    .ruling = Para el Mago solo vale como oro.
rule-prize-secret-door-card = Las puertas secretas se te abren sin tirar el dado.
rule-prize-esp-medallion = Desde la casilla vecina, mira en secreto un monstruo que esté boca abajo. Luego entra, lanza un hechizo o termina tu turno.
rule-prize-crystal-ball = Gasta un turno para mirar en secreto el monstruo y el tesoro de cualquier sala.
    .ruling = No sirve desde una casilla con monstruo.
rule-prize-boots-of-speed = Avanza hasta { $moves ->
    [one] { $moves } casilla
   *[other] { $moves } casillas
}.
rule-prize-magic-armor = En la tabla de derrota, suma uno si sacas de 2 a 6, y resta uno si sacas 8, 9, 10 o 12.
    .ruling = Las reglas de tu clase se aplican al nuevo número.

## Classes

rule-class-elf = Nadie abre mejor las puertas secretas. Una buena clase para empezar.
rule-class-hero = Lucha bien y no tiene reglas especiales. Una buena clase para empezar.
rule-class-superhero = La clase más fuerte cuerpo a cuerpo.
rule-class-wizard = Débil cuerpo a cuerpo, pero mata sin riesgo desde la puerta y se teletransporta. No puede usar espadas.
rule-class-dwarf = Atraviesa todas las trampas sin un rasguño.
rule-class-cleric = Lucha como Superhéroe contra muertos vivientes y malvados. Una herida grave solo le cuesta retroceder 1, un tesoro y un turno. Ni las demás retiradas ni la muerte le cuestan turnos.
rule-class-hobbit = Lanza proyectiles desde la puerta e ignora las trampas, pero usa el número más difícil entre el de Héroe y el de Elfo, y con un 11 retrocede 1 y suelta un tesoro.
rule-class-thief = El sigilo da +{ $bonus } y en la tabla de derrota solo hace daño el 2, salvo que atacara a ese monstruo el turno anterior. Con un total de 12 o más, bonos incluidos, roba el tesoro y tiene { $moves ->
    [one] { $moves } casilla
   *[other] { $moves } casillas
} más para huir. Ignora todas las trampas menos los toboganes.
    .ruling = El monstruo al que robas se queda donde está.
rule-class-monk = Sin espada golpea dos veces, y avanza { $moves } más si mata con el primer golpe. Una herida grave solo le cuesta retroceder 1, un tesoro y un turno. Ni las demás retiradas ni la muerte le cuestan turnos. Ignora todas las trampas menos los toboganes. Nunca se lleva la armadura mágica ni tesoros de más de { $gold }.
rule-class-bard = Canta para luchar como Superhéroe o para librarse de un combate. Recupera una canción descansando en cualquier lugar. La Bola de fuego y la Llamarada necesitan 8 o más, y la Parálisis no le hace nada.

## A class's figures

figures-levels = Rinde más en los niveles { $shallowest } a { $deepest }.
figures-one-column = Avanza { $moves }, usa los números de { $column } y abre puertas secretas con { $door ->
    [1] un 1
   *[other] { $door } o menos
}.
figures-two-columns = Avanza { $moves }, usa los números de { $column } o de { $other } y abre puertas secretas con { $door ->
    [1] un 1
   *[other] { $door } o menos
}.
figures-supplies = { $rolls ->
    [yes] Lleva { $limit } más lo que marque un dado: { $kinds }.
   *[no] Lleva { $limit }: { $kinds }.
}
figures-peaceful = Nunca tiende emboscadas.
figures-target = Necesita { $gold } de oro
figures-record = { $quick ->
    [yes] Gana el { $percent } % de las partidas de cuatro bots en el mapa normal
   *[no] Gana el { $percent } % de las partidas de cuatro bots
}

## The guide

crawl-guide = Cómo se juega
    .text = La Expedición se basa en el juego de mesa que David Megarry creó en 1975, con las clases y cartas que añadieron Gary Gygax y Jon Pickens. El mapa y lo marcado como criterio son nuestros.
crawl-guide-losing = La tabla de derrota
    .text = Esta es la del Héroe. En cada combate verás la tuya.
crawl-guide-ambush = La tabla de emboscadas
    .text = Lo que deben sumar dos dados y los bonos para alcanzar a un rival. Busca la fila de quien ataca y la columna de su rival. Quien embosca cuerpo a cuerpo tiene +1 por sorpresa; el contraataque, no.
    .striker = Atacante
    .classes = Enano, Hobbit y Monje cuentan como Elfo; Ladrón y Bardo, como Héroe; y Clérigo, como Superhéroe. Las espadas, los proyectiles y las canciones funcionan igual que con los monstruos, pero el sigilo y el robo no. Contra el Bardo, la Parálisis no hace nada y los hechizos necesitan { $ward }.
crawl-guide-classes = Clases
crawl-guide-traps = Trampas
crawl-guide-bestiary = Bestiario
    .text = Lo mínimo que deben sumar dos dados y los bonos. { $amended ->
        [yes] Esta partida se juega con cartas modificadas.
       *[no] Los números y niveles de las cartas nuevas son nuestros.
    }
crawl-guide-ruling = Nuestro criterio:
crawl-guide-target = Necesita { $gold }.
crawl-guide-worth = { $gold } de oro.
card-levels = { $count ->
    [0] En ningún nivel.
    [one] En el nivel { $levels }.
   *[other] En los niveles { $levels }.
}
card-is-new = Carta nueva.
card-is-unholy = Muerto viviente o malvado.

## The lesson

lesson-first-room = Las casillas iluminadas están a tu alcance. Toca una para ir allí y busca una sala con una carta boca abajo. El botón dorado conoce el camino.
    .title = 1 de 5: moverse.
lesson-first-fight = Cada monstruo tiene un número para tu clase. Iguálalo o supéralo con dos dados y su tesoro será tuyo.
    .title = 2 de 5: luchar.
lesson-door = ¡Su oro es tuyo! Las cerraduras señalan atajos. Detente junto a una sin agotar tu movimiento y saca un número bajo para abrirla.
    .title = 3 de 5: puertas secretas.
lesson-second-room = Necesitas más oro, así que busca otra sala. Toca una lejana para ver el camino.
    .title = Esa puerta ya es tuya para siempre.
lesson-second-fight = La tabla muestra lo que puede costarte fallar. ¡Tira!
    .title = 4 de 5: otro combate.
lesson-losing = Si fallas, tiras en la tabla de derrota. Lo más habitual es retroceder y soltar un tesoro.
    .title = 4 de 5: perder.
lesson-revenge = El monstruo queda boca arriba, encima de lo que soltaste. Véncelo y llévatelo todo.
    .title = Aún no hay nada perdido.
lesson-home = ¡Alcanzaste tu meta! Vuelve a la Entrada para ganar.
    .title = 5 de 5: el regreso.
lesson-done = Las metas de verdad son más altas, y las salas más profundas dan más oro.
    .title = Ya conoces la Expedición.

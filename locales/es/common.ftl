### Neutral Spanish. The player is "tú", and nothing agrees with a player's gender.
### A no-break space stands before each %.
###
### Glossary
### the Race: la Carrera · the Crawl: la Expedición · dungeon: mazmorra · daily: reto diario
### a game played: partida · seat: asiento · place: puesto · turn: turno · round: ronda
### step: paso · move: jugada · space: casilla · token: ficha · pawn: peón · to roll: tirar, sacar
### Start: la Entrada · Exit: la Salida · Home: Inicio · room: sala · chamber: cámara
### pit: foso · slime: baba · slide: tobogán · chest: cofre · head start: ventaja
### prize: tesoro · target: meta · supplies: recursos · spell: hechizo · missile: proyectil
### by hand: cuerpo a cuerpo · losing table: tabla de derrota · retreat: retirada, retroceder
### Fire Ball (spell): Bola de fuego · Fireball (trap): Llamarada · Hold: Parálisis
### look: vistazo · ruling: criterio · hint: pista · tip: consejo · par: marca · best: récord
### link: enlace · live: en vivo · relay: repetidor · backup: copia de seguridad · shelf: estante

## Numbers and times

number = { $number }
percent = { $number } %
ordinal = { $place }.º
date = { $day }/{ $month }/{ $year }
ago-moments = hace un momento

## Names

site-name = Dungeon Race
tab-title = { $screen } · Dungeon Race
game-race = La Carrera
game-crawl = La Expedición

## Buttons

home = Inicio
close = Cerrar
dismiss = Descartar
undo = Deshacer
reload = Recargar

## Faces of the dice

face-stone = Piedra
face-pit = Foso
face-closed = Cerrada
face-open = Abierta

## Speeds

speed = Velocidad
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Máxima

## Sharing

share = Compartir
share-link = Enlace
share-copy-link = Copiar enlace
share-copy-result = Copiar resultado
share-copied = Copiado.
share-by-hand = Este navegador no pudo enviarlo. Selecciona el texto y cópialo a mano.
    .label = Texto para copiar
share-qr = Código QR
    .picture = Código QR del enlace
    .too-long = Este enlace es demasiado largo para un código QR. Cópialo o compártelo.
share-reach =
    .device = Este enlace solo se abre en este equipo, así que nadie más puede usarlo. Para jugar con amigos de tu red, inicia el juego con «cargo xtask play --lan».
    .network = Este enlace solo se abre en dispositivos que estén en tu red.

## Alerts

storage-blocked = { $games ->
    [0] Las partidas no se guardan: este navegador bloquea el almacenamiento. Aun así, puedes jugar.
    [one] Tu partida no está guardada: este navegador bloquea el almacenamiento. Puedes seguir jugando.
   *[other] Hay { $games } partidas sin guardar: este navegador bloquea el almacenamiento. Puedes seguir jugando.
}
storage-full = { $games ->
    [0] Tus últimos cambios no están guardados: este navegador no tiene más espacio.
    [one] Tu partida no está guardada: este navegador no tiene más espacio.
   *[other] Hay { $games } partidas sin guardar: este navegador no tiene más espacio.
} Para liberarlo, borra partidas antiguas en Inicio.
storage-download = Descargar la partida
no-such-page = No hay ninguna página en «{ $address }». Puede que el enlace esté incompleto o mal escrito.
site-outdated = Hay una nueva versión del juego. Recarga la página y vuelve a intentarlo.

## After a crash

crash-title = La mazmorra se vino abajo
crash-text = Algo falló en el juego. Recarga la página para seguir desde el último paso guardado.
crash-report = Para informar del error: { $report }
crash-download = Descargar la partida guardada

## Languages

language = Idioma
language-not-loaded = No se pudo descargar ese idioma. Revisa tu conexión y vuelve a intentarlo.

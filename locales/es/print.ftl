## Print and play

print-title = Imprimir y jugar
print-intro = Dos páginas, en A4 o carta. Recorta las fichas y los dados, dóblalos por las líneas discontinuas y pega las pestañas. Queda mejor en papel grueso.
print-ink = Tinta
print-ink-colour = Color
print-ink-outline = Solo líneas
print-button = Imprimir

## On the paper

print-rule-title = { $title }.
print-credit = Dungeon Race es un diseño de Peter Vodden. El tablero y los criterios en cursiva son nuestros.
print-cut-outs = Fichas y dados para recortar
print-assembly = Corta por las líneas continuas y dobla por las discontinuas. Pega las pestañas por dentro de los dados y une por debajo los extremos de cada ficha.

## The Crawl's print and play

paper-intro = La Expedición en A4 o carta. También necesitas dos dados, un lápiz y monedas o legumbres como marcadores. Queda mejor en papel grueso.
paper-change = Cambiar el mapa, las cartas o las opciones
paper-parts = Qué imprimir
paper-part-all = Todo
paper-part-map = Mapa
paper-part-cards = Cartas
paper-part-rules = Reglas y clases
paper-part-changed = Solo las cartas cambiadas
paper-new-cards = Imprimir también las cartas de las revistas, si faltan en tu caja
paper-sides =
    .some = Imprime en vertical, a tamaño real: las páginas de la 1 a la { $last }, a doble cara y girando por el borde largo; el resto, a una cara.
    .both = Imprime en vertical, a tamaño real y a doble cara, girando por el borde largo.
    .one = Imprime en vertical, a tamaño real y a una cara.
paper-nothing = No hay cartas cambiadas ni añadidas, así que no hay nada que imprimir.
paper-take-out = Saca estas cartas de tu caja: { $cards }.
paper-copies = { $count } × { $card } del nivel { $level }

## On the Crawl's pages

paper-fronts = Cartas, hoja { $number }. Corta por las líneas rectas grises.
paper-backs = Los dorsos de la hoja { $number }.
paper-back-monster = Monstruo
paper-back-prize = Tesoro
paper-tile = Mapa: fila { $row }, columna { $column }. Corta por arriba y por la izquierda, y pégala sobre los márgenes de sus vecinas.
paper-classes = Recorta la tira de cada peón, dóblala por las líneas discontinuas y pega sus extremos por debajo.
paper-setup = Preparación
    .text = Baraja los monstruos de cada nivel, y aparte sus tesoros. Pon boca abajo en cada sala un tesoro de su nivel, y un marcador en cada círculo punteado. Elige una clase, pon tu peón en la Entrada y anota tus recursos y, después, las puertas que abras.
paper-turn = Un turno
    .text = Avanza sin dados, como mucho lo que indique tu clase. Cada losa, escalera, sala o cámara es una casilla, y las puertas no cuestan nada. Luego lucha, una vez, contra lo que haya. Si empiezas con un monstruo, puedes irte o quedarte a luchar.
paper-meeting = Robar un monstruo
    .text = En una sala con el tesoro boca abajo o una cámara con marcador, roba un monstruo de ese nivel si aún no hay ninguno. Descubre el tesoro al llevártelo y quita un marcador por cada carta robada. Si un mazo se agota, baraja sus descartes.
paper-wound = Un 3 o un 12 es una herida grave. Tu clase puede cambiar estos resultados.
paper-credit = Según el juego de David Megarry de 1975, con clases y cartas de Gary Gygax y Jon Pickens. El mapa, los números estándar de los monstruos nuevos y los criterios en cursiva son nuestros. Imágenes: game-icons.net, CC BY 3.0, de los artistas citados en los créditos de la aplicación.

### The bestiary, where players amend the cards.

bestiary-title = El bestiario
# $reason is a whole sentence.
bestiary-unreadable = No se puede jugar con el mazo de este enlace. { $reason }
bestiary-intro = No encontramos los números de los monstruos de las revistas, así que los marcados con «Nuestro» son inventados. Si tienes los auténticos, ponlos.
bestiary-share = Envíaselo a alguien
bestiary-play = Jugar con él

## The cards of a level

bestiary-level = Nivel
bestiary-monsters = Monstruos
bestiary-left-out = En ningún nivel
bestiary-add = Añadir un monstruo
bestiary-new-monster = { $number ->
    [1] Monstruo nuevo
   *[other] Monstruo nuevo { $number }
}
bestiary-change = Cambiar: { $card }
bestiary-source-published = Original
bestiary-source-ours = Nuestro
bestiary-source-amended = Cambiado

## One card

bestiary-editor = Cambiar una carta
bestiary-name = Nombre
bestiary-needs = La tirada que lo vence
    .detail = De 2 a 12. Un guion, o 13, es más de lo que sacan dos dados.
bestiary-chances = Probabilidad al primer intento
bestiary-choose-picture = Elegir un dibujo
bestiary-unholy = No muerto o malvado
    .detail = Un Clérigo lo combate como Superhéroe
bestiary-copies = Copias en cada nivel
    .detail = Las cantidades estándar son nuestras.
    .on = Copias en el nivel { $level }
bestiary-published-gold = En el original vale { $gold } de oro.
bestiary-put-back = Volver a la carta estándar
bestiary-remove = Quitar este monstruo
bestiary-done = Hecho
bestiary-wrong =
    .need = { $card }, { $column }: escribe un número de 2 a 12, o un guion.
    .copies = Las copias son un número entero de 0 a { $most }.
    .gold = El oro de un tesoro es un número entero de { $least } a { $most }.

## The table of numbers

bestiary-table = Escribir los números
    .detail = Las columnas siguen el orden de la revista.
    .magazines = De las revistas
    .box = De la caja
    .added = Añadidos
bestiary-cell = { $card }, { $column }

## The whole deck

bestiary-this-deck = Este mazo
bestiary-unchanged = No hay ninguna carta cambiada.
bestiary-changed = Cambios: { $cards }.
bestiary-more-cards = { $count ->
    [one] { $count } carta más
   *[other] { $count } cartas más
}
bestiary-start-again = Empezar un mazo nuevo
bestiary-drop-targets = Descartar las metas ajustadas
bestiary-hopeless = Con estas cartas hay poca o ninguna forma de ganar para: { $classes }. Los monstruos que se pueden vencer guardan muy poco oro.

## Retuning the targets

bestiary-retune = Ajustar las metas
bestiary-as-standard = Estas cartas se juegan igual que las estándar.
    .detail = Elige una carta para cambiarla.
bestiary-untuned = Las metas no están ajustadas a estas cartas.
    .detail = Los bots pueden hallar el oro que da a todas las clases la misma probabilidad.
bestiary-rough = Partidas hasta ahora: { $games }. Estas cifras aún son demasiado imprecisas para guardarlas.
bestiary-sharpening = Partidas hasta ahora: { $games }. Puedes parar y quedarte con estas cifras, pero aún se están afinando.
bestiary-tuned = Las metas están ajustadas a estas cartas.
    .detail = Se descartan si cambia cómo se juega una carta.
    .early = Paraste antes del final, así que son menos exactas. Partidas jugadas: { $games }.
    .uneven = Ninguna meta es justa para: { $classes }.
bestiary-try-again = Vuelve a intentarlo o escribe la meta de cada asiento al preparar la partida.

## The shelf

bestiary-shelf =
    .name = Nombre del mazo
    .usual-name = Mi mazo
    .empty = Aquí quedan los mazos que guardes. Podrás elegirlos al preparar una partida.
    .nothing = Estas son las cartas estándar. Cambia alguna y luego guarda.
    .not-saved = El mazo no está guardado: el almacenamiento de este navegador está lleno o bloqueado. Conserva su enlace.
    .set-aside = El mazo que estabas haciendo está en tu estante como «{ $name }».
    .unreadable = No se puede abrir «{ $name }». { $reason }

## A deck on other screens

home-bestiary = Bestiario
address-bad-deck = No se puede jugar con su mazo. { $reason }
setup-deck = Mazo
    .standard = Cartas estándar
    .brought = Del enlace
    .amend = Cambiar las cartas
    .tuned = Las metas de oro son las ajustadas a este mazo, salvo que una clase tenga la suya
    .untuned = Ajustadas a las cartas estándar, no a este mazo. Puedes reajustarlas en el bestiario
fame-other-cards = { $game }, con { $deck }
fame-deck = el mazo «{ $name }»
    .unnamed = el mazo n.º { $number }

## The pictures that no standard monster wears, for those who cannot see them

bestiary-picture-40 = Minotauro
bestiary-picture-41 = Hidra
bestiary-picture-42 = Medusa
bestiary-picture-43 = Cíclope
bestiary-picture-44 = Centauro
bestiary-picture-45 = Grifo
bestiary-picture-46 = Cofre mordedor
bestiary-picture-47 = Fantasma
bestiary-picture-48 = Diablillo
bestiary-picture-49 = Gnomo
bestiary-picture-50 = Yeti
bestiary-picture-51 = Gólem de hielo
bestiary-picture-52 = Árbol furioso
bestiary-picture-53 = Planta carnívora
bestiary-picture-54 = Murciélago
bestiary-picture-55 = Escorpión
bestiary-picture-56 = Caracol con púas
bestiary-picture-57 = Calamar
bestiary-picture-58 = Cangrejo
bestiary-picture-59 = Tiburón
bestiary-picture-60 = Monstruo pez
bestiary-picture-61 = Tiranosaurio
bestiary-picture-62 = Triceratops
bestiary-picture-63 = Jabalí
bestiary-picture-64 = Gorila
bestiary-picture-65 = Tigre
bestiary-picture-66 = Gallina
bestiary-picture-67 = Ojo con tallo
bestiary-picture-68 = Bruto con colmillos
bestiary-picture-69 = Sapo con dientes
bestiary-picture-70 = Avispa
bestiary-picture-71 = Robot

plan-cannot-start = Esa partida no puede empezar: { $cause }.

player-unnamed = Persona { $number }

## Colours

colour-red = rojo
colour-green = verde
colour-blue = azul
colour-yellow = amarillo
colour-purple = morado
colour-orange = naranja
colour-teal = turquesa
colour-pink = rosa
colour-brown = marrón
colour-black = negro

## What is wrong with an address

address-expected = En { $name }, «{ $value }» debería ser { $allowed }.
address-whole-number = un número entero de hasta 19 cifras
address-seat-shape = una clase, dos puntos y un jugador, como en elf:human
address-seat-count = { $game } tiene de { $fewest } a { $most ->
    [one] { $most } asiento
   *[other] { $most } asientos
}, y la dirección pide { $count }.
address-bad-class = En seats, no se puede jugar con «{ $value }». { $reason }
address-solo-seats = Con el ajuste «solo», la mesa debería tener un asiento, y la dirección pide { $count }.
address-series-alone = Para series, la mesa debe tener rivales, y la dirección pide una partida en solitario.
address-head-starts = En ahead, «{ $value }» debería ser un número de casillas por asiento, como en 8,0,0.
address-characters = En characters, «{ $value }» debería ser, para cada asiento, { $allowed }.
address-bad-head-starts = En ahead, { $cause }.
address-unknown-setting = No hay ningún ajuste llamado «{ $name }».
address-bad-layout = No se puede usar el tablero de layout: { $cause }.
address-layout-of-race = No se puede usar el tablero de layout: solo la Carrera tiene taller.

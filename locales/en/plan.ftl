plan-cannot-start = That game cannot start: { $cause }.

player-unnamed = Player { $number }

## The tokens' colours

colour-red = red
colour-green = green
colour-blue = blue
colour-yellow = yellow
colour-purple = purple
colour-orange = orange
colour-teal = teal
colour-pink = pink
colour-brown = brown
colour-black = black

## What is wrong with a setup address. Its parameters and their values are the same in every language.

address-expected = For { $name }, “{ $value }” should be { $allowed }.
address-whole-number = a whole number of up to 19 digits
address-seat-shape = a class, a colon and a player, as in elf:human
address-seat-count = { $game } has { $fewest } to { $most ->
    [one] { $most } seat
   *[other] { $most } seats
}, and the address asks for { $count }.
# $reason is a whole sentence.
address-bad-class = For seats, “{ $value }” cannot be played. { $reason }
address-solo-seats = For solo, the table should have one seat, and the address asks for { $count }.
address-series-alone = For series, the table should have rivals, and the address asks for a solo game.
address-head-starts = For ahead, “{ $value }” should be a number of spaces for each seat, as in 8,0,0.
address-characters = For characters, “{ $value }” should be, for each seat, { $allowed }.
address-bad-head-starts = For ahead, { $cause }.
address-unknown-setting = There is no setting called “{ $name }”.
address-bad-layout = Its layout cannot be used: { $cause }.
address-layout-of-race = Its layout cannot be used: only the Race has a workshop.

plan-cannot-start = Impossible de lancer cette partie : { $cause }.

player-unnamed = Personne { $number }

## The tokens' colours

colour-red = rouge
colour-green = vert
colour-blue = bleu
colour-yellow = jaune
colour-purple = violet
colour-orange = orange
colour-teal = turquoise
colour-pink = rose
colour-brown = marron
colour-black = noir

## What is wrong with a setup address

address-expected = Pour { $name }, au lieu de « { $value } », il faut { $allowed }.
address-whole-number = un nombre entier de 19 chiffres au plus
address-seat-shape = une classe, un deux-points et un joueur, comme dans elf:human
address-seat-count = { $game } compte de { $fewest } à { $most ->
    [one] { $most } place
   *[other] { $most } places
}, mais l’adresse en demande { $count }.
address-bad-class = Pour seats, « { $value } » est injouable. { $reason }
address-solo-seats = Pour solo, il faut une seule place, mais l’adresse en demande { $count }.
address-series-alone = Pour series, il faut des adversaires, et l’adresse demande une partie en solo.
address-head-starts = Pour ahead, au lieu de « { $value } », il faut un nombre de cases par place, comme dans 8,0,0.
address-characters = Pour characters, au lieu de « { $value } », il faut à chaque place { $allowed }.
address-bad-head-starts = Pour ahead, { $cause }.
address-unknown-setting = Aucun réglage ne s’appelle « { $name } ».
address-bad-layout = Son paramètre layout est inutilisable : { $cause }.
address-layout-of-race = Son paramètre layout est inutilisable : seule la Course a un atelier.

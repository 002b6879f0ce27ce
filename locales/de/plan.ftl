plan-cannot-start = Diese Partie kann nicht beginnen: { $cause }.

player-unnamed = Person { $number }

## The tokens' colours

colour-red = Rot
colour-green = Grün
colour-blue = Blau
colour-yellow = Gelb
colour-purple = Lila
colour-orange = Orange
colour-teal = Türkis
colour-pink = Rosa
colour-brown = Braun
colour-black = Schwarz

## What is wrong with a setup address

address-expected = Bei { $name } passt „{ $value }“ nicht. Erlaubt ist: { $allowed }.
address-whole-number = eine ganze Zahl mit bis zu 19 Ziffern
address-seat-shape = Klasse, Doppelpunkt und Besetzung, etwa elf:human
address-seat-count = { $game } hat { $fewest } bis { $most ->
    [one] { $most } Platz
   *[other] { $most } Plätze
}, die Adresse verlangt aber { $count }.
address-bad-class = Bei seats ist „{ $value }“ nicht spielbar. { $reason }
address-solo-seats = Bei solo hat der Tisch einen Platz, die Adresse verlangt aber { $count }.
address-series-alone = Bei series hat der Tisch mehrere Plätze, die Adresse verlangt aber eine Solopartie.
address-head-starts = Bei ahead passt „{ $value }“ nicht. Nötig ist für jeden Platz eine Zahl von Feldern, etwa 8,0,0.
address-characters = Bei characters passt „{ $value }“ nicht. Erlaubt ist für jeden Platz: { $allowed }.
address-bad-head-starts = Bei ahead stimmt etwas nicht: { $cause }.
address-unknown-setting = Es gibt keine Einstellung namens „{ $name }“.
address-bad-layout = Der Spielplan in layout ist nicht spielbar: { $cause }.
address-layout-of-race = Der Spielplan in layout ist nicht spielbar: Nur das Rennen hat eine Werkstatt.

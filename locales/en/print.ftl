## Print and play

print-title = Print and play
print-intro = Two pages, on A4 or Letter. Cut out the tokens and dice, fold them on the dashed lines, and glue the tabs. Thick paper works best.
print-ink = Ink
print-ink-colour = Colour
print-ink-outline = Outline
print-button = Print

## On the paper, where room is short

# The title of a rule, at the start of its line.
print-rule-title = { $title }.
print-credit = Dungeon Race was designed by Peter Vodden. The board, and the rulings in italics, are ours.
print-cut-outs = Tokens and dice to cut out
print-assembly = Cut along solid lines and fold along dashed ones. Glue the tabs inside the dice, and each token’s two ends together under it.

## The Crawl's print and play

paper-intro = The Crawl on A4 or Letter. You also need two dice, a pencil, and coins or beans as counters. Thick paper works best.
paper-change = Change the map, cards or options
paper-parts = What to print
paper-part-all = Everything
paper-part-map = Map
paper-part-cards = Cards
paper-part-rules = Rules and classes
paper-part-changed = Changed cards only
paper-new-cards = Print the magazines’ cards too, for a box that lacks them
paper-sides =
    .some = Print upright at actual size: pages 1 to { $last } on both sides, turned on the long edge, and the rest on one side.
    .both = Print upright at actual size, on both sides, turned on the long edge.
    .one = Print upright at actual size, on one side.
paper-nothing = No card is amended or added, so there is nothing to print.
paper-take-out = Take these out of your box: { $cards }.
paper-copies = { $count } × { $card } on level { $level }

## On the Crawl's pages. A caption has one line.

paper-fronts = Cards, sheet { $number }. Cut along the straight grey lines.
paper-backs = The backs of sheet { $number }.
paper-back-monster = Monster
paper-back-prize = Prize
paper-tile = Map: row { $row }, column { $column }. Cut along the top and left, and glue it to the margins of its neighbours.
paper-classes = Cut off each pawn’s strip, fold it on the dashed lines, and glue its ends together under it.
paper-setup = Setting up
    .text = Shuffle each level’s monsters, and its prizes. Lay a prize face down in each room of its level, and a counter on each dotted circle. Choose a class each, put your pawn on Start, and note your spells, missiles or songs, and later the doors that you open.
paper-turn = A turn
    .text = Move up to your class’s moves, without dice. A slab, a stair, a room and a chamber are one space each, and doors cost nothing. Then fight what is there, once. If you begin with a monster, you may leave or stay and fight.
paper-meeting = Drawing a monster
    .text = In a room whose prize is face down, or a chamber with a counter, draw from that level’s monsters unless one is there already. Turn the prize up when you take it, and remove a counter for each card drawn. Shuffle the discards when a pile runs out.
paper-wound = A 3 or a 12 is a serious wound. Your class may change these results.
paper-credit = After David Megarry’s game of 1975, with classes and cards by Gary Gygax and Jon Pickens. The map, the new monsters’ standard numbers and the rulings in italics are ours. Pictures: game-icons.net, CC BY 3.0, by the artists in the app’s credits.

### The forge, where players make classes of their own.

forge-title = The forge
forge-card = The class’s card
forge-gold = Gold
# $reason is a whole sentence.
forge-unreadable = The class in this link cannot be played. { $reason }

## The controls

forge-base = Start from
forge-identity = Name and emblem
forge-name = Name of the class
forge-emblem = Emblem
    .base = The standard class’s emblem
forge-figures = Speed and skill
forge-moves = Spaces in a turn
forge-column = Fights with the numbers of
forge-doors = Opens a secret door on a roll of up to
forge-abilities = Abilities and weaknesses
forge-traps = Traps that it ignores
forge-supplies = Choose up to { $most ->
    [one] { $most } kind
   *[other] { $most } kinds
}.
forge-count = Number carried
    .fewer = Carry fewer
    .more = Carry more
forge-target = Gold target
    .detail = Let the forge find a fair target, or type your own. Left blank, it is what the base class needs at each table. A quick dungeon asks for less.
forge-share = Send it to a friend

## The trial, in which bots play the class against the ten

forge-trial = The trial
forge-find = Find a fair target
forge-stop = Stop
forge-saved = Saved
forge-play = Play it
forge-with-deck = These figures are for your table’s deck.
forge-idle = How much gold is fair?
    .detail = Bots play this class against the ten, to find the target that wins one game in four.
forge-playing = The bots are playing…
forge-fair = Fair target: { $gold } ± { $margin } gold
    .detail = Wins 25% of games, give or take { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, from { $games } played.
# $share is a percentage, with its sign.
forge-unfair = No target is fair.
    .detail = The nearest is { $gold } gold, which wins { $share } of games, from { $games } played. Change a trait, or type a target yourself.
forge-failed = The trial could not run in this browser.
    .detail = Try again, or type a target yourself.

## The shelf

forge-shelf = Your shelf
    .empty = Classes that you save stand here, and setup offers them to every seat.
    .set-aside = The class that you were making is on your shelf.
    .unreadable = This class cannot be opened. { $reason }
    .remove-unreadable = Take the class that cannot be opened off the shelf

## The emblems, for those who cannot see them

emblem-0 = Archer
emblem-1 = Ninja
emblem-2 = Horned helmet
emblem-3 = Pirate hat
emblem-4 = Crown
emblem-5 = Jester’s hat
emblem-6 = Pointed hat
emblem-7 = Axe
emblem-8 = Wolf
emblem-9 = Fox
emblem-10 = Owl
emblem-11 = Unicorn
emblem-12 = Cat
emblem-13 = Oak leaf
emblem-14 = Potion
emblem-15 = Fairy

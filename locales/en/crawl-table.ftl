### The Crawl's fights and players.

## What the dice must show, and how likely that is

dice-need = { $roll ->
    [12] 12
   *[other] { $roll } or more
}
dice-need-twice = { $roll ->
    [12] 12, two tries
   *[other] { $roll } or more, two tries
}
odds = { $need }: { $percent }% to hit
blow = { $weapon }, { $percent }% to hit
odds-hopeless = no roll can win

## Where a blow's number comes from

why-column = { $column }’s number ({ $need })
why-unholy = { $column }’s number: undead or evil ({ $need })
why-harder = { $column }’s number: the harder of two ({ $need })
why-song = { $column }’s number: Combat Song ({ $need })
why-ambush = { $column }’s number in an ambush ({ $need })
# These follow one of the above, with commas between.
why-borrowed = used by the { $class }
why-sword = +{ $bonus } for sword
why-hold = +{ $bonus } for Hold
why-missile = +{ $bonus } for missile
why-stealth = +{ $bonus } for stealth
why-surprise = +{ $bonus } for surprise

## The fight in hand

encounter = Encounter
encounter-struck = { $hit ->
    [yes] { $one } and { $other }: a hit!
   *[no] { $one } and { $other }: a miss
}
encounter-hit = Hit!
encounter-is-hit = Is hit!
encounter-missed = Missed
encounter-losing = Losing table
encounter-at-risk = If you miss, roll on this table

## Rows of the losing table

loss-killed = Killed: start again
loss-none = No effect
loss-wounded = Drop all, to Start, miss a turn
loss-retreat = { $misses ->
    [yes] Back { $count }, drop a prize, miss a turn
   *[no] Back { $count }, drop a prize
}

## A player's panel

round = Round { $number }
standing-gold = { $gold }/{ $target }
    .short = { $gold }
    .target = of { $target }
# Spoken before the gold and the cards.
in-hand = { $name }’s hand. Gold:
standing-heading-home = Heading home
standing-lost-turns = { $count ->
    [one] 1 lost turn
   *[other] { $count } lost turns
}
standing-prizes = { $count ->
    [one] 1 prize
   *[other] { $count } prizes
}

## All that the table can see of a player

adventurer = { $name } the { $class } is at { $place }, with { $gold } of { $target } gold.
adventurer-holds = Holds { $holdings }.
adventurer-from-start = { $count ->
    [one] Start is 1 space away.
   *[other] Start is { $count } spaces away.
}
adventurer-misses = { $count ->
    [one] Misses 1 turn.
   *[other] Misses { $count } turns.
}

## The character sheet

sheet = Character sheet
sheet-previous = Previous player
sheet-next = Next player
sheet-gold = { $gold } of { $target } gold
sheet-hand = Cards in hand
sheet-empty-hand = No cards in hand
sheet-moves = Moves
sheet-fights-as = Fights as
sheet-doors = Doors
    .faces = { $highest ->
        [1] 1
       *[other] 1 to { $highest }
    }

## What is printed on a card

card-trap = Trap
card-depth = Level { $level }
card-danger = Danger: { $skulls } of { $most }
card-gold = { $gold } gold
# Only a sword has a $bonus.
card-prize = { $bonus ->
    [0] { $prize }
   *[other] { $prize } +{ $bonus }
}
card-copies = ×{ $count }
# The least that the dice must show. No roll makes 13.
card-need = { $roll ->
    [13] –
    [12] 12
   *[other] { $roll }+
}

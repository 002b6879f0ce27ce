### The Crawl's map, and the ways across it.

map-label = The map. Press D for a list of destinations
map-destinations = Where to?
map-find-pawn = Go to the pawn in play
map-overview = See the whole map
map-zoom-in = Zoom in
map-zoom-out = Zoom out

## The keys that only the Crawl has. Each .key is the key's name.

crawl-key-undo = Undo
    .key = U
crawl-key-destinations = List the destinations, near and far
    .key = D
crawl-key-inspect = Describe your space, and any monster in it
    .key = I
crawl-key-uncover = Uncover your private looks
    .key = V
crawl-key-pan = Pan the map
    .key = Arrows
crawl-key-zoom = Zoom
    .key = + and -
crawl-key-pawn = Go to the pawn in play
    .key = C
crawl-key-whole-map = See the whole map, or go back
    .key = W

## What can be seen in a space. These are the items of a list.

seen-monster = { $monster-the }
seen-cards = { $count ->
    [one] 1 face-down card
   *[other] { $count } face-down cards
}
seen-prize = a prize
seen-nothing = an empty floor
seen-door = a secret door

## Which way a space lies, and the list of what is in it

prospect-level = level { $level }, { $bearing }
prospect-contents = { $bearing }: { $contents }
prospect-monster = { $bearing }: { $contents }, { $percent }% to hit by hand

## A tap on a space, or on a private look

# The list of what is in the space, as a sentence.
space-contents = { $contents }.
space-pawn = { $name } is here.
space-odds = { $weapon }, { $odds }.
space-numbers = Its card: { $numbers }.
space-number = { $column } { $need }
look-title = For your eyes only
look-place = { $place }, { $bearing }:
look-card = { $card }.
look-advice = Knowing this, the best move is: { $hint }

## The list of destinations

destinations-none = There is nowhere to walk just now.
destinations-here = You are at { $place }.
destinations-this-turn = This turn
destinations-next-turn = Next turn
destinations-further = Further off
destinations-left-behind = Prizes left behind
destinations-chambers = Chambers
destinations-empty = Empty spaces in reach
destination = { $count ->
    [one] { $place }, 1 space
   *[other] { $place }, { $count } spaces
}

## The preview of a route, and orders that go on by themselves

route = Route
route-cancel = Not this way
route-turns = { $count ->
    [one] This turn
   *[other] { $count } turns
}
route-doors = { $count ->
    [one] 1 secret door, { $percent }% a try
   *[other] { $count } secret doors, { $percent }% a try
}
route-fights = { $count ->
    [one] 1 fight on the way
   *[other] { $count } fights on the way
}
route-jumps = { $count ->
    [one] 1 teleport
   *[other] { $count } teleports
}
route-blocked = A pawn is in the way
route-gold = { $hidden ->
    [yes] About { $gold } gold
   *[no] { $gold } gold
}
    .brief = { $hidden ->
        [yes] ≈{ $gold }
       *[no] { $gold }
    }
order-going = On the way to { $place }
order-resting = Resting until full
order-stop = Tap to stop

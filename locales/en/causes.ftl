### Why a save, a file or a link is refused. Each message is a clause, with no capital and no
### full stop, that ends a sentence such as "That file cannot be opened: it is empty."

read-empty = it is empty
read-too-large = it is over { $megabytes } MB, larger than any saved game
read-backup-too-large = it is over { $megabytes } MB, larger than any backup
read-too-long = it is over { $characters ->
    [one] { $characters } character
   *[other] { $characters } characters
}, longer than any link to a game
read-not-text = it is not a text file in UTF-8, or in UTF-16 with a byte-order mark
read-cut-short = it has been cut short
read-not-a-game = it is not a Dungeon Race game
read-newer = it comes from a newer release of Dungeon Race (format { $format }; this release reads format { $known })
read-newer-rule = it comes from a newer release of Dungeon Race, and uses a rule that this release lacks
# $cause is one of the messages below.
read-damaged = it is damaged ({ $cause })
# $keys are the file's own names for the place, such as "party.speed".
read-damaged-at = it is damaged ({ $keys }: { $cause })
read-damaged-syntax = it is damaged (the text breaks off or is garbled at line { $line }, column { $column })
read-impossible = it holds an impossible game: { $cause }

## Saves and links

cause-unreadable-id = its id is unreadable
cause-unreadable-seed = its seed is not a whole number
cause-too-many-handovers = it lists too many handovers
cause-too-many-steps = it claims more moves than a game can have
cause-illegal-step = one of its moves breaks the rules
cause-unknown-term = it uses a rule that this release lacks
cause-unreadable-term = one of its options cannot be read
cause-link-misshapen = its data is of the wrong shape
cause-impossible-score = no daily ends with that result
cause-impossible-series = the score or a best moment of its series is impossible
cause-link-altered = part of it is missing or changed
cause-link-foreign-characters = it has characters that no link has

## A value in a save

cause-value-missing = missing
cause-value-repeated = given twice
cause-value-wrong = not a value that belongs there

## The party

cause-party-mismatch = its players do not match its seats
cause-bad-token = a token is unknown or shared
cause-untidy-name = a name is too long, or has stray spaces or hidden characters
cause-bad-name = a name is blank or repeated
cause-no-free-seat = there is no free seat at this table
cause-seat-changed-after-end = a seat cannot change once the game is over
cause-seat-changes-mismatch = its changes of seat do not lead to its players

## The Race's board

cause-board-garbled = the board's text is garbled or cut short
cause-board-levels = a board has three, four or five levels
cause-board-space-crowded = the board has two things on one space
cause-no-such-space = that space is not on the board
cause-fixed-space = the Wizard's Room, the steps and the Exit must stay clear
cause-pit-on-bottom-level = a pit on the deepest level has nowhere to drop you
cause-pit-in-corner = a pit in a corner has no wall for its slide to go through
cause-slide-near-steps = a slide may not end on the steps or just before them, or falling would be too easy
cause-door-to-nowhere = a door needs floor on the other side of the wall
cause-door-blocked = something is in the way on the other side of the wall
cause-too-many-faces = a die has only six faces
cause-no-stone-face = the Pit Dice needs one stone face, or you might never get out
cause-board-too-long = getting out of that dungeon would take far too long

## A game of the Race

cause-race-seats = the Race has two to four seats
cause-race-step = the Race has no such step
cause-opening-seats = the wrong seats are rolling for first turn
cause-opening-rolls = the rolls for first turn are impossible
cause-opening-after-start = seats are rolling for first turn after play has begun
cause-opening-out-of-order = a seat is rolling for first turn out of order
cause-token-count = there is not one token for each seat
cause-turn-of-empty-seat = the turn belongs to a seat that is not playing
cause-token-off-board = a token is off the board
cause-tokens-share-space = two tokens share a space
cause-token-on-pit-or-chest = a token has ended its turn on a pit or a chest
cause-token-moved-early = a token has moved before the first turn
cause-roll-from-pit-or-slime = a token on a pit or in slime is asked for a normal roll
cause-no-slime-here = a token is stuck where there is no slime
cause-no-pit-here = the Pit Dice is asked for where there is no pit
cause-no-door-here = a door is offered where there is none
cause-nobody-out = the game is over, but nobody has got out
cause-head-start-too-long = a head start goes past the Exit
cause-head-start-of-empty-seat = a head start belongs to a seat that is not playing
cause-not-on-head-start = a token that has not moved is not waiting on its head start
cause-finishing-order = the order of finishing does not match the tokens

## The Crawl's map

cause-map-damaged = the map is damaged
cause-map-too-large = the map is too large
cause-map-version = the map is damaged, or from a newer version
cause-map-room-count = the map has the wrong number of rooms or chambers
cause-map-corridor = the map has too much or too little corridor
cause-map-secret-doors = the map has too many or too few secret doors
cause-map-room-too-small = a room on the map is too small
cause-map-chamber-names = two chambers on the map share a name
cause-map-start = the map's Start does not open on the Main Gallery alone
cause-map-too-many-doors = a space on the map has too many doors
cause-map-stairs = the map's stairs are not where its levels meet
cause-map-unreachable = part of the map cannot be reached
cause-map-hidden-way = a corridor or chamber on the map lies behind a room or a secret door
cause-map-tangled = the dungeon's passages are too tangled to play
cause-map-one-way = a passage leads only one way
cause-map-lacks-prizes = a level has more rooms than its deck has prizes

## The Crawl's table

cause-crawl-seats = the Crawl has one to ten seats
cause-crawl-step = a step is not one of the Crawl's
cause-unknown-class = a seat has an unknown class
cause-made-class = a made class cannot be played
cause-deck = its cards are not a deck that can be played
cause-solo-seats = the clock and the chase are for one seat
cause-pursuer = the pursuer does not fit the game
cause-target-count = each seat needs one gold target
cause-target-range = a gold target is not between 1 and 1,000,000

## The Crawl's cards

cause-deck-count = there is not one monster deck for each level
cause-pile-count = the rooms and chambers do not match the map
cause-prize-count = prize cards are missing or extra
cause-prize-nowhere = a prize is in a place that does not exist
cause-look-at-nothing = a player has looked at a card that is not there
cause-monster-never-dealt = a space has a monster card that was never dealt
cause-face-up-not-monster = a face-up card is not a monster
cause-foreign-prizes = the prize cards are not this table's
cause-prize-misplaced = a prize is somewhere that it could not have got to
cause-sword-keen-early = a sword is +2 before it has been found
cause-prize-taken-early = a room has lost its prize before its monster was met
cause-looks-mismatch = a face-down card does not match who has looked at it
cause-prize-deck-mismatch = a prize deck does not match the rooms that have been opened
cause-monster-deck-mismatch = a monster deck does not match the cards that have been drawn
cause-monster-surplus = a level has more of a monster than its deck holds

## The Crawl's players

cause-player-count = the players do not match the seats
cause-pawn-off-map = a pawn is off the map
cause-pawn-trail = a pawn's trail is not one that it could have walked
cause-pawns-share-space = two pawns share a space that holds only one
cause-pawn-past-monster = a pawn is in a room whose monster was never met
cause-unknown-secret-door = a player knows a secret door that does not exist
cause-too-many-lost-turns = a player has more turns to miss than any rule gives
cause-impossible-cage = a player is in a cage that could not hold them
cause-safe-too-long = a player is safe from ambush for longer than the rules allow
cause-thief-mark = a Thief's last attack is on a monster that is not there
cause-supply-limit = a player's limit of spells, missiles or songs is not their class's
cause-supply-surplus = a player holds more spells, missiles or songs than they may

## The Crawl's turn

cause-turn-of-absent-seat = the turn belongs to a seat that is not at the table
cause-turn-unreadable = the turn in hand cannot be read
cause-round-range = the round is not between 1 and 300
cause-over-without-ending = the game is marked as over, but nothing has ended it
cause-won-without-ending = a player has won, but the game goes on
cause-stray-die = a die has been rolled for nothing
cause-turn-after-end = a turn goes on after the end of the game
cause-opening-mismatch = the opening roll does not fit the table
cause-lost-turn-taken = a player is taking a turn that they have lost
cause-prompt-mismatch = the question in hand does not fit the position

## Why rows are refused, in whole sentences

rows-too-large = This is over { $most } MB, far more than any deck needs.
rows-too-many-rows = The number of rows is over the limit of { $most }.
rows-not-text = This is not a text file. In a spreadsheet, save it as “CSV UTF-8”, or copy its cells and paste them.
rows-not-unicode = Row { $row }: a letter is not in UTF-8. Save the file as “CSV UTF-8”, or copy its cells and paste them.
rows-no-cards = No row has a name and six numbers.
rows-open-quote = Row { $row }: a quotation mark is never closed.
rows-above-header = Row { $row }: “{ $text }” is above the header, so the order of its numbers is unclear. Move it below.
rows-unknown-heading = Row { $row }: the heading “{ $text }” is unknown, so the order of the numbers is unclear.
rows-repeated-heading = Row { $row }: two columns mean “{ $text }”.
rows-too-few-numbers = Row { $row }: “{ $text }” lacks a number, or does not end with its numbers. Write a dash where no roll wins.
rows-too-many-numbers = Row { $row }: “{ $text }” has too many numbers. Write one monster to a row, with a comma after its name.
rows-extra-cell = Row { $row }: no column is left for “{ $text }”. Remove a value, or name every column in a header.
rows-no-name = Row { $row }: the name is missing.
rows-unclear-name = Row { $row }: more than one column could hold the name. Write “Name” over the one that does.
rows-annotated-name = Row { $row }: “{ $text }” could be a standard monster or a new one. Leave just the standard name, or choose another.
rows-long-name = Row { $row }: the name “{ $text }” is longer than the limit of { $most }.
rows-shared-name = Row { $row }: more than one card is called “{ $text }”. An export tells them apart.
rows-repeated-card = Row { $row }: an earlier row gives “{ $text }” other values. Keep one of them.
rows-too-many-added = Row { $row }: “{ $text }” takes the added monsters past the limit of { $most }.
rows-unknown-card = Row { $row }: “{ $text }” is no standard monster. Leave that cell empty to add one.
rows-unknown-prize = Row { $row }: “{ $text }” is no plain prize, and only those can change their gold.
rows-new-without-numbers = Row { $row }: “{ $text }” is not in the deck, and a new monster needs all six numbers.
rows-blank-number = Row { $row }: “{ $text }” has an empty cell. Write the number, or a dash where no roll wins.
rows-bad-number = Row { $row }: “{ $text }” is neither a number from 2 to 12 nor a dash.
rows-bad-mark = Row { $row }: “{ $text }” is neither yes nor no.
rows-bad-copies = Row { $row }: “{ $text }” is not a number of copies from 0 to { $most }.
rows-bad-level = Row { $row }: “{ $text }” is not a level from 1 to 6.
rows-bad-picture = Row { $row }: “{ $text }” is not a picture from 0 to { $most }.
rows-gold-on-monster = Row { $row }: “{ $text }” has both a monster’s numbers and gold. Only a prize has gold.
rows-bad-gold = Row { $row }: “{ $text }” is not a whole amount of gold from 0 to { $most }.

## Why a step is refused

refusal-game-over = the game is over
refusal-not-asked-for = the game is waiting for another kind of step
refusal-not-on-offer = that choice is not on offer

## Why a class is refused, in whole sentences. Words in quotes, and elf, hero, on and off, are as an address spells them.

flaw-base = “{ $word }” is not one of the ten classes.
flaw-trait = No class has a trait called “{ $word }”.
flaw-repeated = The trait “{ $word }” is given twice.
flaw-on-or-off = The trait “{ $word }” should be on or off.
flaw-moves = A class moves { $least } to { $most ->
    [one] { $most } space
   *[other] { $most } spaces
}.
flaw-doors = The highest roll that opens a secret door is { $least } to { $most }.
flaw-supplies = A class carries { $least } to { $most ->
    [one] { $most } spell, missile or song
   *[other] { $most } spells, missiles and songs
}.
flaw-emblem = Emblems are numbered { $least } to { $most }.
flaw-target = A gold target is a whole number from { $least } to { $most }.
flaw-column = A class’s column is elf, hero, superhero or wizard.
flaw-kinds = A class has room for only { $most ->
    [one] { $most } kind
   *[other] { $most } kinds
} of spell, missile and song.
flaw-no-room = A class with spells, missiles or songs must carry at least one.
flaw-teleports = Teleport and Transference are the same spell, so a class has only one of them.
flaw-name = A class’s name has at most { $most ->
    [one] { $most } letter
   *[other] { $most } letters
}, and no hidden ones.
flaw-levels = A class’s levels are two numbers from 1 to 6, the shallower first.

## Why a deck is refused

deck-flaw-too-long = A deck is spelt in at most { $most ->
    [one] { $most } character
   *[other] { $most } characters
}.
deck-flaw-damaged = The deck is cut short or garbled.
deck-flaw-unknown-card = There is no card called “{ $card }”. An added monster needs all six numbers.
deck-flaw-fixed-card = “{ $card }” is a trap or a magic prize, and cannot be changed.
deck-flaw-repeated-card = The card “{ $card }” is given twice.
deck-flaw-unknown-trait = “{ $card }” has no trait called “{ $field }”.
deck-flaw-repeated-trait = The trait “{ $field }” of “{ $card }” is given twice.
deck-flaw-need = The “{ $field }” number of “{ $card }” should be 2 to 12, or 13 for a dash.
deck-flaw-copies = The copies of “{ $card }” on a level are a whole number from 0 to { $most }.
deck-flaw-mark = The trait “unholy” of “{ $card }” should be on or off.
deck-flaw-picture = The picture of “{ $card }” is a number from 0 to { $most }.
deck-flaw-name = A monster needs a name of at most { $most ->
    [one] { $most } letter
   *[other] { $most } letters
}, with no hidden ones.
deck-flaw-same-name = Two monsters are called “{ $card }”.
deck-flaw-names-too-long = Together, the names that you have given take more than { $most ->
    [one] { $most } byte
   *[other] { $most } bytes
}. Shorten some.
deck-flaw-gold = The gold of “{ $card }” is a whole number from 0 to { $most }.
deck-flaw-target = The target for “{ $field }” should be a whole number from 1 to { $most }.
deck-flaw-too-many-added = A deck may add at most { $most ->
    [one] { $most } monster
   *[other] { $most } monsters
}.
deck-flaw-empty-level = Level { $field } would have no monster. Every level needs one.
deck-flaw-crowded-level = Level { $field } would have more than { $most ->
    [one] { $most } monster card
   *[other] { $most } monster cards
}.

## The setup screen

# $problems is one or more whole sentences.
setup-wrong-address = Part of this address is wrong, and was left out. { $problems }
setup-start = Start the game
setup-details = Board, speed and more

## The pictured tables

setup-tables = Tables
table-family = Family
    .detail = Four people
table-quick = Quick
    .detail = You, { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    } and a small board
    .own-board = { $bots ->
        [one] You, { $bots } bot and your board
       *[other] You, { $bots } bots and your board
    }
table-duel = Duel
    .detail = Two people
table-full = Full
    .detail = You and { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    }
table-solo = Solo
    .detail = You and the dungeon

## Seats

setup-seats = Who plays?
setup-add-player = Add a player
setup-seat-colour = Seat { $number } is { $colour }. Change colour
setup-change-colour = Change colour
setup-your-name = Your name
setup-seat-name = Name for seat { $number }
setup-seat-occupant = Seat { $number } is played by
setup-seat-level = Level of the bot in seat { $number }
setup-remove-seat = Remove seat { $number }
setup-choose-class = Choose a class
setup-forge = Forge a class
    .detail = Change any trait, and find the gold that makes it fair
setup-shared-class = More than one seat plays the { $class }. That is allowed, but players of the same class compete for the same rooms.
occupant-here = Here
occupant-person = Person
occupant-bot = Bot
occupant-easy = Easy
occupant-normal = Normal
occupant-hard = Hard

## The board

setup-board-standard = The standard board
setup-board-numbered = Board number { $number }
setup-board-from-workshop = A board from the workshop
setup-board-picture = The board
setup-another-board = Another one
setup-use-standard = Standard board
setup-size = Size
setup-size-standard = Standard
setup-size-quick = Quick

## Options

setup-options = How to play it
setup-own-dice = Own dice
    .detail = Roll real dice and tap what they show
setup-new-cards = New cards
    .detail = More monsters, traps and magic prizes
setup-ambush = Ambushes
    .detail = Players may attack and rob each other
setup-targets = Gold to win
setup-published-targets = As published
    .detail = The targets of the game and its magazines, which favour some classes heavily
setup-suggest = Help with where to go
    .plans = A few plans
    .on = One move
    .off = None
setup-even-targets = Even targets
    .detail = Gold targets tuned so that every class has the same chance
setup-alone = Playing alone
setup-clock-rounds = { $count ->
    [one] You have 1 round.
   *[other] You have { $count } rounds.
}
setup-share = Share these settings

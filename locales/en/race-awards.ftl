## Awards. Anyone may win any of them, so a title must suit both girls and boys.
## $shared is yes when another player did the same thing just as often.

award-spoken = { $name }: { $title }! { $detail }.
award-first = Winner
    .detail = First out of the dungeon
award-out = Great escaper
    .detail = Got out in { $place } place
award-climber = Brave climber
    .detail = Reached level { $level }
award-joined = Good company
    .detail = Joined the race
award-chests = Treasure hunter
    .detail = { $shared ->
        [yes] Joint most chests: { $count }
       *[no] Most chests: { $count }
    }
award-doors = Door opener
    .detail = { $shared ->
        [yes] Joint most secret doors: { $count }
       *[no] Most secret doors: { $count }
    }
award-sixes = Lucky roller
    .detail = { $shared ->
        [yes] Joint most sixes: { $count }
       *[no] Most sixes: { $count }
    }
award-crossings = Pit jumper
    .detail = { $shared ->
        [yes] Joint most pits crossed: { $count }
       *[no] Most pits crossed: { $count }
    }
award-falls = Slide rider
    .detail = { $shared ->
        [yes] Joint most falls: { $count }
       *[no] Most falls: { $count }
    }
award-bumps = Leapfrogger
    .detail = { $shared ->
        [yes] Joint most hops over others: { $count }
       *[no] Most hops over others: { $count }
    }
award-slimings = Slime splasher
    .detail = { $shared ->
        [yes] Joint most landings in slime: { $count }
       *[no] Most landings in slime: { $count }
    }

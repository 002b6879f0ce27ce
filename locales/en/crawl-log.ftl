### The Crawl's story.

## What a player does. The clauses of one step are listed after the player's name.

does-opening-roll = rolls { $total } for the first turn
does-go-first = goes first
does-spell-limit = { $count ->
    [one] can hold 1 spell
   *[other] can hold { $count } spells
}
does-pack = packs { $mix }
does-walk = { $count ->
    [one] walks 1 space to { $place }
   *[other] walks { $count } spaces to { $place }
}
does-stay = stays put
does-try-door = { $highest ->
    [2] rolls { $face } at a secret door
   *[other] rolls { $face } at a secret door (this class needs { $highest } or less)
}
does-open-door = opens it
does-fail-door = cannot open it
does-use = uses { $supply }
does-regain = regains one { $supply }
does-appear = appears in { $place }
does-look = looks in private into { $place }
does-face = faces { $monster-the }
does-dodge-trap = dodges a trap that cannot harm this class ({ $trap })
does-spring-trap = springs a trap ({ $trap })
does-cage = { $count ->
    [one] is caged for 1 turn
   *[other] is caged for { $count } turns
}
does-slide = slides down to { $place }
does-drain = is drained of magic
does-ambush = ambushes { $rival }
does-entrance = comes to no harm
does-strike = { $bonus ->
    [0] rolls { $total } against { $need }
   *[other] rolls { $total } + { $bonus } against { $need }
}
# The deed is the clause above. The reasons are a list of those below, and of bonuses.
does-with-reasons = { $deed } (with { $reasons })
reason-unholy = a Superhero’s number against the undead or evil
reason-harder = the Elf’s number, the harder of two
reason-song = a Superhero’s number for the song
does-miss = misses
does-miss-from-afar = misses from a safe distance
does-miss-held = misses (the held monster cannot strike back)
does-miss-first-blow = misses with the first of two blows
does-hit = hits { $rival }
does-kill = kills { $monster-the }
does-rob = robs { $monster-the } instead of killing it, having scored 12 or more
does-roll-losing = rolls { $total } on the losing table
does-roll-losing-armored = rolls { $total } on the losing table (Magic Armor makes it { $counted })
does-lose-turn = will miss a turn
does-keep-turn = is hardy enough to miss no turn
does-escape = is unhurt
does-escape-by-stealth = is unhurt thanks to stealth
does-escape-by-armor = is unhurt thanks to the armor
does-yield = is beaten
does-yield-frail = is beaten (the frail retreat even on { $total })
does-retreat = { $count ->
    [0] has nowhere to retreat
    [one] retreats 1 space
   *[other] retreats { $count } spaces
}
does-die = is killed
does-wound = is seriously wounded
does-wound-hardy = is seriously wounded (the hardy only retreat)
does-go-home = goes back to Start
does-find = finds a { $prize }
does-test-sword = rolls { $total } for the sword ({ $need } or more makes it +2)
does-leave = leaves the { $prize }, which this class may not take
does-win = wins
does-win-emptied = has the best share of target, with the dungeon emptied
does-win-last-round = has the best share of target as the last round ends

## A run of prizes shares one verb: .again is for each prize after the first.

does-take = takes the { $prize }
    .again = the { $prize }
does-drop = drops the { $prize }
    .again = the { $prize }
does-seize = seizes the { $prize }
    .again = the { $prize }
does-lose = loses the { $prize }
    .again = the { $prize }

## Whole sentences

news-opening-tied = The highest roll is shared, so those players roll again.
news-caged = { $name } waits in the cage.
news-turn-lost = { $name } misses a turn.
news-fresh-deck = Level { $level } gets a fresh deck of monsters.

## What a player did, after their name, in the summary of a round

gist-kill = killed { $monster-the }
gist-rob = robbed { $monster-the }
gist-miss = missed { $monster-the }
gist-ambush = ambushed { $rival }
gist-trap = { $dodged ->
    [yes] dodged a trap
   *[no] sprang a trap
}
gist-unhurt = escaped unhurt
gist-beaten = was beaten
gist-wounded = was wounded
gist-died = was killed

## A few words across the board

cry-goes-first = { $name } goes first
cry-turn-lost = Miss a turn
cry-door-opens = It opens!
cry-door-shut = Still shut
cry-ambush = Ambush!
cry-slain = Slain!
cry-stolen = Stolen!
cry-beaten = Beaten!
cry-unhurt = Unhurt!
cry-sent-home = { $killed ->
    [yes] { $name } is killed!
   *[no] { $name } is wounded!
}
cry-victory = Victory!

## The figures at the end

crawl-tally-doors = Secret doors
crawl-tally-supplies = Spells and shots
crawl-tally-traps = Traps
crawl-tally-ambushes = Ambushes
crawl-tally-monsters = Monsters
crawl-tally-thefts = Thefts
crawl-tally-losses = Fights lost
crawl-tally-deaths = Deaths
crawl-tally-wounds = Wounds
crawl-tally-gold = Gold found

## How long a game takes

length = A game takes about { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}.
    .made-board = On a usual board of this size, a game takes about { $minutes } min.
    .made-cards = With the standard classes and cards, a game takes about { $minutes } min.
    .head-starts = Without head starts, a game takes about { $minutes } min.

## A series of games

series = Series
series-choice = Wins that take a series
    .detail = Expect { $fewest } to { $most ->
        [one] { $most } game
       *[other] { $most } games
    }, each in a new dungeon.
series-alone = A series needs a rival. Alone, you play a single game.
series-none = No series
series-stage = Game { $game } · first to { $goal }
series-wins = { $name }: { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
series-leader = { $name } leads the series, and needs { $count ->
    [one] { $count } more win
   *[other] { $count } more wins
}.
series-level = { $names } share the lead in the series.
series-no-leader = That leaves the series level.
series-sole-leader = That leaves { $name } alone in the lead.
series-champion = { $name } takes the series!
series-next = Next game
series-again = New series
series-draft = Draft classes
    .detail = Whoever is behind picks first
series-same-classes = With the same classes

## Its best moments

best-moments = Best moments
best-whose = { $name }, in game { $game }
# $gap is a percentage.
best-comeback = Greatest comeback
    .detail = Was { $gap } of the way behind the leader, and won
best-long-shot = Longest shot: { $monster }
    .detail = Needed { $roll } on the dice, and hit
best-dash = Longest dash
    .detail = { $count ->
        [one] { $count } space
       *[other] { $count } spaces
    } in one go
best-fall = Hardest fall
    .detail = { $count ->
        [one] { $count } space
       *[other] { $count } spaces
    } back
best-haul = Richest turn
    .detail = Gained { $gold } gold
best-ruin = Costliest turn
    .detail = Lost { $gold } gold

## The next game at a live table

next-replaces = { $name } replaces { $former } in the next game.
next-replaces-winner = { $name } replaces { $former } in the next game, so { $former }’s { $count ->
    [one] win no longer counts
   *[other] wins no longer count
}.
next-joins = { $names } { $count ->
    [one] joins
   *[other] join
} the next game.
next-summons = Your table has moved on to the next game.

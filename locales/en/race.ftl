## The board

race-board = The board
race-size-short = Short
race-size-standard = Standard
race-size-long = Long
race-die-numbered = Numbered die
race-die-pit = Pit Dice
race-die-door = Door Dice
race-bad-layout = The board in this address cannot be used: { $cause }.

## A space as a noun. Messages take one as $space.

race-space-start = a tile of the Wizard’s Room
race-space-floor = space { $number }, floor on level { $level }
race-space-steps = space { $number }, the steps to level { $level }
race-space-chest = space { $number }, a chest on level { $level }
race-space-pit = space { $number }, a pit on level { $level }
race-space-slime = space { $number }, slime on level { $level }
race-space-door-up = space { $number }, a door up from level { $level }
race-space-door-down = space { $number }, a door down from level { $level }
race-space-exit = space { $number }, the Exit on level { $level }

## A tap on a space. $rule is the rule for its kind.

race-about-space =
    { $rule }
    This is { $space }.
race-about-crossing =
    { $rule }
    This is { $space }. It leads to space { $to }, { $faces ->
        [one] { $faces } time
       *[other] { $faces } times
    } in 6.

## What each roll would reach

race-ahead = Ahead
race-ahead-free = { $pips }: { $space }.
race-ahead-taken = { $pips }: { $space }, where { $name } stands.
race-ahead-out = { $pips } or more: out of the Exit Door.

## How a player is doing

race-score-start = At the start
race-score-out = Escaped
race-score = { $number } of { $exit }
race-stuck = Stuck in slime
race-rolled-for-first = Rolled { $pips } for the first turn
race-player-out = { $name } has escaped.
# $place is an ordinal, such as 2nd.
race-player = { $name } is { $place }, on { $space }, with { $left ->
        [one] 1 space
       *[other] { $left } spaces
    } to go.

## Questions

race-ask-opening = { $name }, roll to see who goes first.
race-ask-move = { $name }, roll to move.
race-ask-pit-die = { $name }, roll the Pit Dice. Stone is safe.
race-ask-door-die = { $name }, roll the Door Dice.
race-ask-wade = { $name }, you are stuck in slime. Move one space.
race-ask-door-up = { $name }, this door leads up to level { $level }, { $gap ->
        [one] 1 space
       *[other] { $gap } spaces
    } ahead. Try it?
race-ask-door-down = { $name }, this door leads down to level { $level }, { $gap ->
        [one] 1 space
       *[other] { $gap } spaces
    } back. Try it?
race-wade = Step out
race-try-door = Try the door
race-leave-door = Leave it

## Hints. $here and $there are numbers of turns, to one decimal place.

race-hint-wade = Step out: in slime it is the only move.
race-hint-try = Try the door: on average the way out takes { $there ->
    [one] { $there } turn
   *[other] { $there } turns
} from the other side, and { $here } from here.
race-hint-leave = Leave the door: on average the way out takes { $there ->
    [one] { $there } turn
   *[other] { $there } turns
} from the other side, and { $here } from here.

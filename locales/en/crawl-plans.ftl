### The cards of plans and of blows.

# One line on a phone: about 45 letters with the name.
ask-plan = { $name }, pick a plan or a space.
plans = Plans
    .text = Each runs until you must decide.
plans-more = Other moves
plans-again = Another plan
order-rest = Resting

## What sets a plan apart, in about ten letters

aim-safer = Safer
aim-richer = Richer
aim-nearer = Nearer
aim-hunt = Hunt
aim-race = Before { $name }
aim-loot = Unguarded
aim-recover = Lost gold
aim-fight-on = Fight on
aim-refill = Refill
aim-home = Run home

## Figures. A .brief stands beside a picture on a small card.

plan-turns = { $count ->
    [one] 1 turn
   *[other] { $count } turns
}
    .brief = { $count }
plan-turns-least = { $count ->
    [one] At least 1 turn
   *[other] At least { $count } turns
}
    .brief = { $count }+
plan-turns-about = { $count ->
    [one] About 1 turn
   *[other] About { $count } turns
}
    .brief = ≈{ $count }
plan-chance = { $percent }%
plan-rests = { $count ->
    [one] 1 supply back
   *[other] { $count } supplies back
}
    .brief = +{ $count }
plan-booty = A hit may take { $gold } gold or more
    .brief = { $gold }+
plan-level = Level { $level }
plan-setback = { $percent }% to be driven back
    .brief = { $percent }%
plan-risk-all = { $percent }% to lose your { $all } gold
    .brief = { $percent }% −{ $all }
plan-risk = { $percent }% to lose { $gold } gold or more, { $rout ->
    [0] under 1%
   *[other] { $rout }%
} all { $all }
    .brief = { $percent }% −{ $gold }
plan-spends = Uses 1 of your { $held }
    .brief = 1 of { $held }
plan-song = Combat Song
plan-caught = The pursuer can reach you
    .brief = Caught
plan-too-late = Too far for the clock
    .brief = Too late
plan-hidden = Hidden card
plan-peace = No fight, and your turn ends
plan-face-blow = Keep your songs, and let them strike
plan-stealth = Wait for stealth
    .detail = Strike next turn
plan-step-out = Step out
    .detail = Leave this monster alone

## What the picture beside a figure stands for

legend-turns = turns
legend-chance = chance to hit
legend-gold = gold to win
legend-rests = supplies back
legend-setback = risk of retreat
legend-risk = risk to your gold
legend-spends = supply used

### The Crawl's house rules, and playing alone. A .detail is the short form, for setup.

house-rules = House rules
    .in-force = At this table
house-die = Move by a die
    .detail = Each turn, a die decides how far you may walk
rule-house-die = Each turn begins with a die. Add your class’s moves and take away { $less }: you may walk that many spaces.
    .ruling = Boots of Speed count as six moves. A bonus move takes no die.
house-home = No race home
    .detail = Win as soon as you hold your target, wherever you are
rule-house-home = You win the moment that you hold your target in gold, wherever you are. There is no need to go back to Start.
house-targets = Own targets
    .detail = Choose the gold that each seat needs. Less is a head start
    .seat = Gold target for seat { $number }
rule-house-targets = Any seat may be given its own gold target, in place of its class’s. Each player’s panel shows what they need.
house-made = Made classes
rule-house-made = A made class is one of the ten with some traits changed in the forge, and often a target of its own. Tap a player to see what their class can do.

solo-practice = Practice
    .detail = Explore at your own pace. You cannot lose, and nothing is scored.
solo-clock = The clock
rule-solo-clock = Alone, win before the last round on the clock ends. Your score is the rounds that you have to spare.
    .ruling = The clock is set for your class and target, so that a normal bot makes it about half the time.
solo-chase = The chase
rule-solo-chase = Alone, you are hunted by a monster that cannot be killed. It walks up to { $moves ->
    [one] { $moves } space
   *[other] { $moves } spaces
} after each of your turns. If it reaches you, roll on the losing table, and it rests for { $rest ->
    [one] { $rest } turn
   *[other] { $rest } turns
}. A second death loses. Win in as few rounds as you can.
    .ruling = It uses no secret door, and never enters Start, the Main Gallery or a cage. Stealth is no help against it.

## In play

round-of = Round { $number } of { $last }
card-pursuer = The pursuer
    .caption = Cannot be killed
space-pursuer = The pursuer is here.
ask-move-die = { $name }, roll to see how far you may walk.
ask-ward = { $name }, roll for your ward. The fireball needs { $need } or more to touch you.
ask-caught = { $name }, the pursuer has caught you. Roll on the losing table.
does-roll-move = { $count ->
    [one] rolls { $face } and may walk 1 space
   *[other] rolls { $face } and may walk { $count } spaces
}
does-roll-ward = { $touched ->
    [yes] rolls { $total } and is touched by the fireball
   *[no] rolls { $total } and wards off the fireball
}
news-pursuer-walks = { $count ->
    [one] The pursuer walks 1 space to { $place }.
   *[other] The pursuer walks { $count } spaces to { $place }.
}
news-pursuer-rests = The pursuer rests.
news-caught = The pursuer catches { $name }.
news-slain = { $name } has died a second time, and the chase is lost.
news-out-of-time = Time has run out for { $name }.
news-too-little-gold = The dungeon is empty, and { $name } is short of the target.
cry-caught = Caught!
cry-defeat = Defeat
crawl-tally-caught = Times caught
standing-rounds-left = { $count ->
    [one] The last round
   *[other] { $count } rounds left
}
standing-lives = { $count ->
    [one] 1 life left
   *[other] { $count } lives left
}
standing-pursuer = { $rest ->
    [0] { $count ->
        [one] The pursuer is 1 space away
       *[other] The pursuer is { $count } spaces away
    }
   *[other] { $count ->
        [one] The pursuer is resting, 1 space away
       *[other] The pursuer is resting, { $count } spaces away
    }
}

## The end of a solo game, and personal bests

verdict-practice = Practice is over
    .detail = Nothing is scored in practice. For a game that counts, choose the clock or the chase in setup.
solo-score-clock = { $count ->
    [0] No rounds to spare
    [one] 1 round to spare
   *[other] { $count } rounds to spare
}
solo-score-chase = { $count ->
    [one] Won in 1 round
   *[other] Won in { $count } rounds
}
# $score is one of the two above.
solo-best = Personal best: { $score }.
solo-new-best = A new personal best!
fame-best = Best: { $score }
fame-no-best = Not won yet
# These follow an amount of gold, in a list.
fame-terms =
    .quick = a quick dungeon
    .die = moving by a die
    .home = no race home
    .hold = the earlier rule for Hold

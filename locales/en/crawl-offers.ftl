### What a person is asked in the Crawl, the buttons that answer, and hints.

## Questions

ask-second-die = { $name }, now the second die.
ask-opening = { $name }, roll to see who goes first.
ask-spell-limit = { $name }, roll for your number of spells.
ask-door = { $name }, roll to open the secret door.
ask-losing = { $name }, roll on the losing table.
ask-sword = { $name }, roll { $need } or more to make it a +2 sword.
ask-useless-sword = { $name }, roll for the sword’s power, though to you it is only gold.
ask-cage = { $name }, roll for your turns in the cage.
ask-attack = { $name }, roll to hit: { $need }, a chance of { $percent }%.
ask-hopeless-attack = { $name }, roll to hit: no roll can win.
ask-equip = { $name }, choose what to carry.
ask-move-spent = { $name }, your move is used up. End it, or use your magic.
ask-fight-or-leave = { $name }, fight, or tap a lit space to leave.
ask-go-home = { $name }, you have your target! Get back to Start.
ask-move-on = { $count ->
    [one] { $name }, you have 1 space left.
   *[other] { $name }, you have { $count } spaces left.
}
ask-move-or-aim = { $count ->
    [one] { $name }, move up to 1 space, or stop beside a card to aim.
   *[other] { $name }, move up to { $count } spaces, or stop beside a card to aim.
}
ask-move = { $count ->
    [one] { $name }, tap a lit space to walk up to 1 space.
   *[other] { $name }, tap a lit space to walk up to { $count } spaces.
}
ask-route = { $name }, go this way?
ask-looked = { $name }, uncover your private look, then choose.
ask-strike-back = { $name }, choose how to strike back.
ask-weapon = { $name }, choose how to fight.
ask-drop = { $name }, choose a prize to drop.
ask-slide = { $name }, choose where the slide comes out.
ask-bonus = { $count ->
    [one] { $name }, you have earned a free move of up to 1 space.
   *[other] { $name }, you have earned a free move of up to { $count } spaces.
}
ask-regain = { $name }, choose what your rest brings back.
ask-ambush = { $name }, you may ambush a rival.
ask-defend = { $name }, you are ambushed. A song would stop it.

## Buttons. A .detail is the small print under its label.

offer-enter = Enter { $place }
offer-walk = Walk to { $place }
offer-head-for = Head for { $place }
offer-jump = { $spell } to { $place }
offer-land = Land in { $place }
offer-gaze = Spend the turn on a look into { $place }
offer-door = Try the door { $bearing }
offer-door-odds = opens on 1 to { $highest }: { $percent }%
offer-look = Look { $bearing }
offer-fight = Fight
offer-sword = With the sword
offer-cast = { $weapon } { $bearing }
offer-ambush = Ambush { $name }
offer-ambush-odds = { $weapon }, { $odds }
offer-hidden-odds = hidden card: { $percent }% to hit
offer-no-fight = no fight
offer-equip = Take { $mix }
offer-drop = Drop { $prize }
offer-face-blow = Face the blow
offer-rest = Rest and refill
offer-rest-until-full = Rest until full
offer-keep-going = Keep going
# Under “Where to?”, when the main button suggests nothing.
offer-list-detail = tap the map, or pick from a list
offer-peace = Keep the peace
offer-stop = Stop here
offer-pass = Pass

## Longer choices

choose-jump = { $spell }: jump to…
choose-gaze = Gaze into…
choose-less = Less { $supply }
choose-more = More { $supply }
choose-uncover = Uncover your look
choose-pass-on = Hand over to { $name }

## Hints. Each $step is the label of a button, and each $blow a weapon with its chance.

hint-walk = { $step }, to the { $bearing }
# $named: the step has already named the place.
hint-guarded = { $step }: { $named ->
    [yes] it
   *[no] { $place }
} should hold about { $gold } gold, and is the best prospect ({ $blow }).
hint-unguarded = { $step }: { $named ->
    [yes] it
   *[no] { $place }
} holds about { $gold } gold, and nothing guards it.
hint-home = { $count ->
    [one] { $step }: you have your target, and Start is about 1 turn away.
   *[other] { $step }: you have your target, and Start is about { $count } turns away.
}
hint-stuck = { $step }: you can get no nearer to { $place } in this turn.
hint-refill = { $step }: you are short of supplies, and each turn of rest on Start brings one back.
hint-rest = { $step }: each whole turn of rest here brings a supply back, and you will need it.
hint-short-cut = { $step }: it is the quickest way to { $place }.
hint-likeliest = { $step }: no blow that you have is likelier ({ $blow }).
hint-thrift = { $step }: { $percent }% to hit. { $kept } would make it { $likelier }%, but is worth more in a later fight.
hint-safety = { $step }: { $percent }% to hit, and a miss is harmless. Going in is likelier ({ $risky }), but risks the losing table.
hint-stamina = { $step }: it is not the likeliest blow ({ $blow }), but should cost least over the whole fight.
hint-step-out = { $step }: from there you can strike with no risk ({ $blow }).
hint-ambush = { $now ->
    [yes] { $step }: it should gain more than it risks ({ $blow }).
   *[no] { $step }: then ambush { $rival } ({ $blow }), which should gain more than it risks.
}
hint-peace = { $step }: no ambush here gains more than it risks.
hint-too-risky = { $step }: this fight risks more than it can win.
hint-keep-song = { $step }: this blow is not worth a song.
hint-look = { $step }: knowing the card is worth the look.
hint-cheapest = { $step }: you will miss it least.
hint-supplies = { $step }: that will be of most use.
hint-stealth = { $step }: after a turn’s wait you attack by stealth again.
hint-idle = { $step }: nothing that is left is worth going for.
hint-keeps-secret = This uses only what the whole table knows. Uncover your look for advice that uses it.

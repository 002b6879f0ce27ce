## The review of a finished game. A point is one per cent of the chance of winning.

review = Review
review-back = Back to the review
review-working = Going back over the game…
review-ready = The review is ready.
review-not-over = A game can be reviewed once it is over.
review-no-history = The steps of this game are not on this device, so it cannot be reviewed.
review-partial = The first steps are not on this device, so the review starts after them.

# $why is one of the clauses that follow.
review-why = { $why }.
review-why-and-when = { $alone ->
    [yes] { $why }, on turn { $turn }.
   *[no] { $why }, above all on turn { $turn }.
}
# It stands for the name, where someone else played the seat for a while.
review-seat-of = { $name }’s seat
review-by-start = { $won ->
    [yes] { $name } had a chance of { $chance } from the start, and won
   *[no] { $name } had a chance of only { $chance } from the start, and lost
}
review-by-earlier-play = { $won ->
    [yes] Where this review begins, { $name } already had a chance of { $chance }, and won
   *[no] Where this review begins, { $name } had a chance of only { $chance }, and lost
}
review-lost-by-mistakes = { $alone ->
    [yes] { $name } lost mainly through one mistake
   *[no] { $name } lost mainly through mistakes
}
review-by-own-luck = { $won ->
    [yes] { $name } won mainly through good luck
   *[no] { $name } lost mainly to bad luck
}
review-by-rivals-luck = { $won ->
    [yes] { $name } won mainly because luck went against the others
   *[no] { $name } lost mainly because luck favoured the others
}
review-lost-by-slips = { $name } lost ground little by little, more through weak choices than through luck
review-by-no-one-thing = { $won ->
    [yes] { $name } won, and luck was not the main reason
   *[no] { $name } lost, and neither luck nor any one choice explains it
}
review-no-stakes = Alone, with no clock and no pursuer, there is no way to lose, so no roll or choice changed the chance.

review-watched = Nobody played on this device, so no choices are judged.
review-play-no-choices = There was no choice to make.
review-play-mistakes = { $count ->
    [one] { $count } choice of { $all } proved to be a mistake.
   *[other] { $count } choices of { $all } proved to be mistakes.
}
review-play-loose = { $count ->
    [one] No choice proved to be a mistake, but { $count } of { $all } looked weak.
   *[other] No choice proved to be a mistake, but { $count } of { $all } looked weak.
}
review-play-well = Well played: no choice proved to be a mistake.

review-moments = Moments that mattered
review-no-moments = None of their own rolls, cards or choices stood out.
review-lucky = A lucky roll
review-cruel = A costly roll
review-bad-card = A bad card
review-fine-prize = A fine prize
review-poor-prize = A poor prize
review-mistake = A mistake
review-when = { $name }, turn { $turn }
review-note = { $title }: { $when }, { $place }
# $step is what a button said, such as "Try the secret door".
review-chose = { $name } chooses “{ $step }”.
review-card-there = The card there: { $card }.
review-odds = The chance to hit was { $percent }%.
review-usual-prize = The prizes left on that level averaged { $gold } gold.
review-swing = The chance of winning went from { $before } to { $after }.
review-better = The better plan.
review-previous = Previous moment
review-next = Next moment
review-play-from-here = Play from here
# The title of a game that was started with that button.
review-practice = Practice

review-chances = Chance of winning
review-chart = Each player’s chance of winning, from the start of the game to its end
review-chart-help = The taller a player’s band, the better their chance.
review-slider = Point in the game
review-reading = { $name } { $chance }
review-see = See this point

review-accounts = Luck or skill?
review-player = Player
review-start = Start
review-luck = Luck
review-mistakes = Mistakes
review-rest = The rest
review-result = Result
review-plus = +{ $points }
review-minus = −{ $points }
review-accounts-help = In points of the chance of winning. Luck sets everyone’s results against the average of all that could have come. A mistake is proved by playing both moves out on the same dice. The rest is not explained.

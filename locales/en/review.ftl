## The review of a finished game. A point is one per cent of the chance of winning.

review = Review
review-back = Back to the review
review-working = Going back over the game…
review-ready = The review is ready.
review-not-over = A game can be reviewed once it is over.
review-no-history = The steps of this game are not on this device, so it cannot be reviewed.
review-partial = The first steps are not on this device, so the review starts after them.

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
review-choices = Own choices
review-rivals = Rivals’ choices
review-result = Result
review-plus = +{ $points }
review-minus = −{ $points }
review-accounts-help = Each row adds up. A point is one per cent of the chance of winning. A choice is set against the best one known, by what the player could see.
review-outcome = { $won ->
    [yes] { $name } began with a chance of { $start }, and won.
   *[no] { $name } began with a chance of { $start }, and lost.
}
review-luck-gave = { $points ->
    [0] Luck evened out.
    [one] Luck added { $points } point.
   *[other] Luck added { $points } points.
}
review-luck-took = { $points ->
    [one] Luck took away { $points } point.
   *[other] Luck took away { $points } points.
}
review-choices-cost = { $points ->
    [0] No choice clearly cost anything.
    [one] Choices cost { $points } point.
   *[other] Choices cost { $points } points.
}
review-rivals-gave = { $points ->
    [one] Rivals’ choices added { $points } point.
   *[other] Rivals’ choices added { $points } points.
}
review-no-stakes = Alone, with no clock and no pursuer, there is no way to lose, so no roll or choice changed the chance.
review-record = { $choices ->
    [0] No choices to make
   *[other] Mistakes: { $mistakes } of { $choices }
}

review-moments = Moments that mattered
review-moments-help = Tap one to see it on the board.
review-no-moments = No single turn changed much.
review-no-mistakes = No choice was clearly a mistake.
review-lucky = { $greatest ->
    [yes] The luckiest roll
   *[no] A lucky roll
}
review-cruel = { $greatest ->
    [yes] The cruellest roll
   *[no] A cruel roll
}
review-mistake = { $greatest ->
    [yes] The costliest choice
   *[no] A costly choice
}
review-doubtful = A doubtful choice
review-when = { $name }, turn { $turn }
review-note = { $title }: { $when }
# $step is what a button said, such as "Try the secret door".
review-chose = { $name } chooses “{ $step }”.
review-swing = The chance of winning went from { $before } to { $after }.
review-better = A better move.
review-previous = Previous moment
review-next = Next moment
review-play-from-here = Play from here
# The title of a game that was started with that button.
review-practice = Practice

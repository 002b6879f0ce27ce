## The daily dungeon

daily-title = Daily
daily-greeting = Daily dungeon, { $date }
    .text = Everyone gets this board and the same dice today. Only your first try counts, and your result shows any hints that you take.
daily-no-such-date = There is no daily dungeon for “{ $date }”. A date is written as 2026-12-25, and cannot be in the future.
daily-guard-table = With that change, this daily becomes practice, and no longer counts for your streak or the hall of fame.
daily-guard-name = { $name } has already tried this daily, and only the earlier of the two tries would count.
daily-guard-keep = Leave it as it is
daily-guard-change = Change it anyway

## Its result

daily-beat-par = Better than par.
daily-level-with-par = Equal to par.
daily-short-of-par = Short of par.
daily-you = (you)
daily-par = Par
    .detail = The hard bot, in your seat
daily-score-won = { $turns ->
    [one] Won in 1 turn
   *[other] Won in { $turns } turns
}
daily-score-lost = { $place }, { $progress }% of the way
daily-streak = Streak
daily-longest = Longest streak
daily-best = Best
daily-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
daily-wins = { $wins } of { $games }

## The lines to share

daily-result = Dungeon Race daily, { $date }. { $game }.
hints-taken = { $count ->
    [0] No hints.
    [one] 1 hint.
   *[other] { $count } hints.
}
daily-streak-result = Streak { $days }.
daily-late-result = Played late.
daily-uncounted = Practice, not counted.

## The calendar

calendar = Calendar
calendar-title = { $game }: calendar
calendar-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
calendar-weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
calendar-earlier = Earlier month
calendar-later = Later month
calendar-begun = Begun
calendar-unplayed = Not played
calendar-day = { $late ->
    [yes] { $date }: { $state }, late
   *[no] { $date }: { $state }
}
calendar-help = A day shows your place, or by how many rounds you won over (+) or under (−) par. Tap a past day to play its dungeon. It is marked as late, with a dashed edge, and adds nothing to a streak.

## Par

daily-briefing = { $asks } { $par } Only your first try counts.
daily-par-rounds = { $rounds ->
    [one] Par is a win in { $rounds } round.
   *[other] Par is a win in { $rounds } rounds.
}
daily-par-short = Par { $number }
daily-par-is = Par: { $score }
daily-score-rounds = { $rounds ->
    [one] Won in { $rounds } round
   *[other] Won in { $rounds } rounds
}
daily-score-lost-alone = Lost, { $progress }% of the way
daily-under-par = { $number } under par
daily-over-par = { $number } over par
daily-tomorrow = Tomorrow: { $twist }
calendar-today = Today
calendar-week = The week ahead

## The day's table, and friends' links

daily-table = The day’s table
    .sealed = Their results are shown once your own game is over.
    .empty = Open the link in a friend’s result, and it joins yours here.
daily-routes = Each player’s route through the dungeon
daily-route-shown = Show this route
daily-link-added = { $name } has played this daily, and is on the day’s table.
daily-link-own = That result was played on this device. Send its link to a friend.
daily-link-not-yet = { $name } has played the daily for { $date }, which has not begun where you are. The result will be on that day’s table.
    .today = Today’s daily
daily-link-too-early = That result is for a day that has not begun anywhere yet. Check this device’s date.
daily-link-other-game = That result cannot be compared with yours: its sender’s release of Dungeon Race had another dungeon for that day.
daily-link-table-full = { $count ->
    [one] That day’s table is full: it takes { $count } friend.
   *[other] That day’s table is full: it takes { $count } friends.
}

## What each day of the week asks: the Crawl, and then the Race

twist-mastery = Master the { $class }
    .asks = All four of you play this class, so only your choices and the dice differ.
twist-clock = The clock
    .asks = Alone, bring your gold home before the last round ends.
twist-chase = The chase
    .asks = Alone and hunted, bring your gold home before your second death.
twist-ambush = Ambushes
    .asks = Players may rob each other. Be first home with your gold.
twist-dice = Uneven ground
    .asks = A die sets how far you walk each turn. Be first home with your gold.
twist-deep = The deep dungeon
    .asks = A full-size dungeon, and a target that calls for its lower levels.
twist-rush = Gold rush
    .asks = There is no race home: the first to hold their target wins.
twist-sprint = Sprint
    .asks = Be first out of a short dungeon.
twist-duel = Duel
    .asks = Get out before your one rival.
twist-pits = Crumbling floors
    .asks = Four faces of the Pit Dice are pits. Be first out.
twist-classic = The classic race
    .asks = Choose your doors well, and be first out.
twist-doors = Open doors
    .asks = Five faces of the Door Dice are open. Be first out.
twist-marathon = Marathon
    .asks = Be first out of a long dungeon.
twist-catch-up = Catch up
    .asks = Every rival has a head start. Be first out anyway.

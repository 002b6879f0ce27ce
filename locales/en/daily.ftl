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
daily-you = You
daily-par = Par
    .detail = Par is what the strongest bot does in your seat, with the same dice.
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

daily-result = Dungeon Race daily, { $date }. { $game }: { $place } of { $seats }. Turns { $turns }.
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
calendar-help = Tap a past day to play its dungeon. It is marked as late, with a dashed edge, and adds nothing to a streak.

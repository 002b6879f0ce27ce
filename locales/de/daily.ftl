## The daily dungeon

daily-title = Tagesverlies
daily-greeting = Tagesverlies vom { $date }
    .text = Heute bekommen alle diesen Spielplan und dieselben Würfe. Nur dein erster Versuch zählt, und jeder Tipp wird vermerkt.
daily-no-such-date = Für „{ $date }“ gibt es kein Tagesverlies. Ein Datum wird wie 2026-12-25 geschrieben und darf nicht in der Zukunft liegen.
daily-guard-table = Mit dieser Änderung wird die Partie zur Übung und zählt nicht mehr für deine Serie oder die Ruhmeshalle.
daily-guard-name = { $name } hat an diesem Tag schon einen Versuch, und nur der frühere der beiden würde zählen.
daily-guard-keep = So lassen
daily-guard-change = Trotzdem ändern

## Its result

daily-beat-par = Besser als die Vorgabe.
daily-level-with-par = So gut wie die Vorgabe.
daily-short-of-par = Vorgabe verpasst.
daily-you = Du
daily-par = Vorgabe
    .detail = Die Vorgabe ist das, was der stärkste Bot an deiner Stelle mit denselben Würfen schafft.
daily-score-won = { $turns ->
    [one] Sieg in 1 Zug
   *[other] Sieg in { $turns } Zügen
}
daily-score-lost = { $place } Platz, { $progress } % geschafft
daily-streak = Serie
daily-longest = Längste Serie
daily-best = Rekord
daily-days = { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
}
daily-wins = { $wins } von { $games }

## The lines to share

daily-result = Dungeon Race, Tagesverlies vom { $date }. { $game }: { $place } Platz von { $seats }. Züge: { $turns }.
hints-taken = { $count ->
    [0] Keine Tipps.
    [one] 1 Tipp.
   *[other] { $count } Tipps.
}
daily-streak-result = Serie: { $days }.
daily-late-result = Nachgeholt.
daily-uncounted = Übung, nicht gewertet.

## The calendar

calendar = Kalender
calendar-title = { $game }: Kalender
calendar-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
calendar-weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-begun = Begonnen
calendar-unplayed = Nicht gespielt
calendar-day = { $late ->
    [yes] { $date }: { $state }, nachgeholt
   *[no] { $date }: { $state }
}
calendar-help = Tippe auf einen vergangenen Tag, um sein Verlies nachzuholen. Er bekommt einen gestrichelten Rand und zählt nicht für die Serie.

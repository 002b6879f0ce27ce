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
daily-you = (du)
daily-par = Vorgabe
    .detail = Der starke Bot an deiner Stelle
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

daily-result = Dungeon Race, Tagesverlies vom { $date }. { $game }.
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
calendar-help = Ein Tag zeigt deinen Platz oder wie viele Runden dein Sieg über (+) oder unter (−) der Vorgabe lag. Tippe auf einen vergangenen Tag, um sein Verlies nachzuholen. Er bekommt einen gestrichelten Rand und zählt nicht für die Serie.

## Par

daily-briefing = { $asks } { $par } Nur dein erster Versuch zählt.
daily-par-rounds = { $rounds ->
    [one] Vorgabe: Sieg in { $rounds } Runde.
   *[other] Vorgabe: Sieg in { $rounds } Runden.
}
daily-par-short = Vorgabe { $number }
daily-par-is = Vorgabe: { $score }
daily-score-rounds = { $rounds ->
    [one] Sieg in { $rounds } Runde
   *[other] Sieg in { $rounds } Runden
}
daily-score-lost-alone = Verloren, { $progress } % geschafft
daily-under-par = { $number } unter Vorgabe
daily-over-par = { $number } über Vorgabe
daily-tomorrow = Morgen: { $twist }
calendar-today = Heute
calendar-week = Die nächsten Tage

## The day's table, and friends' links

daily-table = Die Tabelle des Tages
    .sealed = Die Ergebnisse siehst du, sobald deine eigene Partie vorbei ist.
    .empty = Öffne den Link im Ergebnis eines Freundes, dann steht es hier neben deinem.
daily-routes = Die Wege der Spieler durch das Verlies
daily-route-shown = Diesen Weg zeigen
daily-link-added = { $name } hat dieses Tagesverlies gespielt und steht in der Tabelle des Tages.
daily-link-own = Dieses Ergebnis wurde auf diesem Gerät gespielt. Schick den Link an Freunde.
daily-link-not-yet = { $name } hat das Tagesverlies vom { $date } gespielt, das bei dir noch nicht begonnen hat. Das Ergebnis steht dann in der Tabelle dieses Tages.
    .today = Zum heutigen Tagesverlies
daily-link-too-early = Dieses Ergebnis gehört zu einem Tag, der noch nirgends begonnen hat. Prüfe das Datum dieses Geräts.
daily-link-other-game = Dieses Ergebnis lässt sich nicht mit deinem vergleichen: Die Version des Absenders hatte für diesen Tag ein anderes Verlies.
daily-link-table-full = { $count ->
    [one] Die Tabelle dieses Tages ist voll: Sie fasst { $count } Ergebnis von Freunden.
   *[other] Die Tabelle dieses Tages ist voll: Sie fasst { $count } Ergebnisse von Freunden.
}

## What each day of the week asks: the Crawl, and then the Race

twist-mastery = Meisterprüfung: { $class }
    .asks = Alle vier spielen diese Klasse: Nur Entscheidungen und Würfel zählen.
twist-clock = Zeitspiel
    .asks = Bring allein dein Gold heim, bevor die letzte Runde endet.
twist-chase = Verfolgung
    .asks = Bring allein und gejagt dein Gold heim, bevor du zum zweiten Mal stirbst.
twist-ambush = Überfälle
    .asks = Ihr dürft einander ausrauben. Bring dein Gold zuerst heim.
twist-dice = Holpriger Boden
    .asks = Ein Würfel bestimmt, wie weit du gehst. Bring dein Gold zuerst heim.
twist-deep = Das tiefe Verlies
    .asks = Ein großes Verlies und ein Goldziel, das in die Tiefe führt.
twist-rush = Goldrausch
    .asks = Kein Heimweg: Wer zuerst sein Goldziel hat, gewinnt.
twist-sprint = Sprint
    .asks = Komm zuerst aus einem kurzen Verlies.
twist-duel = Duell
    .asks = Komm vor deinem einzigen Gegner hinaus.
twist-pits = Brüchige Böden
    .asks = Vier Seiten des Grubenwürfels zeigen eine Grube. Komm zuerst hinaus.
twist-classic = Das klassische Rennen
    .asks = Wähle deine Türen gut und komm zuerst hinaus.
twist-doors = Offene Türen
    .asks = Fünf Seiten des Türwürfels zeigen eine offene Tür. Komm zuerst hinaus.
twist-marathon = Marathon
    .asks = Komm zuerst aus einem langen Verlies.
twist-catch-up = Aufholjagd
    .asks = Alle Gegner haben Vorsprung. Komm trotzdem zuerst hinaus.

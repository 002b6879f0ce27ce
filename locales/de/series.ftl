## How long a game takes

length = Eine Partie dauert etwa { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
}.
    .made-board = Auf einem üblichen Plan dieser Größe dauert eine Partie etwa { $minutes } Min.
    .made-cards = Mit den üblichen Klassen und Karten dauert eine Partie etwa { $minutes } Min.
    .head-starts = Ohne Vorsprung dauert eine Partie etwa { $minutes } Min.

## A series of games

series = Serie
series-choice = Siege für eine Serie
    .detail = Das sind { $fewest } bis { $most ->
        [one] { $most } Partie
       *[other] { $most } Partien
    }, jede in einem neuen Verlies.
series-alone = Eine Serie braucht Gegner. Allein spielst du nur eine Partie.
series-none = Keine Serie
series-stage = Partie { $game } · Ziel: { $goal ->
    [one] { $goal } Sieg
   *[other] { $goal } Siege
}
series-wins = { $name }: { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
series-leader = { $name } führt in der Serie und braucht noch { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}.
series-level = { $names } führen gemeinsam in der Serie.
series-no-leader = Damit herrscht in der Serie Gleichstand.
series-sole-leader = Damit führt { $name } allein.
series-champion = { $name } gewinnt die Serie!
series-next = Nächste Partie
series-again = Neue Serie
series-draft = Klassen wählen
    .detail = Wer hinten liegt, wählt zuerst
series-same-classes = Mit denselben Klassen

## Its best moments

best-moments = Die Höhepunkte
best-whose = { $name }, in Partie { $game }
best-comeback = Größte Aufholjagd
    .detail = Lag { $gap } des Wegs hinter der Spitze und gewann
best-long-shot = Kühnster Treffer: { $monster }
    .detail = Musste eine { $roll } würfeln und traf
best-dash = Längster Spurt
    .detail = { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } am Stück
best-fall = Tiefster Sturz
    .detail = { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } zurück
best-haul = Reichster Zug
    .detail = { $gold } Gold erbeutet
best-ruin = Teuerster Zug
    .detail = { $gold } Gold verloren

## The next game at a live table

next-replaces = { $name } ersetzt { $former } in der nächsten Partie.
next-replaces-winner = { $name } ersetzt { $former } in der nächsten Partie. { $count ->
    [one] Der Sieg von { $former } zählt
   *[other] Die Siege von { $former } zählen
} dann nicht mehr.
next-joins = { $names } { $count ->
    [one] spielt
   *[other] spielen
} in der nächsten Partie mit.
next-summons = An deinem Tisch geht es mit der nächsten Partie weiter.

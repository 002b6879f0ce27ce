## The review of a finished game. A point is one per cent of the chance of winning.

review = Analyse
review-back = Zurück zur Analyse
review-working = Die Partie wird ausgewertet…
review-ready = Die Analyse ist fertig.
review-not-over = Die Analyse gibt es erst nach dem Spielende.
review-no-history = Die Schritte dieser Partie sind nicht auf diesem Gerät, darum gibt es keine Analyse.
review-partial = Die ersten Schritte sind nicht auf diesem Gerät, darum beginnt die Analyse danach.

review-chances = Siegchance
review-chart = Die Siegchancen aller vom Anfang bis zum Ende der Partie
review-chart-help = Je höher ein Streifen, desto besser die Chance.
review-slider = Stelle der Partie
review-reading = { $name } { $chance }
review-see = Stelle ansehen

review-accounts = Glück oder Können?
review-player = Name
review-start = Start
review-luck = Glück
review-choices = Eigene Züge
review-rivals = Fremde Züge
review-result = Ende
review-plus = +{ $points }
review-minus = −{ $points }
review-accounts-help = Jede Zeile ergibt zusammen den Endstand. Ein Punkt ist ein Prozent Siegchance. Jeder Zug wird mit dem besten bekannten verglichen, gemessen an dem, was zu sehen war.
review-outcome = { $won ->
    [yes] { $name } hatte anfangs { $start } Siegchance und hat gewonnen.
   *[no] { $name } hatte anfangs { $start } Siegchance und hat verloren.
}
review-luck-gave = { $points ->
    [0] Glück und Pech haben sich ausgeglichen.
    [one] Das Glück hat { $points } Punkt gebracht.
   *[other] Das Glück hat { $points } Punkte gebracht.
}
review-luck-took = { $points ->
    [one] Das Pech hat { $points } Punkt gekostet.
   *[other] Das Pech hat { $points } Punkte gekostet.
}
review-choices-cost = { $points ->
    [0] Kein Zug hat klar etwas gekostet.
    [one] Eigene Züge haben { $points } Punkt gekostet.
   *[other] Eigene Züge haben { $points } Punkte gekostet.
}
review-rivals-gave = { $points ->
    [one] Die Züge der anderen haben { $points } Punkt gebracht.
   *[other] Die Züge der anderen haben { $points } Punkte gebracht.
}
review-no-stakes = Allein, ohne Zeitspiel und ohne Verfolger, kannst du nicht verlieren. Darum hat kein Wurf und kein Zug die Chance verändert.
review-record = { $choices ->
    [0] Nichts zu entscheiden
   *[other] Fehler: { $mistakes } von { $choices }
}

review-moments = Wichtige Momente
review-moments-help = Tippe auf einen, um ihn auf dem Spielplan zu sehen.
review-no-moments = Kein einzelner Zug hat viel verändert.
review-no-mistakes = Kein Zug war ein klarer Fehler.
review-lucky = { $greatest ->
    [yes] Das größte Würfelglück
   *[no] Würfelglück
}
review-cruel = { $greatest ->
    [yes] Das größte Würfelpech
   *[no] Würfelpech
}
review-mistake = { $greatest ->
    [yes] Der teuerste Fehler
   *[no] Ein teurer Fehler
}
review-doubtful = Eine fragliche Wahl
review-when = { $name }, Zug { $turn }
review-note = { $title }: { $when }
review-chose = { $name } wählt „{ $step }“.
review-swing = Die Siegchance lag vorher bei { $before }, danach bei { $after }.
review-better = Ein besserer Zug.
review-previous = Voriger Moment
review-next = Nächster Moment
review-play-from-here = Ab hier spielen
review-practice = Übung

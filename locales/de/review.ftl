## The review of a finished game. A point is one per cent of the chance of winning.

review = Analyse
review-back = Zurück zur Analyse
review-working = Die Partie wird ausgewertet…
review-ready = Die Analyse ist fertig.
review-not-over = Die Analyse gibt es erst nach dem Spielende.
review-no-history = Die Schritte dieser Partie sind nicht auf diesem Gerät, darum gibt es keine Analyse.
review-partial = Die ersten Schritte sind nicht auf diesem Gerät, darum beginnt die Analyse danach.

review-why = { $why }.
review-why-and-when = { $alone ->
    [yes] { $why }, und zwar in Zug { $turn }.
   *[no] { $why }, besonders in Zug { $turn }.
}
review-seat-of = Der Platz von { $name }
review-by-start = { $won ->
    [yes] { $name } hatte schon am Anfang { $chance } Siegchance und hat gewonnen
   *[no] { $name } hatte schon am Anfang nur { $chance } Siegchance und hat verloren
}
review-by-earlier-play = { $won ->
    [yes] { $name } hatte zu Beginn dieser Analyse schon { $chance } Siegchance und hat gewonnen
   *[no] { $name } hatte zu Beginn dieser Analyse nur noch { $chance } Siegchance und hat verloren
}
review-lost-by-mistakes = { $alone ->
    [yes] { $name } hat vor allem durch einen Fehler verloren
   *[no] { $name } hat vor allem durch Fehler verloren
}
review-by-own-luck = { $won ->
    [yes] { $name } hat vor allem durch Glück gewonnen
   *[no] { $name } hat vor allem durch Pech verloren
}
review-by-rivals-luck = { $won ->
    [yes] { $name } hat vor allem gewonnen, weil die anderen Pech hatten
   *[no] { $name } hat vor allem verloren, weil die anderen Glück hatten
}
review-lost-by-slips = { $name } ist nach und nach zurückgefallen, mehr durch schwache Züge als durch Pech
review-by-no-one-thing = { $won ->
    [yes] { $name } hat gewonnen, und Glück war nicht der Hauptgrund
   *[no] { $name } hat verloren, und weder Pech noch ein einzelner Zug erklärt das
}
review-no-stakes = Allein, ohne Zeitspiel und ohne Verfolger, kannst du nicht verlieren. Darum hat kein Wurf und kein Zug die Chance verändert.

review-watched = Auf diesem Gerät hat niemand gespielt, darum wird kein Zug bewertet.
review-play-no-choices = Es gab nichts zu entscheiden.
review-play-mistakes = { $count ->
    [one] { $count } Entscheidung von { $all } hat sich als Fehler erwiesen.
   *[other] { $count } Entscheidungen von { $all } haben sich als Fehler erwiesen.
}
review-play-loose = { $count ->
    [one] Keine Entscheidung hat sich als Fehler erwiesen, aber { $count } von { $all } sah schwach aus.
   *[other] Keine Entscheidung hat sich als Fehler erwiesen, aber { $count } von { $all } sahen schwach aus.
}
review-play-well = Gut gespielt: Keine Entscheidung hat sich als Fehler erwiesen.

review-moments = Wichtige Momente
review-no-moments = Kein eigener Wurf, keine Karte und keine Entscheidung stach heraus.
review-lucky = Würfelglück
review-cruel = Ein teurer Wurf
review-bad-card = Eine böse Karte
review-fine-prize = Ein guter Schatz
review-poor-prize = Ein magerer Schatz
review-mistake = Ein Fehler
review-when = { $name }, Zug { $turn }
review-note = { $title }: { $when }, { $place }
review-chose = { $name } wählt „{ $step }“.
review-card-there = Die Karte dort: { $card }.
review-odds = Die Trefferchance lag bei { $percent } %.
review-usual-prize = Die übrigen Schätze dieser Ebene waren im Schnitt { $gold } Gold wert.
review-swing = Die Siegchance lag vorher bei { $before }, danach bei { $after }.
review-better = Der bessere Plan.
review-previous = Voriger Moment
review-next = Nächster Moment
review-play-from-here = Ab hier spielen
review-practice = Übung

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
review-mistakes = Fehler
review-rest = Rest
review-result = Ende
review-plus = +{ $points }
review-minus = −{ $points }
review-accounts-help = In Prozentpunkten der Siegchance. Glück misst die Ergebnisse aller am Durchschnitt dessen, was hätte kommen können. Ein Fehler gilt erst, wenn beide Züge mit denselben Würfen durchgespielt sind. Der Rest bleibt unerklärt.

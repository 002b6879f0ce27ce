### The Crawl's house rules, and playing alone.

house-rules = Hausregeln
    .in-force = An diesem Tisch
house-die = Mit Würfel ziehen
    .detail = In jedem Zug bestimmt ein Würfel, wie weit du gehen darfst
rule-house-die = Jeder Zug beginnt mit einem Würfelwurf. Zähle die Zugweite deiner Klasse dazu und zieh { $less } ab: So viele Felder darfst du gehen.
    .ruling = Mit den Flinken Stiefeln ist deine Zugweite sechs. Für Bonusfelder wird nicht gewürfelt.
house-home = Ohne Heimweg
    .detail = Du gewinnst, sobald du dein Goldziel hast, egal wo
rule-house-home = Du gewinnst, sobald du dein Goldziel erreichst, egal wo du bist. Zum Start musst du nicht zurück.
house-targets = Eigene Goldziele
    .detail = Wähle für jeden Platz das nötige Gold. Weniger ist ein Vorsprung
    .seat = Goldziel für Platz { $number }
rule-house-targets = Jeder Platz kann statt des Goldziels der Klasse ein eigenes bekommen. Wer wie viel braucht, steht beim Namen.
house-made = Eigene Klassen
rule-house-made = Eine eigene Klasse ist eine der zehn, in der Schmiede verändert und oft mit eigenem Goldziel. Tippe auf einen Namen, um zu sehen, was die Klasse kann.

solo-practice = Übung
    .detail = Erkunde alles in Ruhe. Du kannst nicht verlieren, und nichts wird gewertet.
solo-clock = Zeitspiel
rule-solo-clock = Du spielst allein und musst gewinnen, bevor die letzte Runde endet. Gewertet werden die Runden, die du übrig hast.
    .ruling = Die Zeit richtet sich nach Klasse und Goldziel: Ein normaler Bot schafft es etwa jedes zweite Mal.
solo-chase = Verfolgung
rule-solo-chase = Du spielst allein, und ein unbesiegbares Monster verfolgt dich. Nach jedem deiner Züge geht es bis zu { $moves ->
    [one] { $moves } Feld
   *[other] { $moves } Felder
}. Holt es dich ein, würfelst du auf der Pechtabelle, und es rastet { $rest ->
    [one] { $rest } Zug
   *[other] { $rest } Züge
} lang. Beim zweiten Tod hast du verloren. Gewinne in möglichst wenigen Runden.
    .ruling = Es nutzt keine Geheimtür und betritt weder Start noch Haupthalle noch einen Käfig. Schleichen hilft nicht.

## In play

round-of = Runde { $number } von { $last }
card-pursuer = Der Verfolger
    .caption = Unbesiegbar
space-pursuer = Der Verfolger ist hier.
ask-move-die = { $name }, würfle, wie weit du gehen darfst.
ask-ward = { $name }, würfle für deinen Schutz. Der Feuerstoß trifft dich erst ab { $need }.
ask-caught = { $name }, der Verfolger hat dich erwischt. Würfle auf der Pechtabelle.
does-roll-move = { $count ->
    [one] würfelt eine { $face } und darf 1 Feld gehen
   *[other] würfelt eine { $face } und darf { $count } Felder gehen
}
does-roll-ward = { $touched ->
    [yes] würfelt eine { $total } und wird vom Feuerstoß getroffen
   *[no] würfelt eine { $total } und wehrt den Feuerstoß ab
}
news-pursuer-walks = { $count ->
    [one] Der Verfolger geht 1 Feld { $place-to }.
   *[other] Der Verfolger geht { $count } Felder { $place-to }.
}
news-pursuer-rests = Der Verfolger rastet.
news-caught = Der Verfolger erwischt { $name }.
news-slain = { $name } ist zum zweiten Mal gestorben. Die Partie ist verloren.
news-out-of-time = Für { $name } ist die Zeit abgelaufen.
news-too-little-gold = Das Verlies ist leer, und { $name } hat zu wenig Gold.
cry-caught = Erwischt!
cry-defeat = Verloren
crawl-tally-caught = Erwischt
standing-rounds-left = { $count ->
    [one] Letzte Runde
   *[other] Noch { $count } Runden
}
standing-lives = Noch { $count } Leben
standing-pursuer = { $rest ->
    [0] { $count ->
        [one] Der Verfolger ist 1 Feld entfernt
       *[other] Der Verfolger ist { $count } Felder entfernt
    }
   *[other] { $count ->
        [one] Der Verfolger rastet 1 Feld entfernt
       *[other] Der Verfolger rastet { $count } Felder entfernt
    }
}

## The end of a solo game, and personal bests

verdict-practice = Die Übung ist vorbei
    .detail = Übungen werden nicht gewertet. Soll es zählen, wähle vor der Partie Zeitspiel oder Verfolgung.
solo-score-clock = { $count ->
    [0] Keine Runde übrig
    [one] 1 Runde übrig
   *[other] { $count } Runden übrig
}
solo-score-chase = { $count ->
    [one] Sieg in 1 Runde
   *[other] Sieg in { $count } Runden
}
solo-best = Dein Rekord: { $score }.
solo-new-best = Neuer Rekord!
fame-best = Rekord: { $score }
fame-no-best = Noch kein Sieg
fame-terms =
    .quick = kleines Verlies
    .die = mit Würfel ziehen
    .home = ohne Heimweg
    .hold = frühere Regel für den Bann

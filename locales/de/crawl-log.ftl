### The Crawl's story.

## Clauses after a name. None ends in a subordinate clause, which would need a closing comma.

does-opening-roll = würfelt um den ersten Zug eine { $total }
does-go-first = fängt an
does-spell-limit = kann { $count } Zauber tragen
does-pack = packt { $mix } ein
does-walk = { $count ->
    [one] geht 1 Feld { $place-to }
   *[other] geht { $count } Felder { $place-to }
}
does-stay = bleibt stehen
does-try-door = { $highest ->
    [2] würfelt an einer Geheimtür eine { $face }
   *[other] würfelt an einer Geheimtür eine { $face } (diese Klasse braucht höchstens { $highest })
}
does-open-door = öffnet sie
does-fail-door = bekommt sie nicht auf
does-use = setzt { $supply-indef } ein
does-regain = erhält { $supply-indef } zurück
does-appear = erscheint { $place-at }
does-look = späht heimlich { $place-into }
does-face = stößt auf { $monster-acc }
does-dodge-trap = entgeht dank der Klasse einer Falle ({ $trap })
does-spring-trap = tappt in eine Falle ({ $trap })
does-cage = { $count ->
    [one] sitzt 1 Zug lang im Käfig
   *[other] sitzt { $count } Züge lang im Käfig
}
does-slide = rutscht hinab { $place-into }
does-drain = verliert alle Magie
does-ambush = überfällt { $rival }
does-entrance = kommt heil davon
does-strike = { $bonus ->
    [0] würfelt { $total } gegen { $need }
   *[other] würfelt { $total } + { $bonus } gegen { $need }
}
does-with-reasons = { $deed } ({ $reasons })
reason-unholy = Superheldenwert gegen Untote oder Böse
reason-harder = Elfenwert als höherer von zweien
reason-song = Superheldenwert dank Kampflied
does-miss = trifft nicht
does-miss-from-afar = zielt aus sicherer Entfernung daneben
does-miss-held = trifft nicht (das gebannte Monster kann nicht zurückschlagen)
does-miss-first-blow = haut beim ersten von zwei Schlägen daneben
does-hit = trifft { $rival }
does-kill = besiegt { $monster-acc }
does-rob = bestiehlt { $monster-acc } dank einer 12 oder mehr (das Monster bleibt)
does-roll-losing = würfelt auf der Pechtabelle eine { $total }
does-roll-losing-armored = würfelt auf der Pechtabelle eine { $total } (die Zauberrüstung macht daraus eine { $counted })
does-lose-turn = muss einmal aussetzen
does-keep-turn = muss dank Zähigkeit nicht aussetzen
does-escape = bleibt unverletzt
does-escape-by-stealth = bleibt dank Schleichen unverletzt
does-escape-by-armor = bleibt dank der Rüstung unverletzt
does-yield = unterliegt
does-yield-frail = unterliegt (wer zart ist, weicht auch bei einer { $total } zurück)
does-retreat = { $count ->
    [0] kann nicht zurückweichen
    [one] weicht 1 Feld zurück
   *[other] weicht { $count } Felder zurück
}
does-die = stirbt
does-wound = wird schwer verwundet
does-wound-hardy = wird schwer verwundet (wer zäh ist, weicht nur zurück)
does-go-home = kehrt zum Start zurück
does-find = findet { $prize-indef }
does-test-sword = würfelt für das Schwert eine { $total } (ab { $need } gibt es +2)
does-leave = darf { $prize-acc } mit dieser Klasse nicht nehmen
does-win = gewinnt
does-win-emptied = ist im leer geräumten Verlies dem Goldziel am nächsten
does-win-last-round = ist nach der letzten Runde dem Goldziel am nächsten

## A run of prizes shares one verb, so that verb must not be separable.

does-take = nimmt { $prize-acc }
    .again = { $prize-acc }
does-drop = verliert { $prize-acc }
    .again = { $prize-acc }
does-seize = erbeutet { $prize-acc }
    .again = { $prize-acc }
does-lose = verliert für immer { $prize-acc }
    .again = { $prize-acc }

## Whole sentences

news-opening-tied = Gleichstand! Wer den höchsten Wurf hat, würfelt noch einmal.
news-caged = { $name } wartet im Käfig.
news-turn-lost = { $name } setzt aus.
news-fresh-deck = Ebene { $level } bekommt einen neuen Monsterstapel.

## The summary of a round

gist-kill = hat { $monster-acc } besiegt
gist-rob = hat { $monster-acc } bestohlen
gist-miss = hat { $monster-acc } verfehlt
gist-ambush = hat { $rival } überfallen
gist-trap = { $dodged ->
    [yes] ist einer Falle entgangen
   *[no] ist in eine Falle getappt
}
gist-unhurt = ist heil davongekommen
gist-beaten = hat einen Kampf verloren
gist-wounded = wurde verwundet
gist-died = ist gestorben

## A few words across the board

cry-goes-first = { $name } fängt an
cry-turn-lost = Aussetzen
cry-door-opens = Sie geht auf!
cry-door-shut = Bleibt zu
cry-ambush = Überfall!
cry-slain = Besiegt!
cry-stolen = Gestohlen!
cry-beaten = Verloren!
cry-unhurt = Unverletzt!
cry-sent-home = { $killed ->
    [yes] { $name } stirbt!
   *[no] { $name } ist verwundet!
}
cry-victory = Sieg!

## The figures at the end

crawl-tally-doors = Geheimtüren
crawl-tally-supplies = Vorrat genutzt
crawl-tally-traps = Fallen
crawl-tally-ambushes = Überfälle
crawl-tally-monsters = Monster
crawl-tally-thefts = Diebstähle
crawl-tally-losses = Niederlagen
crawl-tally-deaths = Tode
crawl-tally-wounds = Wunden
crawl-tally-gold = Goldfunde

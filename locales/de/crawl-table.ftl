### The Crawl's fights and players.

## What the dice must show, and how likely that is

dice-need = { $roll ->
    [12] 12
   *[other] { $roll } oder mehr
}
dice-need-twice = { $roll ->
    [12] 12 (zwei Versuche)
   *[other] { $roll } oder mehr (zwei Versuche)
}
odds = { $need }: { $percent } % Chance
blow = { $weapon }, { $percent } % Chance
odds-hopeless = kein Wurf reicht

## Where a blow's number comes from

why-column = { $column-number } ({ $need })
why-unholy = { $column-number }: untot oder böse ({ $need })
why-harder = { $column-number }: der höhere von zweien ({ $need })
why-song = { $column-number }: Kampflied ({ $need })
why-ambush = { $column-number } beim Überfall ({ $need })
why-borrowed = gilt für die Klasse { $class }
why-sword = +{ $bonus } fürs Schwert
why-hold = +{ $bonus } für den Bann
why-missile = +{ $bonus } fürs Geschoss
why-stealth = +{ $bonus } fürs Schleichen
why-surprise = +{ $bonus } für die Überraschung

## The fight in hand

encounter = Begegnung
encounter-struck = { $hit ->
    [yes] { $one } und { $other }: Treffer!
   *[no] { $one } und { $other }: daneben
}
encounter-hit = Treffer!
encounter-is-hit = Wird getroffen!
encounter-missed = Daneben
encounter-losing = Pechtabelle
encounter-at-risk = Triffst du nicht, gilt diese Tabelle

## Rows of the losing table

loss-killed = Tot: neu anfangen
loss-none = Nichts passiert
loss-wounded = Alles weg, zum Start, aussetzen
loss-retreat = { $misses ->
    [yes] { $count } zurück, 1 Schatz weg, aussetzen
   *[no] { $count } zurück, 1 Schatz weg
}

## A player's panel

round = Runde { $number }
standing-gold = { $gold }/{ $target }
    .short = { $gold }
    .target = von { $target }
in-hand = Hand von { $name }. Gold:
standing-heading-home = Auf dem Heimweg
standing-lost-turns = { $count ->
    [one] 1 Zug aussetzen
   *[other] { $count } Züge aussetzen
}
standing-prizes = { $count ->
    [one] 1 Schatz
   *[other] { $count } Schätze
}

## All that the table can see of a player

adventurer = { $name } spielt als { $class }, ist { $place-at } und hat { $gold } von { $target } Gold.
adventurer-holds = Im Gepäck: { $holdings }.
adventurer-from-start = { $count ->
    [one] Der Start ist 1 Feld entfernt.
   *[other] Der Start ist { $count } Felder entfernt.
}
adventurer-misses = { $count ->
    [one] Setzt 1 Zug aus.
   *[other] Setzt { $count } Züge aus.
}

## The character sheet

sheet = Steckbrief
sheet-previous = Vorige Figur
sheet-next = Nächste Figur
sheet-gold = { $gold } von { $target } Gold
sheet-hand = Handkarten
sheet-empty-hand = Keine Handkarten
sheet-moves = Zugweite
sheet-fights-as = Kämpft als
sheet-doors = Türen
    .faces = { $highest ->
        [1] 1
       *[other] 1 bis { $highest }
    }

## What is printed on a card

card-trap = Falle
card-depth = Ebene { $level }
card-danger = Gefahr: { $skulls } von { $most }
card-gold = { $gold } Gold
card-prize = { $bonus ->
    [0] { $prize }
   *[other] { $prize } +{ $bonus }
}
card-copies = ×{ $count }
card-need = { $roll ->
    [13] –
    [12] 12
   *[other] { $roll }+
}

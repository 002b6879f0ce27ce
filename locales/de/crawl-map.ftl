### The Crawl's map, and the ways across it.

map-label = Der Spielplan. Drücke D für eine Liste der Ziele
map-destinations = Wohin?
map-find-pawn = Zur Figur am Zug
map-overview = Ganzen Spielplan zeigen
map-zoom-in = Vergrößern
map-zoom-out = Verkleinern

## The keys that only the Crawl has

crawl-key-undo = Rückgängig
    .key = U
crawl-key-destinations = Nahe und ferne Ziele auflisten
    .key = D
crawl-key-inspect = Dein Feld samt Monster beschreiben
    .key = I
crawl-key-uncover = Erspähte Karten ansehen
    .key = V
crawl-key-pan = Spielplan verschieben
    .key = Pfeile
crawl-key-zoom = Zoomen
    .key = + und -
crawl-key-pawn = Zur Figur am Zug
    .key = C
crawl-key-whole-map = Ganzen Spielplan zeigen oder zurück
    .key = W

## What can be seen in a space

seen-monster = { $monster }
seen-cards = { $count ->
    [one] 1 verdeckte Karte
   *[other] { $count } verdeckte Karten
}
seen-prize = ein Schatz
seen-nothing = leerer Boden
seen-door = eine Geheimtür

## Which way a space lies, and what is in it

prospect-level = Ebene { $level }, { $bearing }
prospect-contents = { $bearing }: { $contents }
prospect-monster = { $bearing }: { $contents }, { $percent } % Chance im Nahkampf

## A tap on a space, or on a private look

space-contents = { $contents }.
space-pawn = { $name } ist hier.
space-odds = { $weapon }, { $odds }.
space-numbers = Werte der Karte: { $numbers }.
space-number = { $column } { $need }
look-title = Nur für deine Augen
look-place = { $place }, { $bearing-at }:
look-card = { $card }.
look-advice = Mit diesem Wissen ist das der beste Zug: { $hint }

## The list of destinations

destinations-none = Gerade kannst du nirgendwohin gehen.
destinations-here = Du bist { $place-at }.
destinations-this-turn = In diesem Zug
destinations-next-turn = Im nächsten Zug
destinations-further = Weiter weg
destinations-left-behind = Zurückgelassene Schätze
destinations-chambers = Kammern
destinations-empty = Leere Felder in Reichweite
destination = { $count ->
    [one] { $place }, 1 Feld
   *[other] { $place }, { $count } Felder
}

## Routes and orders

route = Weg
route-cancel = Lieber nicht
route-turns = { $count ->
    [one] In diesem Zug
   *[other] { $count } Züge
}
route-doors = { $count ->
    [one] 1 Geheimtür, { $percent } % je Versuch
   *[other] { $count } Geheimtüren, { $percent } % je Versuch
}
route-fights = { $count ->
    [one] 1 Kampf unterwegs
   *[other] { $count } Kämpfe unterwegs
}
route-jumps = { $count ->
    [one] 1 Teleport
   *[other] { $count } Teleports
}
route-blocked = Eine Figur steht im Weg
route-gold = { $hidden ->
    [yes] Etwa { $gold } Gold
   *[no] { $gold } Gold
}
    .brief = { $hidden ->
        [yes] ≈{ $gold }
       *[no] { $gold }
    }
order-going = Unterwegs { $place-to }
order-resting = Rast, bis alles voll ist
order-stop = Tippen zum Anhalten

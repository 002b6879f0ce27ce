### The forge, where players make classes of their own.

forge-title = Die Schmiede
forge-card = Die Karte der Klasse
forge-gold = Gold
forge-unreadable = Die Klasse in diesem Link ist nicht spielbar. { $reason }

## The controls

forge-base = Vorlage
forge-identity = Name und Wappen
forge-name = Name der Klasse
forge-emblem = Wappen
    .base = Das Wappen der Vorlage
forge-figures = Tempo und Können
forge-moves = Felder pro Zug
forge-column = Kämpft als
forge-doors = Öffnet Geheimtüren bei Würfen bis
forge-abilities = Stärken und Schwächen
forge-traps = Sicher vor diesen Fallen
forge-supplies = Wähle bis zu { $most ->
    [one] { $most } Art
   *[other] { $most } Arten
}.
forge-count = Vorrat
    .fewer = Weniger mitnehmen
    .more = Mehr mitnehmen
forge-target = Goldziel
    .detail = Lass die Schmiede ein faires Goldziel finden oder gib selbst eins ein. Bleibt es leer, gilt das Ziel, das die Grundklasse am jeweiligen Tisch hat. Im kleinen Verlies ist es niedriger.
forge-share = An andere senden

## The trial

forge-trial = Die Probe
forge-find = Faires Ziel finden
forge-stop = Stopp
forge-saved = Gespeichert
forge-play = Spielen
forge-with-deck = Diese Zahlen gelten für den Kartensatz deiner Partie.
forge-idle = Wie viel Gold ist fair?
    .detail = Bots spielen diese Klasse gegen die zehn anderen und suchen das Goldziel, mit dem sie jede vierte Partie gewinnt.
forge-playing = Die Bots spielen…
forge-fair = Faires Ziel: { $gold } ± { $margin } Gold
    .detail = Gewinnt 25 % von { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }, plus oder minus { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
forge-unfair = Kein Goldziel ist fair.
    .detail = Am besten passen { $gold } Gold: Damit gewinnt die Klasse { $share } von { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }. Ändere eine Eigenschaft oder gib selbst ein Goldziel ein.
forge-failed = Die Probe ließ sich in diesem Browser nicht starten.
    .detail = Versuch es noch einmal oder gib selbst ein Goldziel ein.

## The shelf

forge-shelf = Dein Regal
    .empty = Hier stehen deine gespeicherten Klassen. Vor einer Partie kannst du sie für jeden Platz wählen.
    .set-aside = Die Klasse, an der du gearbeitet hast, steht in deinem Regal.
    .unreadable = Diese Klasse lässt sich nicht öffnen. { $reason }
    .remove-unreadable = Die unlesbare Klasse aus dem Regal nehmen

## The emblems

emblem-0 = Bogenschütze
emblem-1 = Ninja
emblem-2 = Hörnerhelm
emblem-3 = Piratenhut
emblem-4 = Krone
emblem-5 = Narrenkappe
emblem-6 = Spitzhut
emblem-7 = Axt
emblem-8 = Wolf
emblem-9 = Fuchs
emblem-10 = Eule
emblem-11 = Einhorn
emblem-12 = Katze
emblem-13 = Eichenblatt
emblem-14 = Zaubertrank
emblem-15 = Fee

### Why a save, a file or a link is refused. Each follows a colon, so a whole sentence has a capital.

read-empty = Der Inhalt fehlt
read-too-large = Mit über { $megabytes } MB ist das größer als jeder Spielstand
read-backup-too-large = Mit über { $megabytes } MB ist das größer als jede Sicherung
read-too-long = Mit über { $characters } Zeichen ist das länger als jeder Link zu einer Partie
read-not-text = Das ist keine Textdatei in UTF-8 oder in UTF-16 mit Byte-Order-Mark
read-cut-short = Das Ende fehlt
read-not-a-game = Das ist keine Partie Dungeon Race
read-newer = Die Daten stammen aus einer neueren Version von Dungeon Race (Format { $format }; diese Version liest Format { $known })
read-newer-rule = Die Daten stammen aus einer neueren Version von Dungeon Race und nutzen eine Regel, die es hier noch nicht gibt
read-damaged = Die Daten sind beschädigt ({ $cause })
read-damaged-at = Die Daten sind beschädigt ({ $keys }: { $cause })
read-damaged-syntax = Die Daten sind beschädigt (der Text bricht in Zeile { $line }, Spalte { $column } ab oder ist dort unlesbar)
read-impossible = Dieser Spielstand ist unmöglich: { $cause }

## Saves and links

cause-unreadable-id = Die Kennung ist unlesbar
cause-unreadable-seed = Der Zufallswert ist keine ganze Zahl
cause-too-many-handovers = Es sind zu viele Übergaben verzeichnet
cause-too-many-steps = Es sind mehr Schritte angegeben, als eine Partie haben kann
cause-illegal-step = Ein Schritt verstößt gegen die Regeln
cause-unknown-term = Eine der Regeln gibt es in dieser Version nicht
cause-unreadable-term = Eine der Optionen ist unlesbar
cause-link-misshapen = Der Aufbau stimmt nicht
cause-impossible-score = kein Tagesverlies endet mit diesem Ergebnis
cause-impossible-series = Der Stand oder ein Höhepunkt der Serie ist unmöglich
cause-link-altered = Ein Teil fehlt oder wurde verändert
cause-link-foreign-characters = Manche Zeichen gehören in keinen Link

## A value in a save

cause-value-missing = fehlt
cause-value-repeated = doppelt angegeben
cause-value-wrong = dieser Wert gehört nicht dorthin

## The party

cause-party-mismatch = Mitspielende und Plätze passen nicht zusammen
cause-bad-token = Eine Figur ist unbekannt oder doppelt vergeben
cause-untidy-name = Ein Name ist zu lang oder enthält überzählige Leerzeichen oder unsichtbare Zeichen
cause-bad-name = Ein Name ist leer oder doppelt
cause-no-free-seat = An diesem Tisch ist kein Platz frei
cause-seat-changed-after-end = Nach dem Spielende lässt sich kein Platz mehr ändern
cause-seat-changes-mismatch = Die Platzwechsel passen nicht zu den Mitspielenden

## The Race's board

cause-board-garbled = Der Text des Spielplans ist unlesbar oder unvollständig
cause-board-levels = Ein Spielplan hat drei, vier oder fünf Ebenen
cause-board-space-crowded = Auf einem Feld liegen zwei Dinge
cause-no-such-space = Dieses Feld gibt es auf dem Spielplan nicht
cause-fixed-space = Zauberstube, Treppen und Ausgang müssen frei bleiben
cause-pit-on-bottom-level = Auf der untersten Ebene führt eine Grube nirgendwohin
cause-pit-in-corner = In einer Ecke fehlt der Grube die Wand für ihre Rutsche
cause-slide-near-steps = Eine Rutsche darf nicht auf oder kurz vor der Treppe enden, sonst wäre der Sturz zu harmlos
cause-door-to-nowhere = Eine Tür braucht Boden auf der anderen Seite der Wand
cause-door-blocked = Auf der anderen Seite der Wand ist etwas im Weg
cause-too-many-faces = Ein Würfel hat nur sechs Seiten
cause-no-stone-face = Der Grubenwürfel braucht eine Seite mit Stein, sonst kommst du vielleicht nie hinaus
cause-board-too-long = Der Weg aus diesem Verlies würde viel zu lange dauern

## A game of the Race

cause-race-seats = Das Rennen hat zwei bis vier Plätze
cause-race-step = Diesen Schritt gibt es im Rennen nicht
cause-opening-seats = Die falschen Plätze würfeln um den ersten Zug
cause-opening-rolls = Die Würfe um den ersten Zug sind unmöglich
cause-opening-after-start = Es wird um den ersten Zug gewürfelt, obwohl die Partie schon läuft
cause-opening-out-of-order = Ein Platz würfelt außer der Reihe um den ersten Zug
cause-token-count = Nicht jeder Platz hat genau eine Figur
cause-turn-of-empty-seat = Am Zug ist ein Platz, der nicht mitspielt
cause-token-off-board = Eine Figur steht außerhalb des Spielplans
cause-tokens-share-space = Zwei Figuren stehen auf demselben Feld
cause-token-on-pit-or-chest = Eine Figur hat ihren Zug auf einer Grube oder Truhe beendet
cause-token-moved-early = Eine Figur hat sich vor dem ersten Zug bewegt
cause-roll-from-pit-or-slime = Eine Figur auf einer Grube oder im Schleim soll normal würfeln
cause-no-slime-here = Eine Figur steckt fest, wo kein Schleim ist
cause-no-pit-here = Der Grubenwürfel wird verlangt, wo keine Grube ist
cause-no-door-here = Eine Tür wird angeboten, wo keine ist
cause-nobody-out = Die Partie ist vorbei, aber niemand ist entkommen
cause-head-start-too-long = Ein Vorsprung reicht über den Ausgang hinaus
cause-head-start-of-empty-seat = Ein Vorsprung gehört zu einem Platz, der nicht mitspielt
cause-not-on-head-start = Eine Figur, die noch nicht gezogen ist, steht nicht auf ihrem Vorsprungsfeld
cause-finishing-order = Die Reihenfolge im Ziel passt nicht zu den Figuren

## The Crawl's map

cause-map-damaged = Der Spielplan ist beschädigt
cause-map-too-large = Der Spielplan ist zu groß
cause-map-version = Der Spielplan ist beschädigt oder stammt aus einer neueren Version
cause-map-room-count = Die Zahl der Räume oder Kammern stimmt nicht
cause-map-corridor = Der Spielplan hat zu viele oder zu wenige Gänge
cause-map-secret-doors = Der Spielplan hat zu viele oder zu wenige Geheimtüren
cause-map-room-too-small = Ein Raum ist zu klein
cause-map-chamber-names = Zwei Kammern haben denselben Namen
cause-map-start = Der Start führt nicht allein in die Haupthalle
cause-map-too-many-doors = Ein Feld hat zu viele Türen
cause-map-stairs = Die Treppen liegen nicht dort, wo sich die Ebenen treffen
cause-map-unreachable = Ein Teil des Spielplans ist unerreichbar
cause-map-hidden-way = Ein Gang oder eine Kammer liegt hinter einem Raum oder einer Geheimtür
cause-map-tangled = Die Gänge sind zu verworren zum Spielen
cause-map-one-way = Ein Durchgang führt nur in eine Richtung
cause-map-lacks-prizes = Eine Ebene hat mehr Räume als Schätze in ihrem Stapel

## The Crawl's table

cause-crawl-seats = Die Schatzjagd hat einen bis zehn Plätze
cause-crawl-step = Einen der Schritte gibt es in der Schatzjagd nicht
cause-unknown-class = Ein Platz hat eine unbekannte Klasse
cause-made-class = Eine eigene Klasse ist nicht spielbar
cause-deck = Die Karten ergeben keinen spielbaren Kartensatz
cause-solo-seats = Zeitspiel und Verfolgung gibt es nur für einen Platz
cause-pursuer = Der Verfolger passt nicht zur Partie
cause-target-count = Jeder Platz braucht genau ein Goldziel
cause-target-range = Ein Goldziel liegt nicht zwischen 1 und 1.000.000

## The Crawl's cards

cause-deck-count = Nicht jede Ebene hat genau einen Monsterstapel
cause-pile-count = Räume und Kammern passen nicht zum Spielplan
cause-prize-count = Es gibt zu viele oder zu wenige Schatzkarten
cause-prize-nowhere = Ein Schatz liegt an einem Ort, den es nicht gibt
cause-look-at-nothing = Jemand hat eine Karte angesehen, die nicht da ist
cause-monster-never-dealt = Auf einem Feld liegt eine Monsterkarte, die nie ausgeteilt wurde
cause-face-up-not-monster = Eine offene Karte ist kein Monster
cause-foreign-prizes = Die Schatzkarten gehören nicht zu diesem Tisch
cause-prize-misplaced = Ein Schatz liegt dort, wohin er nie gelangen konnte
cause-sword-keen-early = Ein Schwert hat +2, bevor es gefunden wurde
cause-prize-taken-early = In einem Raum fehlt der Schatz, obwohl noch niemand dem Monster begegnet ist
cause-looks-mismatch = Eine verdeckte Karte passt nicht dazu, wer sie angesehen hat
cause-prize-deck-mismatch = Ein Schatzstapel passt nicht zu den geöffneten Räumen
cause-monster-deck-mismatch = Ein Monsterstapel passt nicht zu den gezogenen Karten
cause-monster-surplus = Ein Monster kommt auf einer Ebene öfter vor als in ihrem Stapel

## The Crawl's players

cause-player-count = Mitspielende und Plätze passen nicht zusammen
cause-pawn-off-map = Eine Figur steht außerhalb des Spielplans
cause-pawn-trail = Eine Figur kann ihren Weg so nicht gegangen sein
cause-pawns-share-space = Zwei Figuren stehen auf einem Feld, auf das nur eine passt
cause-pawn-past-monster = Eine Figur steht in einem Raum, dessen Monster nie aufgedeckt wurde
cause-unknown-secret-door = Jemand kennt eine Geheimtür, die es nicht gibt
cause-too-many-lost-turns = Jemand muss länger aussetzen, als es die Regeln vorsehen
cause-impossible-cage = Jemand sitzt regelwidrig in einem Käfig
cause-safe-too-long = Jemand ist länger vor Überfällen sicher als erlaubt
cause-thief-mark = Der letzte Angriff eines Diebes galt einem Monster, das nicht da ist
cause-supply-limit = Eine Obergrenze für Zauber, Geschosse oder Lieder passt nicht zur Klasse
cause-supply-surplus = Jemand hat mehr Zauber, Geschosse oder Lieder als erlaubt

## The Crawl's turn

cause-turn-of-absent-seat = Am Zug ist ein Platz, den es an diesem Tisch nicht gibt
cause-turn-unreadable = Der laufende Zug ist unlesbar
cause-round-range = Die Runde liegt nicht zwischen 1 und 300
cause-over-without-ending = Die Partie gilt als beendet, aber nichts hat sie beendet
cause-won-without-ending = Jemand hat gewonnen, aber die Partie läuft weiter
cause-stray-die = Es wurde ohne Grund gewürfelt
cause-turn-after-end = Ein Zug läuft nach dem Spielende weiter
cause-opening-mismatch = Der Wurf um den ersten Zug passt nicht zum Tisch
cause-lost-turn-taken = Jemand ist am Zug, müsste aber aussetzen
cause-prompt-mismatch = Die offene Frage passt nicht zum Spielstand

## Why rows are refused, in whole sentences

rows-too-large = Das sind über { $most } MB, weit mehr, als Karten brauchen.
rows-too-many-rows = Die Zahl der Zeilen liegt über der Grenze von { $most }.
rows-not-text = Das ist keine Textdatei. Speichere die Tabelle als „CSV UTF-8“, oder kopiere ihre Zellen und füge sie ein.
rows-not-unicode = Zeile { $row }: Ein Buchstabe ist nicht in UTF-8. Speichere die Datei als „CSV UTF-8“, oder kopiere ihre Zellen und füge sie ein.
rows-no-cards = Keine Zeile hat einen Namen und sechs Werte.
rows-open-quote = Zeile { $row }: Ein Anführungszeichen wird nie geschlossen.
rows-above-header = Zeile { $row }: „{ $text }“ steht über der Kopfzeile, darum ist die Reihenfolge der Werte unklar. Setze die Zeile darunter.
rows-unknown-heading = Zeile { $row }: Die Überschrift „{ $text }“ ist unbekannt, darum ist die Reihenfolge der Werte unklar.
rows-repeated-heading = Zeile { $row }: Zwei Spalten bedeuten „{ $text }“.
rows-too-few-numbers = Zeile { $row }: Bei „{ $text }“ fehlt ein Wert, oder die Werte stehen nicht am Ende. Schreib einen Strich, wo kein Wurf siegt.
rows-too-many-numbers = Zeile { $row }: „{ $text }“ hat zu viele Werte. Schreib ein Monster pro Zeile, mit einem Komma nach dem Namen.
rows-extra-cell = Zeile { $row }: Für „{ $text }“ ist keine Spalte übrig. Entferne einen Wert, oder benenne jede Spalte in einer Kopfzeile.
rows-no-name = Zeile { $row }: Der Name fehlt.
rows-unclear-name = Zeile { $row }: Der Name könnte in mehreren Spalten stehen. Schreib „Name“ über die richtige.
rows-annotated-name = Zeile { $row }: „{ $text }“ könnte ein Standardmonster oder ein neues sein. Lass nur den Standardnamen stehen, oder wähle einen anderen.
rows-long-name = Zeile { $row }: Der Name „{ $text }“ ist länger als die Grenze von { $most }.
rows-shared-name = Zeile { $row }: Mehrere Karten heißen „{ $text }“. Ein Export unterscheidet sie.
rows-repeated-card = Zeile { $row }: Eine frühere Zeile gibt „{ $text }“ andere Werte. Behalte nur eine davon.
rows-too-many-added = Zeile { $row }: Mit „{ $text }“ überschreiten die eigenen Monster die Grenze von { $most }.
rows-unknown-card = Zeile { $row }: „{ $text }“ ist kein Standardmonster. Lass diese Zelle leer, um eins hinzuzufügen.
rows-unknown-prize = Zeile { $row }: „{ $text }“ ist kein einfacher Schatz, und nur deren Gold lässt sich ändern.
rows-new-without-numbers = Zeile { $row }: „{ $text }“ gibt es noch nicht, und ein neues Monster braucht alle sechs Werte.
rows-blank-number = Zeile { $row }: „{ $text }“ hat eine leere Zelle. Schreib den Wert hinein, oder einen Strich, wo kein Wurf siegt.
rows-bad-number = Zeile { $row }: „{ $text }“ ist weder eine Zahl von 2 bis 12 noch ein Strich.
rows-bad-mark = Zeile { $row }: „{ $text }“ ist weder ja noch nein.
rows-bad-copies = Zeile { $row }: „{ $text }“ ist keine Anzahl von 0 bis { $most }.
rows-bad-level = Zeile { $row }: „{ $text }“ ist keine Ebene von 1 bis 6.
rows-bad-picture = Zeile { $row }: „{ $text }“ ist kein Bild von 0 bis { $most }.
rows-gold-on-monster = Zeile { $row }: „{ $text }“ hat Werte wie ein Monster und dazu Gold. Gold hat nur ein Schatz.
rows-bad-gold = Zeile { $row }: „{ $text }“ ist kein ganzer Goldbetrag von 0 bis { $most }.

## Why a step is refused

refusal-game-over = Die Partie ist vorbei
refusal-not-asked-for = Gerade ist etwas anderes an der Reihe
refusal-not-on-offer = Das steht nicht zur Wahl

## Why a class is refused, in whole sentences

flaw-base = „{ $word }“ ist keine der zehn Klassen.
flaw-trait = Keine Klasse hat eine Eigenschaft namens „{ $word }“.
flaw-repeated = Die Eigenschaft „{ $word }“ ist doppelt angegeben.
flaw-on-or-off = Die Eigenschaft „{ $word }“ muss on oder off sein.
flaw-moves = Eine Klasse zieht { $least } bis { $most ->
    [one] { $most } Feld
   *[other] { $most } Felder
} weit.
flaw-doors = Der höchste Wurf, der eine Geheimtür öffnet, liegt zwischen { $least } und { $most }.
flaw-supplies = Eine Klasse trägt { $least } bis { $most ->
    [one] { $most } Zauber, Geschoss oder Lied
   *[other] { $most } Zauber, Geschosse und Lieder
}.
flaw-emblem = Die Wappen haben die Nummern { $least } bis { $most }.
flaw-target = Ein Goldziel ist eine ganze Zahl von { $least } bis { $most }.
flaw-column = Die Spalte einer Klasse ist elf, hero, superhero oder wizard.
flaw-kinds = Eine Klasse hat nur Platz für { $most ->
    [one] { $most } Art
   *[other] { $most } Arten
} von Zaubern, Geschossen und Liedern.
flaw-no-room = Eine Klasse mit Zaubern, Geschossen oder Liedern muss mindestens eins davon tragen.
flaw-teleports = Teleport und Ortswechsel sind derselbe Zauber, darum hat eine Klasse nur einen davon.
flaw-name = Der Name einer Klasse hat höchstens { $most } Zeichen und keine unsichtbaren.
flaw-levels = Die Ebenen einer Klasse sind zwei Zahlen von 1 bis 6, die kleinere zuerst.

## Why a deck is refused

deck-flaw-too-long = Ein Kartensatz wird mit höchstens { $most } Zeichen geschrieben.
deck-flaw-damaged = Der Kartensatz ist abgeschnitten oder beschädigt.
deck-flaw-unknown-card = Es gibt keine Karte namens „{ $card }“. Ein hinzugefügtes Monster braucht alle sechs Werte.
deck-flaw-fixed-card = „{ $card }“ ist eine Falle oder ein magischer Schatz und lässt sich nicht ändern.
deck-flaw-repeated-card = Die Karte „{ $card }“ kommt doppelt vor.
deck-flaw-unknown-trait = „{ $card }“ hat keine Eigenschaft namens „{ $field }“.
deck-flaw-repeated-trait = Die Eigenschaft „{ $field }“ von „{ $card }“ kommt doppelt vor.
deck-flaw-need = Der Wert „{ $field }“ von „{ $card }“ muss 2 bis 12 sein, oder 13 für einen Strich.
deck-flaw-copies = Die Anzahl von „{ $card }“ auf einer Ebene ist eine ganze Zahl von 0 bis { $most }.
deck-flaw-mark = Die Eigenschaft „unholy“ von „{ $card }“ muss on oder off sein.
deck-flaw-picture = Das Bild von „{ $card }“ ist eine Zahl von 0 bis { $most }.
deck-flaw-name = Ein Monster braucht einen Namen mit höchstens { $most } Zeichen, ohne unsichtbare.
deck-flaw-same-name = Zwei Monster heißen „{ $card }“.
deck-flaw-names-too-long = Deine Namen belegen zusammen mehr als { $most ->
    [one] { $most } Byte
   *[other] { $most } Bytes
}. Kürze einige.
deck-flaw-gold = Das Gold von „{ $card }“ ist eine ganze Zahl von 0 bis { $most }.
deck-flaw-target = Das Goldziel für „{ $field }“ muss eine ganze Zahl sein, von 1 bis { $most }.
deck-flaw-too-many-added = Ein Kartensatz hat höchstens { $most ->
    [one] { $most } zusätzliches Monster
   *[other] { $most } zusätzliche Monster
}.
deck-flaw-empty-level = Ebene { $field } hätte kein Monster. Jede Ebene braucht eines.
deck-flaw-crowded-level = Ebene { $field } hätte mehr als { $most ->
    [one] { $most } Monsterkarte
   *[other] { $most } Monsterkarten
}.

## Print and play

print-title = Drucken und spielen
print-intro = Zwei Seiten in A4 oder Letter. Schneide Figuren und Würfel aus, falte sie an den gestrichelten Linien und klebe die Laschen fest. Am besten geht es mit dickem Papier.
print-ink = Druck
print-ink-colour = Farbe
print-ink-outline = Umrisse
print-button = Drucken

## On the paper

print-rule-title = { $title }.
print-credit = Dungeon Race ist von Peter Vodden. Der Spielplan und die kursiven Auslegungen stammen von uns.
print-cut-outs = Figuren und Würfel zum Ausschneiden
print-assembly = Durchgezogene Linien schneiden, gestrichelte falten. Laschen in die Würfel kleben, die Enden jeder Figur unten zusammenkleben.

## The Crawl's print and play

paper-intro = Die Schatzjagd in A4 oder Letter. Dazu brauchst du zwei Würfel, einen Stift und Münzen oder Bohnen als Marken. Am besten geht es mit dickem Papier.
paper-change = Plan, Karten oder Optionen ändern
paper-parts = Was drucken?
paper-part-all = Alles
paper-part-map = Spielplan
paper-part-cards = Karten
paper-part-rules = Regeln und Klassen
paper-part-changed = Nur geänderte Karten
paper-new-cards = Auch die Karten aus den Zeitschriften drucken, wenn sie in deiner Schachtel fehlen
paper-sides =
    .some = Drucke im Hochformat, in Originalgröße: die Seiten 1 bis { $last } beidseitig, über die lange Kante gewendet, den Rest einseitig.
    .both = Drucke im Hochformat, in Originalgröße und beidseitig, über die lange Kante gewendet.
    .one = Drucke im Hochformat, in Originalgröße und einseitig.
paper-nothing = Keine Karte ist geändert oder neu, also gibt es nichts zu drucken.
paper-take-out = Nimm diese Karten aus deiner Schachtel: { $cards }.
paper-copies = { $count } × { $card } auf Ebene { $level }

## On the Crawl's pages

paper-fronts = Karten, Bogen { $number }. An den geraden grauen Linien schneiden.
paper-backs = Die Rückseiten von Bogen { $number }.
paper-back-monster = Monster
paper-back-prize = Schatz
paper-tile = Spielplan: Reihe { $row }, Spalte { $column }. Oben und links abschneiden und auf die Ränder der Nachbarn kleben.
paper-classes = Den Streifen jeder Figur abschneiden, an den gestrichelten Linien falten und die Enden unten zusammenkleben.
paper-setup = Aufbau
    .text = Mischt für jede Ebene die Monster und die Schätze. Legt in jeden Raum verdeckt einen Schatz seiner Ebene und auf jeden gestrichelten Kreis eine Marke. Wähle eine Klasse, stell deine Figur auf den Start und notiere deinen Vorrat, später auch die Türen, die du öffnest.
paper-turn = Ein Zug
    .text = Geh ohne Würfel bis zu deiner Zugweite. Platte, Treppe, Raum und Kammer sind je ein Feld, Türen kosten nichts. Dann kämpfst du dort, höchstens einmal. Beginnst du bei einem Monster, darfst du gehen oder bleiben und kämpfen.
paper-meeting = Monster ziehen
    .text = In einem Raum mit verdecktem Schatz oder einer Kammer mit Marke ziehst du ein Monster dieser Ebene, falls dort noch keins liegt. Den Schatz deckst du auf, wenn du ihn nimmst. Jede gezogene Karte entfernt eine Marke. Ist ein Stapel leer, mischt die Ablage.
paper-wound = Eine 3 oder 12 ist eine schwere Wunde. Deine Klasse kann die Folgen ändern.
paper-credit = Nach David Megarrys Spiel von 1975, mit Klassen und Karten von Gary Gygax und Jon Pickens. Der Spielplan, die Standardwerte der neuen Monster und die kursiven Auslegungen stammen von uns. Bilder: game-icons.net, CC BY 3.0; wer sie gezeichnet hat, steht in der App.

### The bestiary, where players amend the cards.

bestiary-title = Das Bestiarium
# $reason is a whole sentence.
bestiary-unreadable = Der Kartensatz in diesem Link ist nicht spielbar. { $reason }
bestiary-intro = Die Werte der Monster aus den Zeitschriften haben wir nicht gefunden. Wo „Von uns“ steht, sind sie ausgedacht. Wenn du die echten hast, trag sie ein.
bestiary-share = An andere senden
bestiary-play = Spielen

## The cards of a level

bestiary-level = Ebene
bestiary-monsters = Monster
bestiary-left-out = Auf keiner Ebene
bestiary-add = Neues Monster
bestiary-new-monster = { $number ->
    [1] Neues Monster
   *[other] Neues Monster { $number }
}
bestiary-change = Ändern: { $card }
bestiary-source-published = Original
bestiary-source-ours = Von uns
bestiary-source-amended = Geändert

## One card

bestiary-editor = Karte ändern
bestiary-name = Name
bestiary-needs = Der Wurf, der es besiegt
    .detail = Von 2 bis 12. Ein Strich oder 13 ist mehr, als zwei Würfel zeigen können.
bestiary-chances = Chance beim ersten Versuch
bestiary-choose-picture = Bild wählen
bestiary-unholy = Untot oder böse
    .detail = Ein Kleriker kämpft dagegen als Superheld
bestiary-copies = Anzahl auf jeder Ebene
    .detail = Die Standardanzahlen sind von uns.
    .on = Anzahl auf Ebene { $level }
bestiary-published-gold = Im Original ist er { $gold } Gold wert.
bestiary-put-back = Auf Standard zurücksetzen
bestiary-remove = Dieses Monster entfernen
bestiary-done = Fertig
bestiary-wrong =
    .need = { $card }, { $column }: Gib eine Zahl von 2 bis 12 oder einen Strich ein.
    .copies = Die Anzahl ist eine ganze Zahl von 0 bis { $most }.
    .gold = Das Gold eines Schatzes ist eine ganze Zahl von { $least } bis { $most }.

## The table of numbers

bestiary-table = Werte eintippen
    .detail = Die Spalten stehen in der Reihenfolge der Zeitschrift.
    .magazines = Aus den Zeitschriften
    .box = Aus dem Grundspiel
    .added = Hinzugefügt
bestiary-cell = { $card }, { $column }

## The whole deck

bestiary-this-deck = Dieser Kartensatz
bestiary-unchanged = Keine Karte ist geändert.
bestiary-changed = Geändert: { $cards }.
bestiary-more-cards = { $count ->
    [one] { $count } weitere Karte
   *[other] { $count } weitere Karten
}
bestiary-start-again = Neuen Kartensatz beginnen
bestiary-drop-targets = Angepasste Ziele verwerfen
bestiary-hopeless = Mit diesen Karten kaum oder gar kein Weg zum Sieg: { $classes }. Die besiegbaren Monster bewachen zu wenig Gold.

## Retuning the targets

bestiary-retune = Ziele anpassen
bestiary-as-standard = Diese Karten spielen sich wie die Standardkarten.
    .detail = Wähle eine Karte, um sie zu ändern.
bestiary-untuned = Die Goldziele sind nicht an diese Karten angepasst.
    .detail = Bots können die Goldziele finden, mit denen jede Klasse dieselbe Chance hat.
bestiary-rough = Partien bisher: { $games }. Zum Behalten sind diese Ziele noch zu ungenau.
bestiary-sharpening = Partien bisher: { $games }. Du kannst stoppen und diese Ziele behalten, sie werden aber noch genauer.
bestiary-tuned = Die Goldziele sind an diese Karten angepasst.
    .detail = Spielt sich eine Karte anders, verfallen sie.
    .early = Vorzeitig gestoppt, darum weniger genau. Gespielte Partien: { $games }.
    .uneven = Kein Goldziel ist fair für: { $classes }.
bestiary-try-again = Versuch es noch einmal oder gib die Goldziele vor der Partie selbst ein.

## The shelf

bestiary-shelf =
    .name = Name des Kartensatzes
    .usual-name = Mein Kartensatz
    .empty = Hier stehen deine gespeicherten Kartensätze. Vor einer Partie kannst du sie wählen.
    .nothing = Das sind die Standardkarten. Ändere eine und speichere dann.
    .not-saved = Der Kartensatz ist nicht gespeichert: Der Speicher dieses Browsers ist voll oder gesperrt. Heb dir stattdessen den Link auf.
    .set-aside = Der Kartensatz, an dem du gearbeitet hast, steht als „{ $name }“ in deinem Regal.
    .unreadable = „{ $name }“ lässt sich nicht öffnen. { $reason }

## A deck on other screens

home-bestiary = Bestiarium
address-bad-deck = Der Kartensatz ist nicht spielbar. { $reason }
setup-deck = Kartensatz
    .standard = Standardkarten
    .brought = Aus dem Link
    .amend = Karten ändern
    .tuned = Es gelten die Goldziele, die an diesen Kartensatz angepasst sind, sofern eine Klasse kein eigenes hat
    .untuned = An die Standardkarten angepasst, nicht an diesen Kartensatz. Das Bestiarium kann sie neu anpassen
fame-other-cards = { $game }: { $deck }
fame-deck = Kartensatz „{ $name }“
    .unnamed = Kartensatz Nr. { $number }

## The pictures that no standard monster wears, for those who cannot see them

bestiary-picture-40 = Minotaurus
bestiary-picture-41 = Hydra
bestiary-picture-42 = Medusa
bestiary-picture-43 = Zyklop
bestiary-picture-44 = Zentaur
bestiary-picture-45 = Greif
bestiary-picture-46 = Bissige Truhe
bestiary-picture-47 = Spukgestalt
bestiary-picture-48 = Teufelchen
bestiary-picture-49 = Gnom
bestiary-picture-50 = Yeti
bestiary-picture-51 = Eisgolem
bestiary-picture-52 = Wütender Baum
bestiary-picture-53 = Hungrige Pflanze
bestiary-picture-54 = Fledermaus
bestiary-picture-55 = Skorpion
bestiary-picture-56 = Stachelschnecke
bestiary-picture-57 = Kalmar
bestiary-picture-58 = Krabbe
bestiary-picture-59 = Hai
bestiary-picture-60 = Fischmonster
bestiary-picture-61 = Tyrannosaurus
bestiary-picture-62 = Triceratops
bestiary-picture-63 = Wildschwein
bestiary-picture-64 = Gorilla
bestiary-picture-65 = Tiger
bestiary-picture-66 = Huhn
bestiary-picture-67 = Stielauge
bestiary-picture-68 = Grobian mit Hauern
bestiary-picture-69 = Kröte mit Zähnen
bestiary-picture-70 = Wespe
bestiary-picture-71 = Roboter

### The Crawl's rules.

## Topics

topic-goal = Ziel des Spiels
topic-moving = Ziehen
topic-rooms = Räume
topic-chambers = Kammern
topic-fighting = Kämpfen
topic-losing = Kampf verloren
topic-doors = Geheimtüren
topic-prizes = Schätze
topic-supplies = Zauber, Geschosse und Lieder
topic-ambush = Überfälle

rule-topic-goal = Besiege Monster, nimm ihre Schätze und kehre zuerst mit so viel Gold zum Start zurück, wie das Goldziel deiner Klasse verlangt. Wer mit zwei Würfeln am höchsten würfelt, fängt an.
    .ruling = Ist das Verlies vorher leer oder endet Runde { $round }, gewinnt, wer den größten Anteil am eigenen Goldziel hat.
rule-topic-moving = Tippe auf ein helles Feld, um hinzugehen, oder auf ein fernes, um den Weg zu sehen. Langes Drücken oder ein Rechtsklick zeigt, was dort ist.
    .ruling = Türen öffnen, zaubern und spähen kannst du nur auf Feldern, auf denen du anhalten dürftest.
rule-topic-rooms = Jeder Raum birgt einen Schatz und ein Monster, das dich aufhält. Je tiefer, desto reicher und gefährlicher.
    .ruling = Jede Ebene ist ohne Geheimtür erreichbar. Ein leerer Monsterstapel wird ersetzt.
rule-topic-chambers = In jeder Kammer liegen drei Monsterkarten, aber kein Schatz. Die Haupthalle ist immer sicher. Figuren dürfen überall aneinander vorbei, aber nur in einer Kammer oder am Start zusammen stehen.
    .ruling = Pro Zug wird eine Karte aufgedeckt. Eine Falle zählt als eine der drei.
rule-topic-fighting = Erreiche mit zwei Würfeln den Wert deiner Klasse. Dann ist das Monster besiegt, und du nimmst alles, was es bewacht.
    .ruling = Ein Strich zählt als { $dash }. Mit Geschoss oder Bann ist das zu schaffen, mit Feuerball oder Blitz nicht.
rule-topic-losing = Triffst du nicht, würfelst du auf der Pechtabelle. Welchen Schatz du ablegst, wählst du selbst. Ein Rückzug führt den Weg zurück, den du gekommen bist. Das Monster bleibt offen auf dem liegen, was du verlierst.
    .ruling = Ein Rückzug endet vor einer Figur oder einem Monster. Wer stirbt, verliert alles, setzt einmal aus und beginnt am Start neu: mit derselben Klasse, frischen Zaubern und ohne bekannte Türen.
rule-topic-doors = Halte neben einem Schlüsselloch, solange du noch Felder übrig hast, und wirf einen Würfel. Geht die Tür auf, bleibt sie für dich offen. Sonst bleibst du stehen.
rule-topic-prizes = Jeder Schatz zählt für dein Goldziel, auch ein magischer. Bleibst du auf einem unbewachten stehen, nimmst du ihn mit.
    .ruling = Alle Handkarten liegen offen.
rule-topic-supplies = Pro Zug darfst du ein Stück aus deinem Vorrat einsetzen. Dann ist es verbraucht. Jeder volle Zug Rast am Start bringt eins zurück.
    .ruling = Zu Beginn ist der Vorrat voll, die Mischung wählst du. Was du auf eine Falle richtest, ist verloren.
rule-topic-ambush = Wenn am Tisch erlaubt: Bleib neben einer fremden Figur stehen, ohne einem Monster begegnet zu sein, und greif überraschend an. Wer getroffen wird, würfelt auf der Pechtabelle, und du nimmst, was dabei verloren geht. Bewirkt dein Nahkampfangriff nichts, schlägt dein Gegenüber einmal zurück.
    .ruling = Der ganze Ablauf stammt von uns. Start, Haupthalle, Käfige und Felder mit Monstern sind sicher, ebenso ein Opfer für { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }.

## Traps

rule-trap-cage = Wirf einen Würfel und setze so viele Züge aus. Dann nimmst du den Schatz.
    .ruling = Der Käfig hält auch einen Kleriker fest.
rule-trap-slide = Nimm den Schatz und rutsche eine Ebene tiefer in eine Kammer deiner Wahl. Dort kämpfst du ohne Zauber.
rule-trap-fireball = Würfle auf der Pechtabelle. Ein Barde muss das nur, wenn zwei Würfel vorher mindestens 8 zeigen.
    .ruling = Was du verlierst, bleibt unbewacht beim Schatz liegen.
rule-trap-anti-magic = Deine Zauber, Lieder und magischen Schätze sind für immer fort. Dann nimmst du den Schatz.

## Spells, missiles and songs

rule-supply-fire-ball = Zaubere vom Nachbarfeld aus, wenn du noch ein Feld übrig hast. Es gilt der Feuerballwert der Karte. Siegst du, rückst du zum Schatz vor. Ein Fehlschlag schadet nicht.
rule-supply-lightning = Wie der Feuerball, aber mit eigenem Wert auf jeder Karte.
rule-supply-teleport = Spring von einer Kammer in eine andere, höchstens eine Ebene entfernt. Dort bleibst du stehen und kämpfst ohne Zauber.
rule-supply-hold = +{ $bonus } auf deinen Angriff, zusätzlich zum Schwert. Sprich den Bann, bevor die Karte aufgedeckt wird. { $earlier ->
        [yes] Dieses Spiel begann mit einer früheren Regel: Triffst du nicht, folgt trotzdem die Pechtabelle.
       *[no] Triffst du nicht, kann das Monster nicht zurückschlagen: Du bleibst stehen, und die Pechtabelle entfällt.
    }
rule-supply-transference = Spring von einer Kammer in eine andere, höchstens eine Ebene entfernt. Dort bleibst du stehen und kämpfst ohne Zauber.
rule-supply-missile = Wirf mit +{ $bonus } vom Nachbarfeld aus, wenn du noch ein Feld übrig hast. Ein Fehlschlag schadet nicht.
    .ruling = Ein Schwert zählt dabei nicht.
rule-supply-combat-song = Kämpfe dieses eine Mal als Superheld.
    .ruling = Lieder spielst du, nachdem du das Monster gesehen hast.
rule-supply-entrancement = Beende einen Kampf oder Überfall unverletzt, aber ohne Schatz.

## Magic prizes

rule-prize-magic-sword = +1 im Nahkampf; nur dein bestes Schwert zählt. Wer es findet, wirft zwei Würfel, und ein hoher Wurf macht daraus +2: { $first } auf Ebene 1, { $second } auf Ebene 2, { $fourth } auf Ebene 4, { $sixth } auf Ebene 6.
    .ruling = Für einen Zauberer zählt es nur als Gold.
rule-prize-secret-door-card = Geheimtüren öffnen sich dir ohne Wurf.
rule-prize-esp-medallion = Sieh dir vom Nachbarfeld aus heimlich ein verdecktes Monster an. Dann geh hinein, zaubere oder beende deinen Zug.
rule-prize-crystal-ball = Verzichte auf einen Zug und sieh dir heimlich Monster und Schatz eines beliebigen Raums an.
    .ruling = Das geht nicht auf einem Feld mit Monster.
rule-prize-boots-of-speed = Geh bis zu { $moves ->
    [one] { $moves } Feld
   *[other] { $moves } Felder
}.
rule-prize-magic-armor = Auf der Pechtabelle zählen 2 bis 6 eins mehr, 8, 9, 10 und 12 eins weniger.
    .ruling = Für die neue Zahl gelten dann die Regeln deiner Klasse.

## What a class can do

rule-class-elf = Öffnet Geheimtüren am leichtesten. Gut für den Einstieg.
rule-class-hero = Kämpft solide und hat keine Sonderregeln. Gut für den Einstieg.
rule-class-superhero = Im Nahkampf am stärksten.
rule-class-wizard = Schwach im Nahkampf, siegt aber gefahrlos von der Tür aus und teleportiert sich. Kann kein Schwert führen.
rule-class-dwarf = Kommt heil durch jede Falle.
rule-class-cleric = Kämpft gegen Untote und Böse als Superheld. Eine schwere Wunde kostet nur 1 Feld Rückzug, einen Schatz und einen Zug. Andere Rückzüge und der Tod kosten keinen Zug.
rule-class-hobbit = Wirft Geschosse von der Tür aus und ist sicher vor Fallen. Braucht aber von Helden- und Elfenwert den höheren, weicht bei einer 11 ein Feld zurück und verliert dabei einen Schatz.
rule-class-thief = Schleichen gibt +{ $bonus }, und auf der Pechtabelle schadet nur die 2, außer du hast dasselbe Monster im letzten Zug angegriffen. Erreichst du samt Boni 12, stiehlst du den Schatz und darfst noch { $moves ->
    [one] { $moves } Feld
   *[other] { $moves } Felder
} laufen. Sicher vor allen Fallen außer Rutschen.
    .ruling = Das bestohlene Monster bleibt liegen.
rule-class-monk = Schlägt ohne Schwert zweimal zu und zieht { $moves ->
    [one] { $moves } Feld
   *[other] { $moves } Felder
} weiter, wenn schon der erste Schlag siegt. Eine schwere Wunde kostet nur 1 Feld Rückzug, einen Schatz und einen Zug. Andere Rückzüge und der Tod kosten keinen Zug. Sicher vor allen Fallen außer Rutschen. Nimmt weder die Zauberrüstung noch Schätze über { $gold } Gold.
rule-class-bard = Singt, um als Superheld zu kämpfen oder einem Kampf zu entgehen. Jede Rast bringt ein Lied zurück, egal wo. Feuerball und Feuerstoß treffen erst ab 8, ein Bann bleibt wirkungslos.

## A class's figures

figures-levels = Am besten auf den Ebenen { $shallowest } bis { $deepest }.
figures-one-column = Zugweite { $moves }, kämpft als { $column }, öffnet Geheimtüren bei 1 bis { $door }.
figures-two-columns = Zugweite { $moves }, kämpft als { $column } oder { $other }, öffnet Geheimtüren bei 1 bis { $door }.
figures-supplies = { $rolls ->
    [yes] Vorrat von { $limit } plus einem Würfelwurf: { $kinds }.
   *[no] Vorrat von { $limit }: { $kinds }.
}
figures-peaceful = Überfällt niemanden.
figures-target = Braucht { $gold } Gold
figures-record = { $quick ->
    [yes] Gewinnt { $percent } % der Bot-Partien zu viert auf dem Standardplan
   *[no] Gewinnt { $percent } % der Bot-Partien zu viert
}

## The guide

crawl-guide = So wird gespielt
    .text = Die Schatzjagd folgt David Megarrys Brettspiel von 1975, mit den Klassen und Karten, die Gary Gygax und Jon Pickens ergänzt haben. Der Spielplan und alles, was als Auslegung markiert ist, stammen von uns.
crawl-guide-losing = Die Pechtabelle
    .text = Diese gilt für den Helden. Im Kampf siehst du deine eigene.
crawl-guide-ambush = Die Tabelle für Überfälle
    .text = So viel müssen zwei Würfel samt Boni ergeben, um eine fremde Figur zu treffen. Die Zeile zeigt, wer angreift, die Spalte, wer angegriffen wird. Ein Überfall im Nahkampf hat +1 für die Überraschung, der Gegenschlag nicht.
    .striker = Angriff
    .classes = Zwerg, Hobbit und Mönch gelten als Elf, Dieb und Barde als Held, der Kleriker als Superheld. Schwerter, Geschosse und Lieder wirken wie gegen Monster, Schleichen und Stehlen nicht. Gegen einen Barden bleibt ein Bann wirkungslos, und Zauber treffen erst ab { $ward }.
crawl-guide-classes = Klassen
crawl-guide-traps = Fallen
crawl-guide-bestiary = Monster
    .text = So viel müssen zwei Würfel samt Boni mindestens ergeben. { $amended ->
        [yes] Diese Partie wird mit geänderten Karten gespielt.
       *[no] Werte und Ebenen der neuen Karten stammen von uns.
    }
crawl-guide-ruling = Unsere Auslegung:
crawl-guide-target = Braucht { $gold }.
crawl-guide-worth = { $gold } Gold.
card-levels = { $count ->
    [0] Auf keiner Ebene.
    [one] Auf Ebene { $levels }.
   *[other] Auf den Ebenen { $levels }.
}
card-is-new = Eine neue Karte.
card-is-unholy = Untot oder böse.

## The lesson

lesson-first-room = Die hellen Felder kannst du erreichen. Tippe auf eins, um hinzugehen, und such einen Raum mit verdeckter Karte. Der goldene Knopf kennt den Weg.
    .title = 1 von 5: Ziehen.
lesson-first-fight = Jedes Monster hat einen Wert für deine Klasse. Erreichst du ihn mit zwei Würfeln, gehört der Schatz dir.
    .title = 2 von 5: Kämpfen.
lesson-door = Das Gold gehört dir! Schlüssellöcher zeigen Abkürzungen. Halte neben einem, solange du noch Felder übrig hast, und würfle niedrig, um die Tür zu öffnen.
    .title = 3 von 5: Geheimtüren.
lesson-second-room = Du brauchst mehr Gold, also such noch einen Raum. Tippe auf einen fernen, um den Weg zu sehen.
    .title = Diese Tür bleibt für dich offen.
lesson-second-fight = Die Tabelle zeigt, was ein Fehlschlag kosten kann. Würfle!
    .title = 4 von 5: Noch ein Kampf.
lesson-losing = Wer nicht trifft, würfelt auf der Pechtabelle. Meist kostet das ein Feld Rückzug und einen Schatz.
    .title = 4 von 5: Verlieren.
lesson-revenge = Das Monster bleibt offen auf deinem Schatz liegen. Besiege es, dann bekommst du alles.
    .title = Noch ist nichts verloren.
lesson-home = Du hast dein Goldziel! Kehr zum Start zurück, um zu gewinnen.
    .title = 5 von 5: Der Heimweg.
lesson-done = Echte Goldziele sind höher, und tiefere Räume bringen mehr.
    .title = Jetzt kennst du die Schatzjagd.

### Made classes, and the abilities that any class may have.

class-named = { $name }
class-changed = { $base } (Variante)
class-with-target = { $class }, braucht { $gold } Gold

figures-level = Am besten auf Ebene { $level }.
figures-ignores = { $count ->
    [one] Sicher vor einer Falle: { $traps }.
   *[other] Sicher vor diesen Fallen: { $traps }.
}
figures-ignores-all = Sicher vor allen Fallen.
figures-no-sword = Kann kein Schwert führen.
figures-plain = Keine Sonderregeln.

## Abilities

ability-roll = Mehr erwürfeln
    .detail = Der Vorrat wächst um einen Würfelwurf, in jedem Leben neu.
ability-rest = Rastet überall
    .detail = Ein Zug Rast bringt überall einen Zauber, ein Geschoss oder ein Lied zurück.
ability-ambush = Überfälle
    .detail = Darf andere angreifen, wenn es am Tisch erlaubt ist.
ability-swords = Führt Schwerter
    .detail = Ein Zauberschwert hilft im Nahkampf.
ability-holy = Heilig
    .detail = Kämpft gegen Untote und Böse als Superheld und gilt auch bei Überfällen als einer.
ability-hardy = Zäh
    .detail = { $earlier ->
        [yes] Eine schwere Wunde kostet nur 1 Feld Rückzug, einen Schatz und einen Zug. Andere Rückzüge kosten keinen Zug.
       *[no] Eine schwere Wunde kostet nur 1 Feld Rückzug, einen Schatz und einen Zug. Andere Rückzüge und der Tod kosten keinen Zug.
    }
ability-stealth = Schleichen und Stehlen
    .detail = { $earlier ->
        [yes] Im Nahkampf gibt Schleichen +1, und auf der Pechtabelle schadet nur die 2, außer du hast dasselbe Monster im letzten Zug angegriffen. Zeigen die Würfel 12, stiehlst du den Schatz und darfst noch { $moves ->
            [one] { $moves } Feld
           *[other] { $moves } Felder
        } laufen.
       *[no] Im Nahkampf gibt Schleichen +1, und auf der Pechtabelle schadet nur die 2, außer du hast dasselbe Monster im letzten Zug angegriffen. Erreichst du samt Boni 12, stiehlst du den Schatz und darfst noch { $moves ->
            [one] { $moves } Feld
           *[other] { $moves } Felder
        } laufen.
    }
ability-twice = Doppelschlag
    .detail = Schlägt im Nahkampf ohne Schwert zweimal zu und zieht { $moves ->
        [one] { $moves } Feld
       *[other] { $moves } Felder
    } weiter, wenn schon der erste Schlag siegt.
ability-warded = Geschützt
    .detail = { $earlier ->
        [yes] Gegnerische Feuerbälle und Blitze treffen erst ab { $need }.
       *[no] Die Falle Feuerstoß sowie gegnerische Feuerbälle und Blitze treffen erst ab { $need }.
    }
ability-unholdable = Bannfest
    .detail = Ein gegnerischer Bann bleibt wirkungslos.
ability-small = Klein
    .detail = Braucht den { $column-number }, wenn dieser höher ist.
ability-frail = Zart
    .detail = Auf der Pechtabelle kostet eine 11 ein Feld Rückzug und einen Schatz.
ability-ascetic = Armutsgelübde
    .detail = Nimmt weder die Zauberrüstung noch Schätze über { $gold } Gold.

## The line on each class's card. The title screen shows the ten, so they take no arguments.

plays-elf = Kein großer Kämpfer, öffnet aber Geheimtüren am besten.
plays-hero = Ein sicheres Schwert für die oberen Ebenen, ganz ohne Tricks.
plays-superhero = Ein mächtiger Kämpfer, der tief unten reiche Schätze holt.
plays-wizard = Wirft Feuer und Blitze aus sicherem Abstand und teleportiert sich.
plays-dwarf = Kein großer Kämpfer, doch keine Falle kann ihm etwas anhaben.
plays-cleric = Stark gegen Untote und Böse, und steckt Wunden weg.
plays-hobbit = Langsam, wirft aber aus der Deckung und entgeht jeder Falle.
plays-thief = Schnell, leise und selten verletzt. Kann Schätze stehlen.
plays-monk = Schnell, schlägt zweimal zu, lässt aber die größten Schätze liegen.
plays-bard = Singt, um wie ein Superheld zu kämpfen oder gar nicht.
plays-made = Zugweite { $moves } · Kämpft als { $column }

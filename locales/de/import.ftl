### Rows that amend a deck, and their preview.

import = Zeilen einfügen oder öffnen
    .label = Eine Zeile für jedes Monster
    .order = Erst der Name, dann Blitz, Feuerball, Zauberer, Superheld, Held und Elf. Unter einer Kopfzeile ist die Reihenfolge frei.
    .example =
        Ork, 3, 3, 6, 3, 5, 4
        Moorbestie, 9, -, 8, 7, 9, 10
    .file = CSV-Datei öffnen
    .from = Aus „{ $name }“.
    .unreadable = Der Browser konnte sie nicht lesen.
    .refused = Nichts wurde geändert.
    .count = { $count ->
        [0] Die Karten sind schon so, wie diese Zeilen sagen.
        [one] { $count } Änderung, noch nicht übernommen.
       *[other] { $count } Änderungen, noch nicht übernommen.
    }
    .ignored = Als Titel oder Notiz ausgelassen: { $text }
    .accept = Karten ändern
export-rows = CSV exportieren
import-words =
    .name = Name, Monster, Kreatur
    .mark = Untot oder böse, Untot, Böse
    .levels = Ebene, Ebenen
    .picture = Bild
    .gold = Gold
    .yes = ja, j, wahr
    .no = nein, falsch

change-added = Ein neues Monster.
change-name = Bisheriger Name: { $was }.
change-need = { $column }: { $was } → { $need }.
change-mark = { $unholy ->
    [yes] Jetzt untot oder böse.
   *[no] Nicht mehr untot oder böse.
}
change-copies = Anzahl je Ebene: { $copies }.
change-picture = Ein anderes Bild.
change-gold = Gold: { $was } → { $gold }.
change-targets = Angepasste Goldziele
    .text = { $kept ->
        [yes] Die aus der Datei werden übernommen.
       *[no] Sie entfallen, weil sich die Karten ändern.
    }

### Rows that amend a deck, and their preview.

import = Paste or open rows
    .label = A row for each monster
    .order = Its name, then Lightning, Fire Ball, Wizard, Superhero, Hero and Elf. Under a header, the columns may be in any order.
    .example =
        Orc, 3, 3, 6, 3, 5, 4
        Bog Beast, 9, -, 8, 7, 9, 10
    .file = Open a CSV file
    .from = From “{ $name }”.
    .unreadable = The browser could not read it.
    .refused = Nothing has changed.
    .count = { $count ->
        [0] The deck is already as these rows have it.
        [one] { $count } change, not yet made.
       *[other] { $count } changes, not yet made.
    }
    .ignored = Left out, as titles or notes: { $text }
    .accept = Change the deck
export-rows = Export CSV
# What a header or a cell may say, with commas between. English is always understood too.
import-words =
    .name = Name
    .mark = Undead or evil
    .levels = Level
    .picture = Picture
    .gold = Gold
    .yes = yes
    .no = no

change-added = A new monster.
change-name = It was called { $was }.
change-need = { $column }: { $was } → { $need }.
change-mark = { $unholy ->
    [yes] Now undead or evil.
   *[no] No longer undead or evil.
}
change-copies = Copies by level: { $copies }.
change-picture = Another picture.
change-gold = Gold: { $was } → { $gold }.
change-targets = Tuned targets
    .text = { $kept ->
        [yes] Those in the file are taken.
       *[no] They are dropped, since the cards change.
    }

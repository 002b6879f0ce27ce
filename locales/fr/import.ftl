### Rows that amend a deck, and their preview.

import = Coller ou ouvrir des lignes
    .label = Une ligne par monstre
    .order = Son nom, puis Éclair, Boule de feu, Magicien, Superhéros, Héros et Elfe. Sous un en-tête, l’ordre des colonnes est libre.
    .example =
        Orque, 3, 3, 6, 3, 5, 4
        Bête des marais, 9, -, 8, 7, 9, 10
    .file = Ouvrir un fichier CSV
    .from = Fichier « { $name } ».
    .unreadable = Le navigateur n’a pas pu le lire.
    .refused = Rien n’a changé.
    .count = { $count ->
        [0] Les cartes sont déjà conformes à ces lignes.
        [one] { $count } modification, pas encore appliquée.
       *[other] { $count } modifications, pas encore appliquées.
    }
    .ignored = Laissé de côté, comme titre ou note : { $text }
    .accept = Modifier les cartes
export-rows = Exporter en CSV
import-words =
    .name = Nom, Monstre, Monstres, Créature
    .mark = Mort-vivant ou être maléfique, Mort-vivant ou maléfique, Mort-vivant, Maléfique
    .levels = Niveau, Niveaux
    .picture = Image
    .gold = Or, PO
    .yes = oui, o, vrai
    .no = non, faux

change-added = Un nouveau monstre.
change-name = Ancien nom : { $was }.
change-need = { $column } : { $was } → { $need }.
change-mark = { $unholy ->
    [yes] Désormais mort-vivant ou maléfique.
   *[no] N’est plus mort-vivant ni maléfique.
}
change-copies = Exemplaires par niveau : { $copies }.
change-picture = Une autre image.
change-gold = Or : { $was } → { $gold }.
change-targets = Objectifs ajustés
    .text = { $kept ->
        [yes] Ceux du fichier sont repris.
       *[no] Ils sont abandonnés, car les cartes changent.
    }

## Print and play

print-title = Jeu à imprimer
print-intro = Deux pages, au format A4 ou Lettre. Découpe les pions et les dés, plie-les sur les pointillés et colle les languettes. Prends de préférence du papier épais.
print-ink = Encre
print-ink-colour = Couleur
print-ink-outline = Contours
print-button = Imprimer

## On the paper

print-rule-title = { $title }.
print-credit = Dungeon Race est un jeu de Peter Vodden. Le plateau et les précisions en italique sont de nous.
print-cut-outs = Pions et dés à découper
print-assembly = Coupe sur les traits pleins, plie sur les pointillés. Colle les languettes dans les dés, et les deux bouts de chaque pion sous sa base.

## The Crawl's print and play

paper-intro = L’Expédition au format A4 ou Lettre. Il te faut aussi deux dés, un crayon, et des pièces ou des haricots comme jetons. Prends de préférence du papier épais.
paper-change = Changer de plan, de cartes ou d’options
paper-parts = Quoi imprimer
paper-part-all = Tout
paper-part-map = Plan
paper-part-cards = Cartes
paper-part-rules = Règles et classes
paper-part-changed = Cartes modifiées seulement
paper-new-cards = Imprimer aussi les cartes des magazines, si elles manquent dans ta boîte
paper-sides =
    .some = Imprime en portrait et en taille réelle : les pages 1 à { $last }, en recto verso sur le bord long ; le reste, en recto seul.
    .both = Imprime en portrait et en taille réelle, en recto verso sur le bord long.
    .one = Imprime en portrait et en taille réelle, en recto seul.
paper-nothing = Aucune carte n’est modifiée ni ajoutée : il n’y a rien à imprimer.
paper-take-out = Retire ces cartes de ta boîte : { $cards }.
paper-copies = { $count } × { $card } du niveau { $level }

## On the Crawl's pages

paper-fronts = Cartes, planche { $number }. Coupe sur les lignes droites grises.
paper-backs = Les dos de la planche { $number }.
paper-back-monster = Monstre
paper-back-prize = Trésor
paper-tile = Plan : rangée { $row }, colonne { $column }. Coupe en haut et à gauche, puis colle la feuille sur les marges de ses voisines.
paper-classes = Détache la bande de chaque pion, plie-la sur les pointillés et colle ses deux bouts sous sa base.
paper-setup = Mise en place
    .text = Mélange les monstres de chaque niveau, et à part ses trésors. Pose dans chaque salle un trésor de son niveau, face cachée, et un jeton sur chaque cercle pointillé. Choisis une classe, mets ton pion au Départ et note ta réserve, puis les portes que tu ouvres.
paper-turn = Un tour
    .text = Avance sans dé, au plus de ta vitesse. Dalle, escalier, salle et grande salle valent une case, et les portes ne coûtent rien. Puis affronte, une fois, ce qui s’y trouve. Si tu commences avec un monstre, tu peux partir ou rester combattre.
paper-meeting = Piocher un monstre
    .text = Dans une salle au trésor caché ou une grande salle avec un jeton, pioche un monstre de ce niveau s’il n’y en a pas déjà un. Retourne le trésor en le prenant, et retire un jeton par carte piochée. Quand une pioche est vide, mélange sa défausse.
paper-wound = Un 3 ou un 12 est une blessure grave. Ta classe peut changer ces résultats.
paper-credit = D’après le jeu de David Megarry (1975), avec des classes et des cartes de Gary Gygax et Jon Pickens. Le plan, les seuils standard des nouveaux monstres et les précisions en italique sont de nous. Images : game-icons.net, CC BY 3.0, par les artistes cités dans les crédits de l’application.

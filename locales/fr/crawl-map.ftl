## The map

map-label = Le plan. Appuie sur D pour la liste des destinations
map-destinations = Où aller ?
map-find-pawn = Voir le pion qui joue
map-overview = Voir tout le plan
map-zoom-in = Zoom avant
map-zoom-out = Zoom arrière

## Keys

crawl-key-undo = Annuler
    .key = U
crawl-key-destinations = Lister les destinations, proches ou lointaines
    .key = D
crawl-key-inspect = Décrire ta case et son éventuel monstre
    .key = I
crawl-key-uncover = Dévoiler tes coups d’œil secrets
    .key = V
crawl-key-pan = Déplacer le plan
    .key = Flèches
crawl-key-zoom = Zoomer
    .key = + et -
crawl-key-pawn = Voir le pion qui joue
    .key = C
crawl-key-whole-map = Voir tout le plan, ou revenir
    .key = W

## What can be seen in a space

seen-monster = { $monster-def }
seen-cards = { $count ->
    [one] { $count } carte face cachée
   *[other] { $count } cartes face cachée
}
seen-prize = un trésor
seen-nothing = un sol nu
seen-door = une porte secrète
prospect-level = niveau { $level }, { $bearing }
prospect-contents = { $bearing } : { $contents }
prospect-monster = { $bearing } : { $contents }, { $percent } % de réussite au corps à corps

## A tap on a space, or on a private look

space-contents = { $contents }.
space-pawn = { $name } est ici.
space-odds = { $weapon }, { $odds }.
space-numbers = Sa carte : { $numbers }.
space-number = { $column } { $need }
look-title = Rien que pour toi
look-place = { $place }, { $bearing } :
look-card = { $card }.
look-advice = Maintenant que tu le sais, voici le meilleur choix. { $hint }

## Destinations

destinations-none = Tu ne peux aller nulle part pour l’instant.
destinations-here = Tu es { $place-in }.
destinations-this-turn = Ce tour-ci
destinations-next-turn = Au prochain tour
destinations-further = Plus loin
destinations-left-behind = Trésors abandonnés
destinations-chambers = Grandes salles
destinations-empty = Cases vides à portée
destination = { $count ->
    [one] { $place }, { $count } case
   *[other] { $place }, { $count } cases
}

## Routes and orders

route = Trajet
route-cancel = Pas par là
route-turns = { $count ->
    [1] Ce tour-ci
    [one] { $count } tour
   *[other] { $count } tours
}
route-doors = { $count ->
    [one] { $count } porte secrète, { $percent } % par essai
   *[other] { $count } portes secrètes, { $percent } % par essai
}
route-fights = { $count ->
    [one] { $count } combat en chemin
   *[other] { $count } combats en chemin
}
route-jumps = { $count ->
    [one] { $count } téléportation
   *[other] { $count } téléportations
}
route-blocked = Un pion gêne le passage
route-gold = { $hidden ->
    [yes] Environ { $gold } PO
   *[no] { $gold } PO
}
    .brief = { $hidden ->
        [yes] ≈{ $gold }
       *[no] { $gold }
    }
order-going = En route vers { $place }
order-resting = Repos en cours
order-stop = Touche pour arrêter

## What the dice must show

dice-need = { $roll ->
    [12] 12
   *[other] { $roll } ou plus
}
dice-need-twice = { $roll ->
    [12] 12, en deux essais
   *[other] { $roll } ou plus, en deux essais
}
odds = { $need } : { $percent } % de réussite
blow = { $weapon }, { $percent } % de réussite
odds-hopeless = aucun lancer ne suffit

## Where a blow's number comes from

why-column = Seuil { $column-of } ({ $need })
why-unholy = Seuil { $column-of } : mort-vivant ou être maléfique ({ $need })
why-harder = Seuil { $column-of } : le plus élevé des deux ({ $need })
why-song = Seuil { $column-of } : Chant de combat ({ $need })
why-ambush = Seuil { $column-of } en embuscade ({ $need })
why-borrowed = valable pour la classe { $class }
why-sword = +{ $bonus } pour l’épée
why-hold = +{ $bonus } pour la Paralysie
why-missile = +{ $bonus } pour le projectile
why-stealth = +{ $bonus } pour la discrétion
why-surprise = +{ $bonus } pour la surprise

## The fight in hand

encounter = Rencontre
encounter-struck = { $hit ->
    [yes] { $one } et { $other } : réussi !
   *[no] { $one } et { $other } : raté
}
encounter-hit = Réussi !
encounter-is-hit = Encaisse le coup !
encounter-missed = Raté
encounter-losing = Table des revers
encounter-at-risk = Si tu rates, gare à cette table

## Rows of the losing table

loss-killed = Mort : tout à refaire
loss-none = Aucun effet
loss-wounded = Lâche tout, va au Départ, passe un tour
loss-retreat = { $misses ->
    [yes] Recule de { $count }, lâche un trésor, passe un tour
   *[no] Recule de { $count }, lâche un trésor
}

## A player's panel

round = Manche { $number }
standing-gold = { $gold }/{ $target }
    .short = { $gold }
    .target = sur { $target }
in-hand = { $name } a en main. Or :
standing-heading-home = Rentre au Départ
standing-lost-turns = { $count ->
    [one] { $count } tour à passer
   *[other] { $count } tours à passer
}
standing-prizes = { $count ->
    [one] { $count } trésor
   *[other] { $count } trésors
}

## All that the table can see of a player

adventurer = { $gold ->
    [one] { $name } ({ $class }) est { $place-in }, avec { $gold } pièce d’or sur { $target }.
   *[other] { $name } ({ $class }) est { $place-in }, avec { $gold } pièces d’or sur { $target }.
}
adventurer-holds = Possède { $holdings }.
adventurer-from-start = { $count ->
    [one] Le Départ est à { $count } case.
   *[other] Le Départ est à { $count } cases.
}
adventurer-misses = { $count ->
    [one] Doit passer { $count } tour.
   *[other] Doit passer { $count } tours.
}

## The character sheet

sheet = Fiche de personnage
sheet-previous = Fiche précédente
sheet-next = Fiche suivante
sheet-gold = { $gold } PO sur { $target }
sheet-hand = Cartes en main
sheet-empty-hand = Aucune carte en main
sheet-moves = Vitesse
sheet-fights-as = Seuils
sheet-doors = Portes
    .faces = { $highest ->
        [1] 1
       *[other] 1 à { $highest }
    }

## What is printed on a card

card-trap = Piège
card-depth = Niveau { $level }
card-danger = Danger : { $skulls } sur { $most }
card-gold = { $gold } PO
card-prize = { $bonus ->
    [0] { $prize }
   *[other] { $prize } +{ $bonus }
}
card-copies = ×{ $count }
card-need = { $roll ->
    [13] –
    [12] 12
   *[other] { $roll }+
}

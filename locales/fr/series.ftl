## How long a game takes

length = Une partie dure environ { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}.
    .made-board = Sur un plateau ordinaire de cette taille, une partie dure environ { $minutes } min.
    .made-cards = Avec les classes et les cartes standard, une partie dure environ { $minutes } min.
    .head-starts = Sans avance au départ, une partie dure environ { $minutes } min.

## A series of games

series = Série
series-choice = Victoires pour gagner une série
    .detail = Compte { $fewest } à { $most ->
        [one] { $most } partie
       *[other] { $most } parties
    }, chacune dans un nouveau donjon.
series-alone = Une série demande des adversaires. En solo, tu joues une seule partie.
series-none = Sans série
series-stage = Partie { $game } · en { $goal ->
    [one] { $goal } victoire
   *[other] { $goal } victoires
}
series-wins = { $name } : { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
series-leader = { $name } mène la série. Il lui manque { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}.
series-level = { $names } mènent la série à égalité.
series-no-leader = Tout le monde est donc à égalité dans la série.
series-sole-leader = { $name } prend donc la tête de la série.
series-champion = { $name } remporte la série !
series-next = Partie suivante
series-again = Nouvelle série
series-draft = Choisir les classes
    .detail = Qui est derrière choisit d’abord
series-same-classes = Avec les mêmes classes

## Its best moments

best-moments = Les temps forts
best-whose = { $name }, à la partie { $game }
best-comeback = La plus belle remontée
    .detail = Avait { $gap } du chemin de retard, et a gagné
best-long-shot = Le coup le plus osé : { $monster }
    .detail = Devait faire { $roll } aux dés, et a touché
best-dash = La plus longue échappée
    .detail = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } d’un coup
best-fall = La pire chute
    .detail = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } en arrière
best-haul = Le tour le plus riche
    .detail = A gagné { $gold } PO
best-ruin = Le tour le plus cher
    .detail = A perdu { $gold } PO

## The next game at a live table

next-replaces = { $name } remplace { $former } à la prochaine partie.
next-replaces-winner = { $name } remplace { $former } à la prochaine partie. { $former } perd donc { $count ->
    [one] sa victoire
   *[other] ses victoires
}.
next-joins = { $names } { $count ->
    [one] rejoint
   *[other] rejoignent
} la prochaine partie.
next-summons = Ta table est passée à la partie suivante.

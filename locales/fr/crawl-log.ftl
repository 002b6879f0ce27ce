## What a player does

does-opening-roll = fait { $total } pour savoir qui commence
does-go-first = commence
does-spell-limit = { $count ->
    [one] peut emporter { $count } sort
   *[other] peut emporter { $count } sorts
}
does-pack = emporte { $mix }
does-walk = { $count ->
    [one] avance de { $count } case jusqu’{ $place-to }
   *[other] avance de { $count } cases jusqu’{ $place-to }
}
does-stay = reste sur place
does-try-door = { $highest ->
    [2] fait { $face } devant une porte secrète
   *[other] fait { $face } devant une porte secrète (il faut { $highest } ou moins à sa classe)
}
does-open-door = l’ouvre
does-fail-door = n’arrive pas à l’ouvrir
does-use = utilise { $supply-indef }
does-regain = récupère { $supply-indef }
does-appear = apparaît { $place-in }
does-look = jette un coup d’œil secret dans { $place }
does-face = affronte { $monster-def }
does-dodge-trap = évite un piège sans danger pour sa classe ({ $trap })
does-spring-trap = déclenche un piège ({ $trap })
does-cage = { $count ->
    [one] se retrouve en cage pour { $count } tour
   *[other] se retrouve en cage pour { $count } tours
}
does-slide = glisse jusqu’{ $place-to }
does-drain = perd toute sa magie
does-ambush = tend une embuscade à { $rival }
does-entrance = s’en tire sans mal
does-strike = { $bonus ->
    [0] fait { $total } contre { $need }
   *[other] fait { $total } + { $bonus } contre { $need }
}
does-with-reasons = { $deed } (avec { $reasons })
reason-unholy = le seuil du Superhéros face aux morts-vivants et aux êtres maléfiques
reason-harder = le seuil de l’Elfe, le plus élevé des deux
reason-song = le seuil du Superhéros grâce au chant
does-miss = rate son coup
does-miss-from-afar = rate son coup à bonne distance
does-miss-held = rate son coup (le monstre paralysé ne peut pas riposter)
does-miss-first-blow = rate le premier de ses deux coups
does-hit = touche { $rival }
does-kill = terrasse { $monster-def }
does-rob = profite d’un total d’au moins 12 pour dévaliser { $monster-def }
does-roll-losing = fait { $total } sur la table des revers
does-roll-losing-armored = fait { $total } sur la table des revers ({ $counted } avec l’Armure magique)
does-lose-turn = passera un tour
does-keep-turn = ne perd aucun tour grâce à sa robustesse
does-escape = s’en sort indemne
does-escape-by-stealth = s’en sort indemne grâce à sa discrétion
does-escape-by-armor = s’en sort indemne grâce à son armure
does-yield = perd le combat
does-yield-frail = perd le combat (les classes fragiles reculent même sur { $total })
does-retreat = { $count ->
    [0] n’a nulle part où reculer
    [one] recule de { $count } case
   *[other] recule de { $count } cases
}
does-die = perd la vie
does-wound = subit une blessure grave
does-wound-hardy = subit une blessure grave (les classes robustes ne font que reculer)
does-go-home = retourne au Départ
does-find = trouve { $prize-indef }
does-test-sword = fait { $total } pour l’épée (elle vaut +2 à partir de { $need })
does-leave = laisse { $prize-def }, que sa classe ne peut pas prendre
does-win = gagne la partie
does-win-emptied = finit le plus près de son objectif, une fois le donjon vidé
does-win-last-round = finit le plus près de son objectif, au terme de la dernière manche

## Runs of prizes

does-take = prend { $prize-def }
    .again = { $prize-def }
does-drop = lâche { $prize-def }
    .again = { $prize-def }
does-seize = rafle { $prize-def }
    .again = { $prize-def }
does-lose = perd { $prize-def }
    .again = { $prize-def }

## Whole sentences

news-opening-tied = Égalité en tête : les ex æquo relancent les dés.
news-caged = { $name } patiente dans la cage.
news-turn-lost = { $name } passe son tour.
news-fresh-deck = Le niveau { $level } reçoit une nouvelle pioche de monstres.

## The summary of a round

gist-kill = a terrassé { $monster-def }
gist-rob = a dévalisé { $monster-def }
gist-miss = a raté { $monster-def }
gist-ambush = a tendu une embuscade à { $rival }
gist-trap = { $dodged ->
    [yes] a évité un piège
   *[no] a déclenché un piège
}
gist-unhurt = n’a pas eu une égratignure
gist-beaten = a perdu un combat
gist-wounded = a subi une blessure
gist-died = a perdu la vie

## Across the board

cry-goes-first = { $name } commence
cry-turn-lost = Passe ton tour
cry-door-opens = Elle s’ouvre !
cry-door-shut = Toujours fermée
cry-ambush = Embuscade !
cry-slain = Coup fatal !
cry-stolen = Trésor volé !
cry-beaten = Combat perdu !
cry-unhurt = Même pas mal !
cry-sent-home = { $killed ->
    [yes] { $name } perd la vie !
   *[no] Blessure pour { $name } !
}
cry-victory = Victoire !

## The figures at the end

crawl-tally-doors = Portes secrètes
crawl-tally-supplies = Sorts et tirs
crawl-tally-traps = Pièges
crawl-tally-ambushes = Embuscades
crawl-tally-monsters = Monstres
crawl-tally-thefts = Vols
crawl-tally-losses = Combats perdus
crawl-tally-deaths = Morts
crawl-tally-wounds = Blessures
crawl-tally-gold = Or trouvé

## House rules

house-rules = Règles maison
    .in-force = À cette table
house-die = Déplacement au dé
    .detail = À chaque tour, un dé décide jusqu’où tu peux aller
rule-house-die = Au début de ton tour, lance un dé. Ajoute le déplacement de ta classe et retire { $less } : tu peux avancer d’autant de cases.
    .ruling = Les Bottes de vitesse donnent un déplacement de six. Un déplacement bonus se fait sans dé.
house-home = Sans retour
    .detail = Gagne dès que ton objectif est atteint, où que tu sois
rule-house-home = Tu gagnes dès que tu as assez d’or pour ton objectif, où que tu sois. Inutile de revenir au Départ.
house-targets = Objectifs au choix
    .detail = Choisis l’or à réunir pour chaque place. Moins il en faut, plus c’est facile
    .seat = Objectif de la place { $number }
rule-house-targets = Chaque place peut recevoir son propre objectif, qui remplace celui de sa classe. Il figure sur le panneau de chaque joueur.
house-made = Classes forgées
rule-house-made = Une classe forgée est l’une des dix classes, modifiée à la forge, souvent avec son propre objectif. Touche un joueur pour voir ce que sa classe sait faire.

## Playing alone

solo-practice = Entraînement
    .detail = Explore à ton rythme. Tu ne peux pas perdre, et il n’y a pas de score.
solo-clock = Le chrono
rule-solo-clock = En solo, gagne avant la fin de la dernière manche du chrono. Ton score est le nombre de manches qu’il te reste.
    .ruling = Le chrono dépend de ta classe et de ton objectif : un bot normal réussit environ une fois sur deux.
solo-chase = La traque
rule-solo-chase = En solo, un monstre invincible te poursuit : le Traqueur. Après chacun de tes tours, il avance de { $moves ->
    [one] { $moves } case
   *[other] { $moves } cases
} au plus. S’il te rattrape, lance les dés sur la table des revers ; il se repose alors { $rest ->
    [one] { $rest } tour
   *[other] { $rest } tours
}. Si tu meurs deux fois, tu as perdu. Gagne en un minimum de manches.
    .ruling = Il ne prend aucune porte secrète et n’entre jamais au Départ, dans la Grande Galerie ni dans une cage. La discrétion ne sert à rien contre lui.

## In play

round-of = Manche { $number } sur { $last }
card-pursuer = Le Traqueur
    .caption = Invincible
space-pursuer = Le Traqueur est ici.
ask-move-die = { $name }, lance le dé pour savoir jusqu’où tu peux aller.
ask-ward = { $name }, lance les dés pour ta protection. La boule de feu ne te touche que sur { $need } ou plus.
ask-caught = { $name }, le Traqueur te tient ! Lance les dés sur la table des revers.
does-roll-move = { $count ->
    [one] fait { $face } et peut avancer de { $count } case
   *[other] fait { $face } et peut avancer de { $count } cases
}
does-roll-ward = { $touched ->
    [yes] fait { $total } et reçoit la boule de feu
   *[no] fait { $total } et repousse la boule de feu
}
news-pursuer-walks = { $count ->
    [one] Le Traqueur avance de { $count } case jusqu’{ $place-to }.
   *[other] Le Traqueur avance de { $count } cases jusqu’{ $place-to }.
}
news-pursuer-rests = Le Traqueur se repose.
news-caught = Le Traqueur rattrape { $name }.
news-slain = { $name } meurt pour la seconde fois : le Traqueur l’emporte.
news-out-of-time = Le temps est écoulé pour { $name }.
news-too-little-gold = Le donjon est vide, et { $name } n’a pas atteint son objectif.
cry-caught = Je te tiens !
cry-defeat = Défaite
crawl-tally-caught = Captures
standing-rounds-left = { $count ->
    [1] Dernière manche
    [one] { $count } manche restante
   *[other] { $count } manches restantes
}
standing-lives = { $count ->
    [one] { $count } vie restante
   *[other] { $count } vies restantes
}
standing-pursuer = { $rest ->
    [0] { $count ->
        [one] Le Traqueur est à { $count } case
       *[other] Le Traqueur est à { $count } cases
    }
   *[other] { $count ->
        [one] Le Traqueur se repose, à { $count } case
       *[other] Le Traqueur se repose, à { $count } cases
    }
}

## The end of a solo game

verdict-practice = Fin de l’entraînement
    .detail = Il n’y a pas de score à l’entraînement. Pour une partie qui compte, choisis le chrono ou la traque avant de commencer.
solo-score-clock = { $count ->
    [0] Aucune manche d’avance
    [one] { $count } manche d’avance
   *[other] { $count } manches d’avance
}
solo-score-chase = { $count ->
    [one] Victoire en { $count } manche
   *[other] Victoire en { $count } manches
}
solo-best = Ton record : { $score }.
solo-new-best = Nouveau record !
fame-best = Record : { $score }
fame-no-best = Aucune victoire
fame-terms =
    .quick = donjon rapide
    .die = déplacement au dé
    .home = sans retour
    .hold = ancienne règle de la Paralysie

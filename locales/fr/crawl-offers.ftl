## Questions

ask-second-die = { $name }, au tour du second dé.
ask-opening = { $name }, lance les dés pour savoir qui commence.
ask-spell-limit = { $name }, lance le dé pour ton nombre de sorts.
ask-door = { $name }, lance le dé pour ouvrir la porte secrète.
ask-losing = { $name }, lance les dés sur la table des revers.
ask-sword = { $name }, fais { $need } ou plus pour une épée +2.
ask-useless-sword = { $name }, lance les dés pour l’épée, même si pour toi elle ne vaut que son or.
ask-cage = { $name }, lance le dé : combien de tours en cage ?
ask-attack = { $name }, attaque ! Il te faut { $need } : { $percent } % de réussite.
ask-hopeless-attack = { $name }, attaque, même si aucun lancer ne suffira.
ask-equip = { $name }, choisis ce que tu emportes.
ask-move-spent = { $name }, tu ne peux plus avancer. Arrête-toi ou utilise ta magie.
ask-fight-or-leave = { $name }, bats-toi, ou touche une case éclairée pour partir.
ask-go-home = { $name }, objectif atteint ! Retourne au Départ.
ask-move-on = { $count ->
    [one] { $name }, il te reste { $count } case.
   *[other] { $name }, il te reste { $count } cases.
}
ask-move-or-aim = { $count ->
    [one] { $name }, avance de { $count } case au plus, ou arrête-toi près d’une carte pour viser.
   *[other] { $name }, avance de { $count } cases au plus, ou arrête-toi près d’une carte pour viser.
}
ask-move = { $count ->
    [one] { $name }, touche une case éclairée pour avancer de { $count } case au plus.
   *[other] { $name }, touche une case éclairée pour avancer de { $count } cases au plus.
}
ask-route = { $name }, on passe par là ?
ask-looked = { $name }, jette ton coup d’œil secret, puis choisis.
ask-strike-back = { $name }, choisis comment riposter.
ask-weapon = { $name }, choisis comment combattre.
ask-drop = { $name }, choisis un trésor à lâcher.
ask-slide = { $name }, choisis où débouche le toboggan.
ask-bonus = { $count ->
    [one] { $name }, tu gagnes un déplacement bonus de { $count } case au plus.
   *[other] { $name }, tu gagnes un déplacement bonus de { $count } cases au plus.
}
ask-regain = { $name }, choisis ce que ton repos te rend.
ask-ambush = { $name }, tu peux tendre une embuscade.
ask-defend = { $name }, on te tend une embuscade ! Un chant peut la déjouer.

## Buttons

offer-enter = Entrer dans { $place }
offer-walk = Aller { $place-in }
offer-head-for = Cap sur { $place }
offer-jump = { $spell } vers { $place }
offer-land = Atterrir { $place-in }
offer-gaze = Passer le tour à observer { $place }
offer-door = Essayer la porte { $bearing }
offer-door-odds = s’ouvre de 1 à { $highest } : { $percent } %
offer-look = Regarder { $bearing }
offer-fight = Combattre
offer-sword = À l’épée
offer-cast = { $weapon } { $bearing }
offer-ambush = Embuscade contre { $name }
offer-ambush-odds = { $weapon }, { $odds }
offer-hidden-odds = carte cachée : { $percent } % de réussite
offer-no-fight = sans combat
offer-equip = Prendre { $mix }
offer-drop = Lâcher { $prize-def }
offer-face-blow = Faire face
offer-rest = Se reposer
offer-rest-until-full = Repos complet
offer-keep-going = Continuer
offer-list-detail = touche le plan ou choisis dans la liste
offer-peace = Rester en paix
offer-stop = S’arrêter ici
offer-pass = Passer

## Longer choices

choose-jump = { $spell } vers…
choose-gaze = Observer…
choose-less = { $supply } : en prendre moins
choose-more = { $supply } : en prendre plus
choose-uncover = Jeter un coup d’œil
choose-pass-on = Donner à { $name }

## Hints

hint-walk = { $step }, { $bearing }
hint-guarded = { $step } : { $named ->
    [yes] ce lieu
   *[no] { $place }
} devrait cacher environ { $gold ->
    [one] { $gold } pièce
   *[other] { $gold } pièces
} d’or, et rien ne promet davantage ({ $blow }).
hint-unguarded = { $step } : { $named ->
    [yes] ce lieu
   *[no] { $place }
} contient environ { $gold ->
    [one] { $gold } pièce
   *[other] { $gold } pièces
} d’or, et rien ne les garde.
hint-home = { $count ->
    [one] { $step } : ton objectif est atteint, et le Départ est à environ { $count } tour.
   *[other] { $step } : ton objectif est atteint, et le Départ est à environ { $count } tours.
}
hint-stuck = { $step } : tu n’iras pas plus loin vers { $place } ce tour-ci.
hint-refill = { $step } : tu manques de ressources, et chaque tour de repos au Départ t’en rend une.
hint-rest = { $step } : chaque tour entier de repos ici te rend une ressource, et tu en auras besoin.
hint-short-cut = { $step } : c’est le chemin le plus rapide vers { $place }.
hint-likeliest = { $step } : tu n’as pas d’attaque plus sûre ({ $blow }).
hint-thrift = { $step } : { $percent } % de réussite. L’attaque « { $kept } » donnerait { $likelier } %, mais elle te servira mieux plus tard.
hint-safety = { $step } : { $percent } % de réussite, et rater est sans danger. En entrant, tu as plus de chances ({ $risky }), mais tu risques la table des revers.
hint-stamina = { $step } : ce n’est pas l’attaque la plus sûre ({ $blow }), mais elle devrait te coûter le moins sur tout le combat.
hint-step-out = { $step } : de là, tu peux frapper sans risque ({ $blow }).
hint-ambush = { $now ->
    [yes] { $step } : tu as plus à y gagner qu’à y perdre ({ $blow }).
   *[no] { $step } : tends ensuite une embuscade à { $rival } ({ $blow }). Tu as plus à y gagner qu’à y perdre.
}
hint-peace = { $step } : ici, aucune embuscade ne vaut le risque.
hint-too-risky = { $step } : tu as plus à perdre qu’à gagner dans ce combat.
hint-keep-song = { $step } : cette attaque ne mérite pas un chant.
hint-look = { $step } : cette carte vaut le coup d’œil.
hint-cheapest = { $step } : c’est ce qui te manquera le moins.
hint-supplies = { $step } : c’est ce qui te servira le plus.
hint-stealth = { $step } : après un tour d’attente, tu profiteras de nouveau de ta discrétion.
hint-idle = { $step } : plus rien ne vaut le détour.
hint-keeps-secret = Ce conseil s’en tient à ce que toute la table sait. Jette ton coup d’œil secret pour en avoir un meilleur.

## The review of a finished game. A point is one per cent of the chance of winning.

review = Analyse
review-back = Retour à l’analyse
review-working = Analyse de la partie…
review-ready = L’analyse est prête.
review-not-over = Une partie ne s’analyse qu’une fois terminée.
review-no-history = Les étapes de cette partie ne sont pas sur cet appareil : impossible de l’analyser.
review-partial = Les premières étapes ne sont pas sur cet appareil : l’analyse commence juste après.

review-why = { $why }.
review-why-and-when = { $alone ->
    [yes] { $why }, au tour { $turn }.
   *[no] { $why }, en particulier au tour { $turn }.
}
review-seat-of = La place de { $name }
review-by-start = { $won ->
    [yes] { $name } avait { $chance } de chances dès le départ, et a gagné
   *[no] { $name } n’avait que { $chance } de chances dès le départ, et a perdu
}
review-by-earlier-play = { $won ->
    [yes] { $name } avait déjà { $chance } de chances là où commence cette analyse, et a gagné
   *[no] { $name } n’avait plus que { $chance } de chances là où commence cette analyse, et a perdu
}
review-lost-by-mistakes = { $alone ->
    [yes] { $name } a perdu surtout à cause d’une erreur
   *[no] { $name } a perdu surtout à cause de plusieurs erreurs
}
review-by-own-luck = { $won ->
    [yes] { $name } a gagné surtout grâce à la chance
   *[no] { $name } a perdu surtout par malchance
}
review-by-rivals-luck = { $won ->
    [yes] { $name } a gagné surtout grâce à la malchance des autres
   *[no] { $name } a perdu surtout parce que la chance a souri aux autres
}
review-lost-by-slips = { $name } a perdu du terrain peu à peu, plus par des choix faibles que par malchance
review-by-no-one-thing = { $won ->
    [yes] { $name } a gagné, et la chance n’en est pas la raison principale
   *[no] { $name } a perdu, et ni le hasard ni un choix précis ne l’explique
}
review-no-stakes = En solo, sans chrono ni Traqueur, on ne peut pas perdre : aucun lancer ni aucun choix n’a changé les chances.

review-watched = Personne n’a joué sur cet appareil : aucun choix n’est jugé.
review-play-no-choices = Il n’y avait aucun choix à faire.
review-play-mistakes = { $count ->
    [one] { $count } choix sur { $all } s’est révélé être une erreur.
   *[other] { $count } choix sur { $all } se sont révélés être des erreurs.
}
review-play-loose = { $count ->
    [one] Aucune erreur avérée, mais { $count } choix sur { $all } semblait faible.
   *[other] Aucune erreur avérée, mais { $count } choix sur { $all } semblaient faibles.
}
review-play-well = Bien joué : aucune erreur avérée.

review-moments = Les moments clés
review-no-moments = Aucun de ses lancers, cartes ou choix n’a vraiment pesé.
review-lucky = Un lancer heureux
review-cruel = Un lancer coûteux
review-bad-card = Une mauvaise carte
review-fine-prize = Un beau trésor
review-poor-prize = Un maigre trésor
review-mistake = Une erreur
review-when = { $name }, tour { $turn }
review-note = { $title } : { $when }, { $place }
review-chose = { $name } choisit « { $step } ».
review-card-there = La carte qui s’y trouvait : { $card }.
review-odds = Les chances de toucher étaient de { $percent } %.
review-usual-prize = Les trésors restants de ce niveau valaient en moyenne { $gold } PO.
review-swing = Ses chances de victoire sont passées de { $before } à { $after }.
review-better = Le meilleur plan.
review-previous = Moment précédent
review-next = Moment suivant
review-play-from-here = Rejouer d’ici
review-practice = Entraînement

review-chances = Chances de victoire
review-chart = Les chances de victoire de chaque joueur, du début à la fin de la partie
review-chart-help = Plus la bande d’un joueur est épaisse, plus ses chances sont grandes.
review-slider = Moment de la partie
review-reading = { $name } { $chance }
review-see = Voir ce moment

review-accounts = Hasard ou talent ?
review-player = Joueur
review-start = Début
review-luck = Hasard
review-mistakes = Erreurs
review-rest = Le reste
review-result = Résultat
review-plus = +{ $points }
review-minus = −{ $points }
review-accounts-help = En points de chances de victoire. Le hasard compare les résultats de chacun à la moyenne de tout ce qui pouvait sortir. Une erreur est vérifiée en rejouant les deux coups avec les mêmes dés. Le reste est inexpliqué.

## The review of a finished game. A point is one per cent of the chance of winning.

review = Analyse
review-back = Retour à l’analyse
review-working = Analyse de la partie…
review-ready = L’analyse est prête.
review-not-over = Une partie ne s’analyse qu’une fois terminée.
review-no-history = Les étapes de cette partie ne sont pas sur cet appareil : impossible de l’analyser.
review-partial = Les premières étapes ne sont pas sur cet appareil : l’analyse commence juste après.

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
review-choices = Ses choix
review-rivals = Choix adverses
review-result = Résultat
review-plus = +{ $points }
review-minus = −{ $points }
review-accounts-help = Le total de chaque ligne donne le résultat. Un point vaut 1 % de chances de victoire. Chaque choix est comparé au meilleur choix connu, d’après ce que le joueur pouvait voir.
review-outcome = { $won ->
    [yes] { $name } avait { $start } de chances au départ, et a gagné.
   *[no] { $name } avait { $start } de chances au départ, et a perdu.
}
review-luck-gave = { $points ->
    [0] Le hasard s’est équilibré.
    [one] Le hasard lui a donné { $points } point.
   *[other] Le hasard lui a donné { $points } points.
}
review-luck-took = { $points ->
    [one] Le hasard lui a retiré { $points } point.
   *[other] Le hasard lui a retiré { $points } points.
}
review-choices-cost = { $points ->
    [0] Aucun choix ne lui a clairement coûté.
    [one] Ses choix lui ont coûté { $points } point.
   *[other] Ses choix lui ont coûté { $points } points.
}
review-rivals-gave = { $points ->
    [one] Les choix des autres lui ont rapporté { $points } point.
   *[other] Les choix des autres lui ont rapporté { $points } points.
}
review-no-stakes = En solo, sans chrono ni Traqueur, on ne peut pas perdre : aucun lancer ni aucun choix n’a changé les chances.
review-record = { $choices ->
    [0] Aucun choix à faire
   *[other] Erreurs : { $mistakes } sur { $choices }
}

review-moments = Les moments clés
review-moments-help = Touches-en un pour le voir sur le plateau.
review-no-moments = Aucun tour n’a vraiment fait basculer la partie.
review-no-mistakes = Aucun choix n’était une erreur évidente.
review-lucky = { $greatest ->
    [yes] Le lancer le plus heureux
   *[no] Un lancer heureux
}
review-cruel = { $greatest ->
    [yes] Le lancer le plus cruel
   *[no] Un lancer cruel
}
review-mistake = { $greatest ->
    [yes] Le choix le plus coûteux
   *[no] Un choix coûteux
}
review-doubtful = Un choix douteux
review-when = { $name }, tour { $turn }
review-note = { $title } : { $when }
review-chose = { $name } choisit « { $step } ».
review-swing = Ses chances de victoire sont passées de { $before } à { $after }.
review-better = Il y avait mieux.
review-previous = Moment précédent
review-next = Moment suivant
review-play-from-here = Rejouer d’ici
review-practice = Entraînement

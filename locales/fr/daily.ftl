## The daily dungeon

daily-title = Quotidien
daily-greeting = Donjon du jour, { $date }
    .text = Aujourd’hui, tout le monde a ce plateau et les mêmes dés. Seul ton premier essai compte, et chaque conseil demandé est noté.
daily-no-such-date = Il n’y a pas de donjon du jour pour « { $date } ». La date s’écrit sous la forme 2026-12-25 et ne peut pas être dans le futur.
daily-guard-table = Avec ce changement, la partie devient un entraînement et ne compte plus pour ta série ni pour le palmarès.
daily-guard-name = { $name } a déjà un essai pour ce jour, et seul le premier des deux compterait.
daily-guard-keep = Ne rien changer
daily-guard-change = Changer quand même

## Its result

daily-beat-par = Mieux que la référence.
daily-level-with-par = Aussi bien que la référence.
daily-short-of-par = Moins bien que la référence.
daily-you = (toi)
daily-par = Référence
    .detail = Le bot difficile, à ta place
daily-score-won = { $turns ->
    [one] Victoire en { $turns } tour
   *[other] Victoire en { $turns } tours
}
daily-score-lost = { $place }, { $progress } % du chemin
daily-streak = Série
daily-longest = Meilleure série
daily-best = Record
daily-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
daily-wins = { $wins } sur { $games }

## The lines to share

daily-result = Dungeon Race, donjon du { $date }. { $game }.
hints-taken = { $count ->
    [0] Aucun conseil.
    [one] { $count } conseil.
   *[other] { $count } conseils.
}
daily-streak-result = Série : { $days }.
daily-late-result = Partie jouée en retard.
daily-uncounted = Entraînement, hors classement.

## The calendar

calendar = Calendrier
calendar-title = { $game } : calendrier
calendar-month = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
} { $year }
calendar-weekday = { $day ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
}
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-begun = En cours
calendar-unplayed = Pas joué
calendar-day = { $late ->
    [yes] { $date } : { $state }, en retard
   *[no] { $date } : { $state }
}
calendar-help = Un jour indique ta place, ou l’écart de ta victoire à la référence, en manches de plus (+) ou de moins (−). Touche un jour passé pour jouer son donjon. Il sera entouré de pointillés pour marquer le retard, et ne comptera pas dans ta série.

## Par

daily-briefing = { $asks } { $par } Seul ton premier essai compte.
daily-par-rounds = { $rounds ->
    [one] Référence : gagner en { $rounds } manche.
   *[other] Référence : gagner en { $rounds } manches.
}
daily-par-short = Référence { $number }
daily-par-is = Référence : { $score }
daily-score-rounds = { $rounds ->
    [one] Victoire en { $rounds } manche
   *[other] Victoire en { $rounds } manches
}
daily-score-lost-alone = Défaite, { $progress } % du chemin
daily-under-par = { $number } sous la référence
daily-over-par = { $number } au-dessus de la référence
daily-tomorrow = Demain : { $twist }
calendar-today = Auj.
calendar-week = Les jours à venir

## The day's table, and friends' links

daily-table = Le tableau du jour
    .sealed = Tu verras les résultats une fois ta partie finie.
    .empty = Ouvre le lien du résultat d’un ami, et il rejoindra le tien ici.
daily-routes = Le trajet de chaque joueur dans le donjon
daily-route-shown = Montrer ce trajet
daily-link-added = { $name } a joué ce donjon et figure au tableau du jour.
daily-link-own = Ce résultat a été joué sur cet appareil. Envoie son lien à un ami.
daily-link-not-yet = { $name } a joué le donjon du { $date }, qui n’a pas encore commencé chez toi. Son résultat sera au tableau de ce jour-là.
    .today = Le donjon d’aujourd’hui
daily-link-too-early = Ce résultat porte sur un jour qui n’a encore commencé nulle part. Vérifie la date de cet appareil.
daily-link-other-game = Ce résultat ne peut pas être comparé au tien : la version de son auteur avait un autre donjon ce jour-là.
daily-link-table-full = { $count ->
    [one] Le tableau de ce jour est plein : il accepte { $count } ami.
   *[other] Le tableau de ce jour est plein : il accepte { $count } amis.
}

## What each day of the week asks: the Crawl, and then the Race

twist-mastery = Maîtrise la classe : { $class }
    .asks = Vous jouez tous les quatre cette classe : seuls les choix et les dés diffèrent.
twist-clock = Le chrono
    .asks = En solo, rapporte ton or avant la fin de la dernière manche.
twist-chase = La traque
    .asks = En solo, le Traqueur aux trousses, rapporte ton or avant ta deuxième mort.
twist-ambush = Embuscades
    .asks = Vous pouvez vous dévaliser. Rapporte ton or avant les autres.
twist-dice = Sol inégal
    .asks = Un dé décide de ton déplacement. Rapporte ton or avant les autres.
twist-deep = Le donjon profond
    .asks = Un grand donjon, et un objectif qui pousse à descendre.
twist-rush = Ruée vers l’or
    .asks = Pas de retour : le premier à atteindre son objectif gagne.
twist-sprint = Sprint
    .asks = Sors d’un donjon court avant les autres.
twist-duel = Duel
    .asks = Sors avant ton seul rival.
twist-pits = Sols fragiles
    .asks = Quatre faces du dé Trappe sont des trappes. Sors avant les autres.
twist-classic = La course classique
    .asks = Choisis bien tes portes, et sors avant les autres.
twist-doors = Portes ouvertes
    .asks = Cinq faces du dé Porte sont ouvertes. Sors avant les autres.
twist-marathon = Marathon
    .asks = Sors d’un long donjon avant les autres.
twist-catch-up = Remontée
    .asks = Tous tes rivaux ont de l’avance. Sors quand même avant eux.

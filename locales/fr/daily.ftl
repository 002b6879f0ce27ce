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
daily-you = Toi
daily-par = Référence
    .detail = La référence est le résultat du meilleur bot, à ta place et avec les mêmes dés.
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

daily-result = Dungeon Race, donjon du { $date }. { $game } : { $place } sur { $seats }. Tours : { $turns }.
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
calendar-help = Touche un jour passé pour jouer son donjon. Il sera entouré de pointillés pour marquer le retard, et ne comptera pas dans ta série.

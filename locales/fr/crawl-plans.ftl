ask-plan = { $name }, choisis un plan ou une case.
plans = Plans
    .text = Chacun se joue jusqu’au prochain choix.
plans-more = Autres coups
plans-again = Un autre plan
order-rest = Repos

aim-safer = Plus sûr
aim-richer = Plus riche
aim-nearer = Plus près
aim-hunt = Chasse
aim-race = Avant { $name }
aim-loot = Sans garde
aim-recover = Or lâché
aim-fight-on = Insister
aim-refill = Recharger
aim-home = Rentrer

plan-turns = { $count ->
    [one] { $count } tour
   *[other] { $count } tours
}
    .brief = { $count }
plan-turns-least = { $count ->
    [one] Au moins { $count } tour
   *[other] Au moins { $count } tours
}
    .brief = { $count }+
plan-turns-about = { $count ->
    [one] Environ { $count } tour
   *[other] Environ { $count } tours
}
    .brief = ≈{ $count }
plan-chance = { $percent } %
plan-rests = { $count ->
    [one] { $count } réserve récupérée
   *[other] { $count } réserves récupérées
}
    .brief = +{ $count }
plan-booty = Un coup peut rapporter { $gold } PO ou plus
    .brief = { $gold }+
plan-level = Niveau { $level }
plan-setback = { $percent } % de devoir reculer
    .brief = { $percent } %
plan-risk-all = { $percent } % de perdre tes { $all } PO
    .brief = { $percent } % −{ $all }
plan-risk = { $percent } % de perdre { $gold } PO ou plus, { $rout ->
    [0] moins de 1
   *[other] { $rout }
} % de perdre les { $all }
    .brief = { $percent } % −{ $gold }
plan-spends = En coûte 1 sur { $held }
    .brief = 1 sur { $held }
plan-song = Chant de combat
plan-caught = Le poursuivant peut t’atteindre
    .brief = Rattrapé
plan-too-late = Trop loin pour le temps restant
    .brief = Trop tard
plan-hidden = Carte cachée
plan-peace = Pas de combat, et ton tour se termine
plan-face-blow = Garde tes chants et attends le coup
plan-stealth = Se faire oublier
    .detail = Frappe au prochain tour
plan-step-out = Sortir
    .detail = Laisse ce monstre tranquille

legend-turns = tours
legend-chance = chance de toucher
legend-gold = or à gagner
legend-rests = réserves récupérées
legend-setback = risque de recul
legend-risk = risque pour ton or
legend-spends = réserve utilisée

hand-of = Main de { $name }
hand-show-board = { $game ->
    [race] Plateau
   *[crawl] Carte
}
hand-show = { $game ->
    [race] Dé
   *[crawl] Main
}
hand-ask-move = { $name }, choisis ton coup.
hand-pick = Choisis ta prochaine destination, ici ou sur la carte
    .map = Choisis ta prochaine destination sur la carte
hand-picked = Prochaine destination : { $place }
hand-dropped = Choisis à nouveau
    .text = La situation a changé depuis que tu as choisi { $place }.
hand-seen = { $place } : { $cards }

hand-of = Hand von { $name }
hand-show-board = { $game ->
    [race] Spielplan
   *[crawl] Spielplan
}
hand-show = { $game ->
    [race] Würfel
   *[crawl] Hand
}
hand-ask-move = { $name }, wähle deinen Zug.
hand-pick = Wähle dein nächstes Ziel, hier oder auf dem Spielplan
    .map = Wähle dein nächstes Ziel auf dem Spielplan
hand-picked = Nächstes Ziel: { $place }
hand-dropped = Wähle neu
    .text = Die Lage hat sich geändert, seit du dein Ziel gewählt hast: { $place }.
hand-seen = { $place }: { $cards }

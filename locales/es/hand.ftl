hand-of = Mano de { $name }
hand-show-board = { $game ->
    [race] Tablero
   *[crawl] Mapa
}
hand-show = { $game ->
    [race] Dado
   *[crawl] Mano
}
hand-ask-move = { $name }, elige tu jugada.
hand-pick = Elige tu próximo destino, aquí o en el mapa
    .map = Elige tu próximo destino en el mapa
hand-picked = Próximo destino: { $place }
hand-dropped = Elige de nuevo
    .text = Las cosas han cambiado desde que elegiste { $place }.
hand-seen = { $place }: { $cards }

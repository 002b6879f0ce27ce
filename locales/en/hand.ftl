### A phone that shows its player's hand, at a table with a shared screen.

hand-of = { $name }’s hand
hand-show-board = { $game ->
    [race] Board
   *[crawl] Map
}
hand-show = { $game ->
    [race] Die
   *[crawl] Hand
}
hand-ask-move = { $name }, choose your move.
hand-pick = Pick your next goal, here or on the map
    .map = Pick your next goal on the map
hand-picked = Next goal: { $place }
hand-dropped = Choose again
    .text = Things have changed since you picked { $place }.
hand-seen = { $place }: { $cards }

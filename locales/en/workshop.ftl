## The Wizard's workshop

workshop-title = The Wizard’s workshop
workshop-edit-link = Edit in the workshop
workshop-board = The board. Arrow keys move along it, and Enter uses the tool.
workshop-tools = Tools
workshop-tool-chest = Chest
workshop-tool-pit = Pit
workshop-tool-slime = Slime
workshop-tool-door = Door
workshop-tool-clear = Clear

## The panel

workshop-your-board = Your board
# The length follows in bold, and ends the sentence.
workshop-length = A game of four takes about
workshop-rounds = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}.
workshop-heat = Heat map
    .detail = The redder a space, the more often tokens land on it
workshop-size = Start again at another size
workshop-clear-all = Clear all
workshop-surprise = Surprise me
workshop-play = Play this board
workshop-share = Share it

## What the last change did. $space is a race-space message.

workshop-begin = Pick a tool, then tap a space.
workshop-at = At { $space }.
workshop-placed = Now { $space }.
workshop-pit-faces = The Pit Dice shows “Pit” on { $count } of its faces.
workshop-open-faces = The Door Dice shows “Open” on { $count } of its faces.
workshop-emptied = An empty board.
workshop-generated = A new board.
workshop-opened = Your saved board.
workshop-set-aside = The board that you were making is saved as “{ $name }”.
bench-undone = Undone.

## Why a change is refused

workshop-refused = That cannot be done: { $cause }.

## The shelf

shelf-title = Saved boards
shelf-name = Name of the board
shelf-default-name = My board
shelf-save = Save
shelf-remove = Take { $name } off the shelf
shelf-removed = Taken off the shelf.
shelf-put-back = Put it back
shelf-restored = It is back on the shelf.
shelf-saved = Saved as “{ $name }”.
shelf-unstored = Not saved
shelf-not-saved = The board is not saved: this browser’s storage is full or blocked. Keep its link instead.
shelf-unreadable = That saved board cannot be opened: { $cause }.

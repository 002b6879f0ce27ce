## The list of saved games

saved-games = Saved games
saved-lesson = { $game }, guided game
saved-daily = { $game }, daily for { $date }
saved-state = { $over ->
    [yes] Finished at step { $step }.
   *[no] Step { $step }.
}
saved-state-when = { $over ->
    [yes] Finished at step { $step }, played { $when }.
   *[no] Step { $step }, played { $when }.
}
# It follows a player's name.
saved-won = won
saved-resume = Resume
saved-result = Result
saved-not = Not saved.
saved-delete = Delete { $game } with { $players }, at step { $step }
saved-delete-unreadable = Delete the game that cannot be opened
saved-clear = Clear finished games
saved-clearing = Looking for finished games…
saved-cleared = { $count ->
    [0] There were no finished games.
    [one] One finished game was cleared. The hall of fame is as it was.
   *[other] { $count } finished games were cleared. The hall of fame is as it was.
}
saved-storage-full = This browser’s storage is full. Delete some games, and what is not saved will be saved at once.
saved-deleted = Game deleted.
saved-show-all = Show all
saved-download = Download
saved-unreadable = A saved game cannot be opened: { $cause }. It has been left as it is.

## Opening a game

game-not-here = That game is not saved in this browser. To bring a game from another device, send its link or file from the game’s menu.
game-unreadable = That game cannot be opened: { $cause }.
link-unreadable = That link cannot be opened: { $cause }. Ask for it again. Your saved games are untouched.
file-unreadable = The file “{ $name }” cannot be opened: { $cause }.
file-not-read = the browser could not read it
file-more-unreadable = { $count ->
    [one] One more file cannot be opened.
   *[other] { $count } more files cannot be opened.
}
files-merged = { $games ->
    [0] No game was new, and everything else was added.
    [one] 1 game was added or brought up to date.
   *[other] { $games } games were added or brought up to date.
} All that you had here is kept.
files-part-merged = This browser’s storage is full, so not everything fitted. { $games ->
    [0] No game was added.
    [one] { $games } game was added or brought up to date.
   *[other] { $games } games were added or brought up to date.
} { $left ->
    [0] No game was left out.
    [one] { $left } game was left out.
   *[other] { $left } games were left out.
} { $others ->
    [yes] Some results, boards, classes, decks or settings were left out.
   *[no] All results, boards, classes and decks are here.
} Keep the file: delete some games here, and open it again for the rest.
files-held = This browser blocks storage, so what you opened is here only until this tab closes. Keep the file.
files-nothing-new = All of that was already here.
paste = Paste a link
paste-open = Open the link
paste-not-a-link = That is not a link to a Dungeon Race game. Copy the whole link, and paste it again.

## Keeping games safe

keeping = Move or back up your games
backup = Back up everything
keeping-seven-days = Safari, like every browser on an iPhone or iPad, deletes your games after seven days of use without a visit here. To keep them, add this site to your Home Screen or Dock. That app starts empty, so back up first and open the file there.
keeping-needs-consent = Firefox may delete your games when the disk runs low, unless you let this site keep them. Firefox will ask whether it may store data in persistent storage: choose Allow.
keeping-ask = Keep my games
keeping-granted = This browser will keep your games.
keeping-low-disk = Your games are only in this browser, which may delete them when the disk runs low. A backup keeps them safe.

## A site that has moved

site-moved = Dungeon Race has moved to a new address. Back up your games here, and then open that file there.
    .go = Go to the new address

## The daily dungeon

daily-who = Who is playing?
daily-once = Only each person’s first try counts.
daily-someone-else = Someone else’s name
daily-play = Play
daily-counted = Play again, uncounted

## Two copies of one game

arrival = Which game?
arrival-link = The link
    .older = This link is older than your saved copy of the game, which has all of its moves and more.
    .diverged = This link does not follow on from your saved copy of the game. Whichever you play, both are kept.
arrival-file = The file
    .older = This file is older than your saved copy of the game, which has all of its moves and more.
    .diverged = This file does not follow on from your saved copy of the game. Whichever you play, both are kept.
arrival-mine = Your saved copy
arrival-keep-mine = Keep playing my copy
arrival-keep-theirs = Open it as a separate game

## The hall of fame

fame = Hall of fame
fame-empty = Finish a game, and your name goes up here.
fame-player = Player
fame-as-class = { $class }: { $wins } of { $games }
fame-wins = Wins
fame-record = Wins: { $wins } of { $games }
fame-player-as-class = { $name } as the { $class }

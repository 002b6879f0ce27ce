## The table

players = Players
player-bot = bot
player-class-bot = { $class } bot
player-leads = In the lead
player-chance = { $chance } to win
controls = Your move
seat-is-playing = { $name } is playing…
# The question is a whole sentence.
ask-own-die = { $question } Tap what your die shows.
ask-to-send = { $name } is next. Send the game, or play that turn here.
ask-after-look = { $name } may first uncover their look. { $question }
send-to = Send to { $name }
send-again = The table has changed. If you have already sent { $name } a link, send a new one.
roll = Roll
roll-for-all = Roll for everyone
# Under a face of the Pit Dice or the Door Dice: what an ordinary die must show.
face-number = { $number } on a die
face-numbers = { $low } to { $high } on a die
skip-ahead = Skip ahead
rematch = Rematch
leave-lesson = Play a real game
hint = Hint
help = Rules and keys
undone = Move taken back
    .whose = { $name } moves again.
note-close = Close the note
position = The position
log = Log
    .section = The story so far
    .unfold = Whole log
# The deeds are a list of clauses, each with its own verb: "rolls 2, finds a chest and goes again".
log-line = { $name } { $deeds }.
tip-next-player = Next player
    .text = Pass the device on. Or, if the next player is somewhere else, press the button with this picture and send them the game as a link.

## The round in a few words. The lead comes before a list of short sentences.

summary = Since your last move
    .lead = Meanwhile:
# The deed has its own verb: "killed the Ogre".
summary-news = { $name } { $deed }
summary-loot = { $name } picked up loot
summary-gold = { $gained ->
    [yes] +{ $gold }
   *[no] −{ $gold }
}
summary-quiet = { $all ->
    [yes] Nobody fought
   *[no] { $count ->
        [one] 1 other had a quiet turn
       *[other] { $count } others had a quiet turn
    }
}

## What can go wrong

step-refused = That step could not be taken: { $cause }. The game is as it was.
rematch-refused = The rematch cannot start: { $cause }.
tab-goes-its-own-way = The saved copy of this game was changed elsewhere, so this tab goes on as a separate game. Both are on the home screen.

## The menu

menu = Menu
bot-pace = Bots’ turns
    .full = In full
    .brief = Brief
    .skipped = Skipped
menu-sound = Sound
menu-tips = Tips
    .detail = Explain each rule the first time that it matters
menu-meter = Chance of winning
    .detail = Show a meter for each player
menu-by-link = Play by link
    .text = Send this after your turn, and a friend sees what happened and plays on. Or scan it to carry on with your phone. Links rely on trust: whoever has one can play any seat, or open it again for a better roll.
menu-this-game = This game
menu-export = Save as a file
send-link = Send the game as a link

## Keys. The letters are the same in every language.

keys = Keys
key-press = Press the button in focus, which starts as the main one
    .key = Enter or Space
key-offers = Pick a card or a smaller button, or enter a real die
    .key = 1 to 9
key-main = Go back to the main button
    .key = B
key-position = Describe the position
    .key = P
key-line = Explain the last line of the log
    .key = L
key-hint = Hint
    .key = H
key-mute = Mute
    .key = M
key-help = Rules and keys
    .key = ?
key-close = Close a note or a menu
    .key = Escape

## The end of a game

ending = Result
verdict = { $count ->
    [one] { $names } wins!
   *[other] { $names } tie!
}
ending-haul = The haul
ending-partial = The figures count only the turns that this device has seen.
figure-turns = Turns

## Asking a name

naming = What is your name?
naming-done = Done

## The replay

replay = Replay
replay-leave = Back to the game
replay-slider = Step
replay-step = { $gap ->
    [yes] Step { $step } of { $steps }. The steps before these are not on this device.
   *[no] Step { $step } of { $steps }.
}
replay-play = Play
replay-pause = Pause
replay-back = Step back
replay-forward = Step forward
chart = Each player’s progress through the game
    .goal = Progress to the goal

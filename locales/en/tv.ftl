### The shared screen.

tv-full-screen = Full screen
tv-press-for-sound = Click for sound
tv-may-sleep = Turn off sleep in this device’s settings
tv-late = Arriving late? Scan this.
tv-waiting = Waiting to play: { $names }
tv-map = The whole dungeon
tv-in-play = The turn in play
tv-ask-move = { $name }, make your move on your phone.
tv-left = { $name } has left the table. Any player can give the seat to a bot.
tv-leaver = Gone: { $name }
tv-stand-in = Bot for { $name }
tv-next-game = Any player can start the next game from their phone.

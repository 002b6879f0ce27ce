## The draft of classes

draft-own-pick = { $name }, pick your class
draft-picking = { $name } is picking a class
draft-done = Everyone has a class
draft-hopeless = Can hardly win with this deck
draft-deal-own = Deal me a class
draft-deal = Deal { $name } a class

## Game night's lobby

night = Game night
night-scan = Scan to join
night-nobody-yet = Point your phone’s camera at the code.
night-start-on-phone = When everyone is here, start the game from any phone.
night-join = Join
night-share-phone = A friend with no phone can share this one.
night-their-name = Their name
night-add = Add
night-add-bot = Add a bot
night-remove = Remove { $name }
night-no-room = Waits for a place
night-needs-rival = The game needs another player, or a bot.
night-next-game = Join the next game
night-lag = This phone has no direct link to the screen, so the screen will lag. Try one Wi-Fi network for both.
    .screen = Without a direct link to every phone, the screen will lag. Try one Wi-Fi network for all.
night-other-game = { $game } instead
night-no-screen = Play without a shared screen
night-no-relays = The site’s list of relays could not be loaded, so phones cannot join just now. Reload to try again, or play round this device.
night-setup = This device is the shared screen
    .text = It shows the game to the room, and holds no seat. Everyone plays on a phone.
night-screen-gone = The shared screen has gone.
    .text = Any device with no player can open the invitation and take its place.
night-take-screen = Make this the shared screen
    .question = Another device may still be the shared screen. Take its place?
home-live-called = The next game is about to begin.

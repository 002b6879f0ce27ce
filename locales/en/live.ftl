## Live play. A relay is a public server that passes messages on.

occupant-friend = On their own phone
    .name = A friend
setup-invite = Invite your friends
address-relay-shape = an address that begins with wss://
live-no-relays = The site’s list of relays could not be loaded, so friends cannot be invited just now. Try again, or make their seats people and send the game as a link after each turn.
live-privacy-spares = If the connection fails or the game falls quiet, the other relays on this site’s list are used too.
live-privacy-direct = The devices at the table also try to link directly, so they may learn each other’s network addresses.
live-privacy =
    A live game sends the players’ names and moves, encrypted, through { $count ->
        [one] this relay: { $relays }. It sees your internet address, but cannot read the names or moves.
       *[other] these relays: { $relays }. They see your internet address, but cannot read the names or moves.
    } Anyone who has the invitation can, and is trusted with the dice.

## The connection. The short words must fit under a small button.

live-connecting = Linking
    .text = Connecting to the relays…
live-live = Live
    .text = Live. Everything has been sent.
    .delivered = Live. The other devices have your latest change. The relays will get it within minutes.
live-sending = Sending
    .text = Live. Waiting for the relays to confirm your latest change: a busy one can take minutes.
live-offline = Offline
    .text = Offline. { $cause } The game keeps trying.
live-offline-alert = { $cause } The game keeps trying, and can go on by link.
live-no-answer = No relay answers.
live-refused = The relays refuse this game’s messages, or do not keep them.
live-send-link = Send a link
live-table = Live table
live-table-button = Live table: { $state }
live-needs-relay = A seat can change hands only while the game is live.
live-clock-wrong = A relay refuses this device’s messages because its clock is wrong. Set the date and time.
live-newer-release = A friend has a newer release of Dungeon Race. Reload this page to get it.

## The invitation and the lobby

live-invitation-damaged = That invitation has been cut short or changed. Ask for it again.
live-invitation-newer = That invitation is from a newer release of Dungeon Race. Reload this page to get it.
live-choosing-relays = The invitation will be here once the relays have answered.
live-invite = Invite your friends
    .text = Send everyone this one link. Nobody needs to stay online: the game waits for whoever comes next.
live-invitation = The invitation
    .text = Send it to someone who would like to watch. It gives nobody’s seat away.
lobby = Who has come?
lobby-awaited =
    { $count ->
        [0] Everyone is here. The game is starting.
        [one] One seat is free. The game starts when it is taken.
       *[other] { $count } seats are free. The game starts when they are taken.
    }
lobby-not-found = The relays do not have this game just now. It will appear when another player opens it.
lobby-seat = Seat { $number }
lobby-join = Take this seat
lobby-join-too = Play it here too
lobby-free-seat = Free this seat
lobby-offline = { $cause } You can wait for a relay, or start now and send the game as a link after each turn.
lobby-play-by-link = Play by link instead

## Seats

live-seats = Seats
live-seat-here = On this device
live-seat-elsewhere = Elsewhere
live-seat-bot = Bot
live-seat-stand-in = A bot is standing in
live-seat-left = Has left the table
live-seat-asked = You have asked for this seat. Tell a player the number { $code }, so that they know it is you.
live-ask = Ask for this seat
live-stop-asking = Stop asking
live-asked = Someone asks for the seat of { $name }. Their device shows the number { $code }.
live-allow = Allow
live-refuse = Refuse
live-seat-link = Move to another device
    .text = Open this link on your other device, or scan its code there. It takes your seat with it and works once, so send it to nobody else.
    .spent = That seat link has been used, or its seat has changed hands. Get a new one from the device that has the seat, or ask for the seat.
live-seven-days = Safari, like every browser on an iPhone or iPad, deletes this game and forgets your seat after seven days of use without a visit here. If that happens, open the invitation and ask for your seat.
live-give-to-bot = Give to a bot
live-take-back = Take it back
live-move-here = Move to this device
live-leave = Leave the table
    .which = Leave { $game } with { $players }
    .question = Leave this live table? The others are told, and can give your seat to a bot. Your copy of the game stays, as an ordinary game.
    .lobby = Leave this live table? Your seat becomes free.
    .watching = Stop watching? The game is removed from this device. The invitation can bring you back.
    .unseated = Leave this live table? You can come back with the invitation.
    .screen = Leave this live table? The phones will show the whole game. With the invitation, this device or another can become the shared screen.
live-watching = You are watching
    .night = With the Live button you can join the next game, or ask for a seat in this one, such as a bot’s.
    .joined = You have a seat in the next game. It opens here when it starts.
    .no-room = You have joined, but the next game is full. You get a seat if someone leaves.
    .text = Every seat is taken. If one is yours, ask for it with the Live button.
    .claim = Your backup held a seat here. Move it to this device with the Live button.

## What happened

live-seat-taken = { $name } took that seat at the same moment, so you have seat { $number }.
live-last-seat-taken = { $name } took the last seat at the same moment, so you are watching.
live-seat-moved = { $name } is now played on another device.
live-seat-arrived = { $name } is now played on this device.
live-seat-freed = The host has freed your seat.
live-seat-refused = You were not given the seat of { $name }.
live-left = { $name } has left the table.
live-bot-seated = { $name } is now played by a bot.
live-given-to-bot = A bot is standing in for { $name }, who can take the seat back with the Live button.
live-taken-back = { $name } is back in place of the bot.
live-clash = Two devices took different steps at once. The game that had gone further stands, on every device.
live-clash-kept = Two devices took different steps at once. The game that had gone further stands, on every device. The other is kept on the home screen, as a game of its own.
live-rematch-begun = A rematch has begun.
live-join-rematch = Join the rematch

## Whose turn it is

live-waiting = Waiting…
live-waiting-for = Waiting for { $name }.
live-tab-your-turn = Your turn! { $title }
live-notification = Your turn
    .text = { $game } is waiting for you.
live-notify = Notify me of my turn
    .detail = While this page is open in the background
    .refused = This browser does not allow notifications from this site.
home-live = Live games
home-live-lobby = Waiting for friends to come.
home-live-asked = Someone asks for a seat.
home-live-claim = Your backup held a seat here.
home-live-over = Finished.
home-live-own = { $name }, it is your turn.
home-live-stand-in = A bot is playing for you.
home-live-left-alone = Nothing has happened for 30 days. Open it to look for news.
home-live-open = Open

## Reactions

live-react = Send a reaction
live-reaction = { $name }: { $reaction }
reaction-well-played = Well played!
reaction-laugh = Ha ha!
reaction-oh-no = Oh no!
reaction-good-luck = Good luck!
reaction-back-soon = Back soon
reaction-good-game = Good game!

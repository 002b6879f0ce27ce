## Forms of numbers and times

number = { $number }
percent = { $number }%
ordinal = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
# The month and the day have two digits.
date = { $year }-{ $month }-{ $day }
ago-moments = just now

## Names that every screen uses

site-name = Dungeon Race
tab-title = { $screen } · Dungeon Race
game-race = The Race
game-crawl = The Crawl

## Buttons

home = Home
close = Close
dismiss = Dismiss
undo = Undo
reload = Reload

## Faces of the dice

face-stone = Stone
face-pit = Pit
face-closed = Closed
face-open = Open

## Speeds

speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant

## Sharing

share = Share
share-link = Link
share-copy-link = Copy link
share-copy-result = Copy result
share-copied = Copied.
share-by-hand = This browser would not send it. Select the text and copy it by hand.
    .label = Text to copy
share-qr = QR code
    .picture = QR code of the link
    .too-long = This link is too long for a QR code. Copy it or share it instead.
share-reach =
    .device = This link opens only on this computer, so a friend cannot use it. For friends on your network, start the game with “cargo xtask play --lan”.
    .network = This link opens only on devices that are on your network.

## Alerts

storage-blocked = { $games ->
    [0] Games are not saved: this browser blocks storage. You can still play.
    [one] Your game is not saved: this browser blocks storage. You can play on.
   *[other] { $games } games are not saved: this browser blocks storage. You can play on.
}
storage-full = { $games ->
    [0] Your latest changes are not saved: this browser’s storage is full.
    [one] Your game is not saved: this browser’s storage is full.
   *[other] { $games } games are not saved: this browser’s storage is full.
} Delete old games on the home screen to make room.
storage-download = Download the game
no-such-page = There is no page at “{ $address }”. The link may have been cut short or mistyped.
site-outdated = There is a new version of the game. Reload to get it, and try again.

## After a crash

crash-title = The dungeon has caved in
crash-text = Something went wrong in the game itself. Reload to carry on from the last saved step.
crash-report = For a bug report: { $report }
crash-download = Download the saved game

## Languages

language = Language
language-not-loaded = That language could not be fetched. Check your connection, and try again.

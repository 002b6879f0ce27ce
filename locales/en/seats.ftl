## Seats in the middle of a game

seats-title = Who plays
seats-name = Rename seat { $number }
seats-occupant = Seat { $number } is played by
seats-newcomer = Name of a newcomer
seats-join = Join as { $colour }
seats-refused = That seat cannot change: { $cause }.
seats-told-joins = { $name } joins the game.
seats-told-bot = A bot takes over from { $name }.
seats-told-takes-over = { $name } takes over from { $old }.
seats-told-person = A person now plays as { $name }.
seats-told-renamed = { $old } is now called { $name }.

## The characters that the Race's tokens wear. One also names a newcomer who gives no name.

character-choose = Choose a character
character-change = Character of seat { $number }: { $character }. Change it
character-cat = Cat
character-frog = Frog
character-unicorn = Unicorn
character-rabbit = Rabbit
character-dragon = Dragon
character-knight = Knight
character-panda = Panda
character-robot = Robot

## For young players

read-aloud = Read aloud
    .detail = Speak each question, and all that happens
    .sample = I will read the game aloud.
    .no-voice = Nothing can be read aloud: this device has no English voice of its own. Add one in its speech settings. Online voices are not used, since they would be sent the players’ names.
young-title = For young players
young-play-on = Play on until everyone is out
    .detail = The first one out still wins
young-head-start = Head start
    .seat = Head start for seat { $number }
young-spaces = { $count ->
    [0] None
    [one] 1 space
   *[other] { $count } spaces
}

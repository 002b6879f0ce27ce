## The Race's rules. Each has a title, Peter Vodden's rule (.text), and our ruling where he is silent.

race-rule-start = The Wizard’s Room
    .text = Pick a colour. Everyone starts here, at the bottom of the dungeon.
    .ruling = Every token has its own tile in the room.
race-rule-first-turn = Who goes first
    .text = Everyone rolls once. The highest roll starts, and turns go round clockwise.
    .ruling = If the highest is shared, those players roll again.
race-rule-moving = Moving
    .text = Roll the die and walk that many spaces toward the Exit. The curved steps are the first.
    .ruling = Count the spaces that other tokens stand on, too.
race-rule-sharing = One to a space
    .text = If you would stop on another token, go on to the next free space.
    .ruling = Only the space where you finally stop counts. If Exit is taken, you are pushed out of the door and win.
race-rule-steps = Steps
    .text = Steps lead up to the next level. A whole flight is one space.
race-rule-exit = The Exit
    .text = Be the first to go past the Exit space, with any roll. Stopping on it is not enough.
    .ruling = The game ends at once, and the others are placed by how far they got.
race-rule-chest = Treasure chest
    .text = Take another turn.
    .ruling = Every chest gives one, however many you find in a row.
race-rule-pit = Pit
    .text = Roll the Pit Dice. Stone takes you on to the first empty space. A pit slides you down a level.
    .ruling = The slide ends straight across the wall, or on the next free space.
race-rule-slime = Slime
    .text = Stuck! Your next move is just one space.
    .ruling = You do not roll for it. If that space has a chest, roll as usual for the extra turn.
race-rule-door = Secret door
    .text = Roll the Door Dice: if it shows open, go through. Doors on your left lead up; those on your right lead down.
    .ruling = You choose whether to try, once for each landing. You are not offered the door that you have just come through.
race-rule-head-start = Head start
    .text = A player may begin some spaces along. The space that they begin on does nothing to them.
race-rule-play-on = Playing on
    .text = The first one out wins. The others keep going until everyone has escaped.

## The rules page

race-guide-title = How to play
race-guide-credit = The rules are Peter Vodden’s, from his game “Dungeon Race”. The board, the dice faces and what is marked as a ruling are ours. On the standard board the Pit Dice has { $pits ->
    [one] { $pits } pit
   *[other] { $pits } pits
} and the Door Dice { $doors ->
    [one] { $doors } open door
   *[other] { $doors } open doors
}, out of six faces.
# Comes before a ruling, in italics.
race-guide-ruling = Our ruling:
race-guide-house-rules = Our options for young players
race-key-ahead = Describe the next six spaces
    .key = N

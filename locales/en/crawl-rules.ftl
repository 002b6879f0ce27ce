### The Crawl's rules, for the guide, the tips and a tap on a card. A .ruling is ours, where the
### published game is silent.

## Topics

topic-goal = The goal
topic-moving = Getting about
topic-rooms = Rooms
topic-chambers = Chambers
topic-fighting = Fighting
topic-losing = Losing a fight
topic-doors = Secret doors
topic-prizes = Prizes
topic-supplies = Spells, missiles and songs
topic-ambush = Ambushes

rule-topic-goal = Beat monsters, take their prizes, and be first back on Start with your class’s target in gold. The highest roll of two dice begins.
    .ruling = If the dungeon is emptied first, or round { $round } ends, the highest share of target wins.
rule-topic-moving = Tap a lit space to walk there, or a far one to see the way. Hold or right-click one to see what it is.
    .ruling = Doors, spells and looks need a space that you could stop on.
rule-topic-rooms = Each hides a monster, which ends your move, and a prize. Deeper is richer, and deadlier.
    .ruling = Every level can be reached without a secret door. A monster deck that runs out is replaced.
rule-topic-chambers = Each holds three monster cards and no prize. The Main Gallery is always safe. Pawns may pass each other anywhere, but stop together only in a chamber or on Start.
    .ruling = One card is turned in a turn, and a trap counts as one of the three.
rule-topic-fighting = Reach your class’s number with two dice to kill the monster and take all that it guards.
    .ruling = A dash counts as { $dash }. A missile or Hold can reach it, but no Fire Ball or Lightning.
rule-topic-losing = After a miss, roll on the losing table. You choose which prize to drop, and a retreat retraces your last steps. The monster stays face up, on whatever you drop.
    .ruling = A retreat stops short of a pawn or a monster. The killed drop all, miss a turn and begin again on Start in the same class, with fresh spells and no known doors.
rule-topic-doors = Stop beside a keyhole with movement left, and roll one die. If it opens, it is open to you for good. If not, your move ends.
rule-topic-prizes = Every prize counts toward your target, magic ones too. End a move on one that nothing guards to pick it up.
    .ruling = All hands lie open.
rule-topic-supplies = Use one a turn, and it is spent. Each whole turn of rest on Start brings one back.
    .ruling = They start full, in the mix that you choose. A trap wastes the one aimed at it.
rule-topic-ambush = If the table allows them: end a move beside a rival, having met no monster, and strike with surprise. A rival who is hit rolls on the losing table, and you take what is dropped. If your blow by hand does nothing, they strike back once.
    .ruling = The whole procedure is ours. Start, the Main Gallery, cages and monsters’ spaces are safe, and so is a victim for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.

## Traps

rule-trap-cage = Roll a die and miss that many turns, then take the prize.
    .ruling = It holds a Cleric too.
rule-trap-slide = Take the prize, then drop to a chamber of your choice one level deeper, and fight what is there without a spell.
rule-trap-fireball = Roll on the losing table. A Bard does so only if two dice first reach 8.
    .ruling = What you drop lies unguarded with the prize.
rule-trap-anti-magic = Your spells, songs and magic prizes are gone for good. Then take the prize.

## Spells, missiles and songs

rule-supply-fire-ball = Cast from the next space, with a move left, at the card’s Fire Ball number. A kill takes you in to the prize. A miss is harmless.
rule-supply-lightning = Like Fire Ball, but with its own number on each card.
rule-supply-teleport = Jump from a chamber to another, up to one level away. That ends your move, and you fight what is there without a spell.
rule-supply-hold = +{ $bonus } on your attack, on top of any sword. Cast it before the card is turned. { $earlier ->
        [yes] In this game, begun under an earlier rule, a miss still means the losing table.
       *[no] If you miss, the monster cannot strike back: you stay, and skip the losing table.
    }
rule-supply-transference = Jump from a chamber to another, up to one level away. That ends your move, and you fight what is there without a spell.
rule-supply-missile = Throw from the next space, with a move left, for +{ $bonus }. A miss is harmless.
    .ruling = A sword adds nothing to it.
rule-supply-combat-song = Fight this once as a Superhero.
    .ruling = Songs are played after the monster is seen.
rule-supply-entrancement = End a fight or an ambush unharmed, with no prize.

## Magic prizes

rule-prize-magic-sword = Adds 1 to an attack by hand, and only your best sword counts. Its finder rolls two dice, and a high roll makes it +2: { $first } on level 1, { $second } on level 2, { $fourth } on level 4, { $sixth } on level 6.
    .ruling = A Wizard carries one only as gold.
rule-prize-secret-door-card = Secret doors open to you without a roll.
rule-prize-esp-medallion = From the next space, look at a face-down monster in private. Then go in, cast or end your turn.
rule-prize-crystal-ball = Give up a turn to look in private at any room’s monster and prize.
    .ruling = Not from a space with a monster.
rule-prize-boots-of-speed = Move up to { $moves ->
    [one] { $moves } space
   *[other] { $moves } spaces
}.
rule-prize-magic-armor = On the losing table, a roll of 2 to 6 counts one higher, and an 8, 9, 10 or 12 one lower.
    .ruling = Your class’s rules then apply to the new number.

## What a class can do that its figures do not say

rule-class-elf = The best at secret doors. A good first class.
rule-class-hero = A sound fighter with no special rules. A good first class.
rule-class-superhero = The strongest fighter by hand.
rule-class-wizard = Weak by hand, but kills from the doorway at no risk, and teleports. Cannot use a sword.
rule-class-dwarf = Walks through every trap unharmed.
rule-class-cleric = Fights the undead and the evil as a Superhero. A serious wound costs only a retreat of 1, a prize and a turn. Other retreats, and death, cost no turn.
rule-class-hobbit = Throws missiles from the doorway and ignores traps, but takes the harder of the Hero’s and Elf’s numbers, and on an 11 retreats 1 and drops a prize.
rule-class-thief = Stealth gives +{ $bonus }, and only a 2 on the losing table hurts, unless you attacked that monster last turn. A score of 12 or more, bonuses included, steals the prize, with { $moves ->
    [one] { $moves } more space
   *[other] { $moves } more spaces
} to run. Ignores all traps but slides.
    .ruling = The monster that you rob stays.
rule-class-monk = Strikes twice without a sword, and moves { $moves } more if the first blow kills. A serious wound costs only a retreat of 1, a prize and a turn. Other retreats, and death, cost no turn. Ignores all traps but slides. Never takes Magic Armor, or a prize above { $gold }.
rule-class-bard = Sings to fight as a Superhero, or to escape a fight. Regains a song by resting anywhere. A fireball, even the trap, needs 8 or more, and Hold does nothing.

## A class's figures

figures-levels = Best on levels { $shallowest } to { $deepest }.
figures-one-column = Moves { $moves }, uses the { $column }’s numbers, opens secret doors on 1 to { $door }.
figures-two-columns = Moves { $moves }, uses the { $column }’s or { $other }’s numbers, opens secret doors on 1 to { $door }.
figures-supplies = { $rolls ->
    [yes] Carries { $limit } plus a die: { $kinds }.
   *[no] Carries { $limit }: { $kinds }.
}
figures-peaceful = Never ambushes.
figures-target = Needs { $gold } gold
figures-record = { $quick ->
    [yes] Wins { $percent }% of four-seat bot games on the standard map
   *[no] Wins { $percent }% of four-seat bot games
}

## The guide

crawl-guide = How to play
    .text = The Crawl follows David Megarry’s board game of 1975, with the classes and cards that Gary Gygax and Jon Pickens added. The map, and what is marked as a ruling, are ours.
crawl-guide-losing = The losing table
    .text = This is a Hero’s. In a fight you are shown your own.
crawl-guide-ambush = The table for ambushes
    .text = What two dice and bonuses must make to hit a rival. Find the striker’s row and the rival’s column. An ambusher’s blow by hand has +1 for surprise, and the blow back has none.
    .striker = Striker
    .classes = A Dwarf, Hobbit or Monk counts as an Elf, a Thief or Bard as a Hero, and a Cleric as a Superhero. Swords, missiles and songs work as they do on monsters, but stealth and theft do not. Against a Bard, Hold does nothing and a spell needs { $ward }.
crawl-guide-classes = Classes
crawl-guide-traps = Traps
crawl-guide-bestiary = Bestiary
    .text = The least that two dice and bonuses must make. { $amended ->
        [yes] This game is played with amended cards.
       *[no] The new cards’ numbers and levels are ours.
    }
crawl-guide-ruling = Our ruling:
# The amount comes with its unit: "10,000 gold".
crawl-guide-target = Needs { $gold }.
crawl-guide-worth = { $gold } gold.
card-levels = { $count ->
    [0] On no level.
    [one] On level { $levels }.
   *[other] On levels { $levels }.
}
card-is-new = A new card.
card-is-unholy = Undead or evil.

## The lesson. A .title is shown in bold before its text.

lesson-first-room = The lit spaces are in reach. Tap one to walk there, and find a room with a face-down card. The gold button knows the way.
    .title = 1 of 5: moving.
lesson-first-fight = Each monster has a number for your class. Reach it with two dice, and its prize is yours.
    .title = 2 of 5: fighting.
lesson-door = You won its gold! Now, keyholes mark short cuts. Stop beside one with movement left, and roll low to open it.
    .title = 3 of 5: secret doors.
lesson-second-room = You need more gold, so find another room. Tap a far one to see the way.
    .title = That door is yours for good.
lesson-second-fight = The table shows what a miss could cost. Roll!
    .title = 4 of 5: another fight.
lesson-losing = A miss means a roll on the losing table. Most rolls cost a step back and a prize.
    .title = 4 of 5: losing.
lesson-revenge = The monster stays face up, on top of what you dropped. Beat it to take everything.
    .title = Nothing is lost yet.
lesson-home = You have your target! Get back to Start to win.
    .title = 5 of 5: going home.
lesson-done = Real targets are higher, and deeper rooms pay more.
    .title = You know the Crawl.

### Made classes, and the abilities that any class may have.

# A made class, by the name that its maker gave it, or else by the class that it was made from.
class-named = { $name }
class-changed = Custom { $base }
class-with-target = { $class }, needing { $gold } gold

figures-level = Best on level { $level }.
figures-ignores = { $count ->
    [one] Ignores one trap: { $traps }.
   *[other] Ignores these traps: { $traps }.
}
figures-ignores-all = Ignores every trap.
figures-no-sword = Cannot use a sword.
figures-plain = No unusual abilities.

## Abilities. $earlier is for a game from an earlier release, which keeps three rules as they were.

ability-roll = Roll for more
    .detail = A die is added to the number carried, afresh for each life.
ability-rest = Rests anywhere
    .detail = A turn of rest anywhere brings back a spell, missile or song.
ability-ambush = Ambushes
    .detail = May attack a rival, where the table allows it.
ability-swords = Uses swords
    .detail = A Magic Sword adds to attacks by hand.
ability-holy = Holy
    .detail = Fights the undead and the evil as a Superhero, and counts as one in an ambush.
ability-hardy = Hardy
    .detail = { $earlier ->
        [yes] A serious wound costs only a retreat of 1, a prize and a turn. Other retreats cost no turn.
       *[no] A serious wound costs only a retreat of 1, a prize and a turn. Other retreats, and death, cost no turn.
    }
ability-stealth = Stealth and theft
    .detail = { $earlier ->
        [yes] By hand, stealth gives +1 and only a 2 on the losing table hurts, unless you attacked that monster last turn. A 12 on the dice steals the prize, with { $moves ->
            [one] { $moves } more space
           *[other] { $moves } more spaces
        } to run.
       *[no] By hand, stealth gives +1 and only a 2 on the losing table hurts, unless you attacked that monster last turn. A score of 12 or more, bonuses included, steals the prize, with { $moves ->
            [one] { $moves } more space
           *[other] { $moves } more spaces
        } to run.
    }
ability-twice = Two blows
    .detail = Strikes twice by hand without a sword, and moves { $moves } more if the first blow kills.
ability-warded = Warded
    .detail = { $earlier ->
        [yes] A rival’s Fire Ball or Lightning needs { $need } or more.
       *[no] The Fireball trap, and a rival’s Fire Ball or Lightning, need { $need } or more.
    }
ability-unholdable = Unholdable
    .detail = A rival’s Hold does nothing.
ability-small = Small
    .detail = Needs the { $column }’s number whenever that is higher.
ability-frail = Frail
    .detail = On the losing table an 11 is a retreat of 1, and drops a prize.
ability-ascetic = Vow of poverty
    .detail = Never takes Magic Armor, or a prize above { $gold }.

## The line on each class's card. The title screen shows the ten, so they take no arguments.

plays-elf = No great fighter, but the best at opening secret doors.
plays-hero = A steady sword for the upper levels, with no tricks to learn.
plays-superhero = A mighty fighter who goes deep for richer prizes.
plays-wizard = Casts fire and lightning from a safe distance, and teleports.
plays-dwarf = No great fighter, but walks through every trap unharmed.
plays-cleric = Smites the undead and the evil, and shrugs off wounds.
plays-hobbit = Slow, but throws missiles from safety and dodges every trap.
plays-thief = Fast and stealthy, seldom hurt, and may steal the prize.
plays-monk = Fast, and strikes twice, but leaves the richest prizes.
plays-bard = Sings to fight like a Superhero, or to call the fight off.
plays-made = Moves { $moves } · The { $column }’s numbers

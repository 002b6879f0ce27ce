### The bestiary, where players amend the cards.

bestiary-title = The bestiary
# $reason is a whole sentence.
bestiary-unreadable = The deck in this link cannot be played. { $reason }
bestiary-intro = We could not find the numbers of the magazines’ monsters, so those marked “Ours” are made up. If you have the real ones, put them in.
bestiary-share = Send it to a friend
bestiary-play = Play it

## The cards of a level

bestiary-level = Level
bestiary-monsters = Monsters
bestiary-left-out = On no level
bestiary-add = Add a monster
bestiary-new-monster = { $number ->
    [1] New monster
   *[other] New monster { $number }
}
bestiary-change = Change { $card }
bestiary-source-published = Published
bestiary-source-ours = Ours
bestiary-source-amended = Amended

## One card

bestiary-editor = Change a card
bestiary-name = Name
bestiary-needs = The roll that beats it
    .detail = From 2 to 12. A dash, or 13, is more than two dice can show.
bestiary-chances = Chance at the first try
bestiary-choose-picture = Choose a picture
bestiary-unholy = Undead or evil
    .detail = A Cleric fights it as a Superhero
bestiary-copies = Copies on each level
    .detail = The standard counts are ours.
    .on = Copies on level { $level }
bestiary-published-gold = As published, it is worth { $gold } gold.
bestiary-put-back = Put back to standard
bestiary-remove = Remove this monster
bestiary-done = Done
bestiary-wrong =
    .need = { $card }, { $column }: type a number from 2 to 12, or a dash.
    .copies = Copies are a whole number from 0 to { $most }.
    .gold = A prize’s gold is a whole number from { $least } to { $most }.

## The table of numbers

bestiary-table = Type in numbers
    .detail = The columns are in the magazine’s order.
    .magazines = From the magazines
    .box = From the box
    .added = Added
bestiary-cell = { $card }, { $column }

## The whole deck

bestiary-this-deck = This deck
bestiary-unchanged = No card is amended.
bestiary-changed = Amended: { $cards }.
bestiary-more-cards = { $count ->
    [one] { $count } more card
   *[other] { $count } more cards
}
bestiary-start-again = Start a new deck
bestiary-drop-targets = Drop the tuned targets
bestiary-hopeless = With these cards there is little or no way to win for: { $classes }. The monsters that can be beaten guard too little gold.

## Retuning the targets

bestiary-retune = Retune the targets
bestiary-as-standard = These cards play as the standard ones do.
    .detail = Choose a card to change it.
bestiary-untuned = The targets are not tuned for these cards.
    .detail = Bots can find the gold that gives every class the same chance.
bestiary-rough = Games so far: { $games }. These figures are still too rough to keep.
bestiary-sharpening = Games so far: { $games }. You may stop and keep these figures, but they are still sharpening.
bestiary-tuned = The targets are tuned for these cards.
    .detail = A change to how any card plays drops them.
    .early = Stopped early, so they are less exact. Games played: { $games }.
    .uneven = No target gives an even chance to: { $classes }.
bestiary-try-again = Try again, or type each seat’s target in setup.

## The shelf

bestiary-shelf =
    .name = Name of the deck
    .usual-name = My deck
    .empty = Decks that you save stand here, and setup offers them.
    .nothing = These are the standard cards. Change one, and then save.
    .not-saved = The deck is not saved: this browser’s storage is full or blocked. Keep its link instead.
    .set-aside = The deck that you were making is on your shelf as “{ $name }”.
    .unreadable = “{ $name }” cannot be opened. { $reason }

## A deck on other screens

home-bestiary = Bestiary
address-bad-deck = Its deck cannot be played. { $reason }
setup-deck = Deck
    .standard = Standard cards
    .brought = From the link
    .amend = Amend the cards
    .tuned = The gold targets are those tuned for this deck, unless a class has its own
    .untuned = Tuned for the standard cards, and not for this deck. The bestiary can retune them
fame-other-cards = { $game }, with { $deck }
fame-deck = the deck “{ $name }”
    .unnamed = deck no. { $number }

## The pictures that no standard monster wears, for those who cannot see them

bestiary-picture-40 = Minotaur
bestiary-picture-41 = Hydra
bestiary-picture-42 = Medusa
bestiary-picture-43 = Cyclops
bestiary-picture-44 = Centaur
bestiary-picture-45 = Griffin
bestiary-picture-46 = Biting chest
bestiary-picture-47 = Ghost
bestiary-picture-48 = Imp
bestiary-picture-49 = Gnome
bestiary-picture-50 = Yeti
bestiary-picture-51 = Ice golem
bestiary-picture-52 = Angry tree
bestiary-picture-53 = Hungry plant
bestiary-picture-54 = Bat
bestiary-picture-55 = Scorpion
bestiary-picture-56 = Spiked snail
bestiary-picture-57 = Squid
bestiary-picture-58 = Crab
bestiary-picture-59 = Shark
bestiary-picture-60 = Fish monster
bestiary-picture-61 = Tyrannosaur
bestiary-picture-62 = Triceratops
bestiary-picture-63 = Boar
bestiary-picture-64 = Gorilla
bestiary-picture-65 = Tiger
bestiary-picture-66 = Chicken
bestiary-picture-67 = Eye on a stalk
bestiary-picture-68 = Brute with tusks
bestiary-picture-69 = Toad with teeth
bestiary-picture-70 = Wasp
bestiary-picture-71 = Robot

### The Crawl's nouns. Sentences take them as arguments, so a language may give any of them
### the articles and cases that it needs as attributes.

## Classes

class-elf = Elf
class-hero = Hero
class-superhero = Superhero
class-wizard = Wizard
class-dwarf = Dwarf
class-cleric = Cleric
class-hobbit = Hobbit
class-thief = Thief
class-monk = Monk
class-bard = Bard

## The columns of a monster's card

column-elf = Elf
column-hero = Hero
column-superhero = Superhero
column-wizard = Wizard
column-fire-ball = Fire Ball
column-lightning = Lightning

## Monsters. A .the has the definite article.

monster-named = { $name }
    .the = the monster “{ $name }”
monster-giant-rats = Giant Rats
    .the = the Giant Rats
monster-goblins = Goblins
    .the = the Goblins
monster-hobgoblins = Hobgoblins
    .the = the Hobgoblins
monster-skeleton = Skeleton
    .the = the Skeleton
monster-giant-lizard = Giant Lizard
    .the = the Giant Lizard
monster-ghouls = Ghouls
    .the = the Ghouls
monster-giant-spider = Giant Spider
    .the = the Giant Spider
monster-evil-hero = Evil Hero
    .the = the Evil Hero
monster-gargoyle = Gargoyle
    .the = the Gargoyle
monster-ogre = Ogre
    .the = the Ogre
monster-giant-snake = Giant Snake
    .the = the Giant Snake
monster-werewolf = Werewolf
    .the = the Werewolf
monster-evil-superhero = Evil Superhero
    .the = the Evil Superhero
monster-mummy = Mummy
    .the = the Mummy
monster-troll = Troll
    .the = the Troll
monster-giant = Giant
    .the = the Giant
monster-green-slime = Green Slime
    .the = the Green Slime
monster-witch = Witch
    .the = the Witch
monster-vampire = Vampire
    .the = the Vampire
monster-purple-worm = Purple Worm
    .the = the Purple Worm
monster-black-pudding = Black Pudding
    .the = the Black Pudding
monster-evil-wizard = Evil Wizard
    .the = the Evil Wizard
monster-blue-dragon = Blue Dragon
    .the = the Blue Dragon
monster-red-dragon = Red Dragon
    .the = the Red Dragon
monster-orc = Orc
    .the = the Orc
monster-zombie = Zombie
    .the = the Zombie
monster-gnolls = Gnolls
    .the = the Gnolls
monster-harpy = Harpy
    .the = the Harpy
monster-wight = Wight
    .the = the Wight
monster-owl-bear = Owl Bear
    .the = the Owl Bear
monster-evil-priest = Evil Priest
    .the = the Evil Priest
monster-wraith = Wraith
    .the = the Wraith
monster-manticore = Manticore
    .the = the Manticore
monster-wyvern = Wyvern
    .the = the Wyvern
monster-spectre = Spectre
    .the = the Spectre
monster-basilisk = Basilisk
    .the = the Basilisk
monster-earth-elemental = Earth Elemental
    .the = the Earth Elemental
monster-fire-elemental = Fire Elemental
    .the = the Fire Elemental
monster-white-dragon = White Dragon
    .the = the White Dragon
monster-demon = Demon
    .the = the Demon

## Traps

trap-cage = Cage
trap-slide = Slide
trap-fireball = Fireball
trap-anti-magic = Anti-Magic

## Prizes

prize-sack-of-gold = Sack of Gold
prize-silver-cup = Silver Cup
prize-silver-ring = Silver Ring
prize-gold-cup = Gold Cup
prize-gold-ring = Gold Ring
prize-silver-coffer = Silver Coffer
prize-huge-emerald = Huge Emerald
prize-jade-idol = Jade Idol
prize-huge-sapphire = Huge Sapphire
prize-silver-necklace = Silver Necklace
prize-huge-ruby = Huge Ruby
prize-gold-necklace = Gold Necklace
prize-huge-diamond = Huge Diamond
prize-secret-door-card = Secret Door Card
prize-magic-sword = Magic Sword
prize-esp-medallion = ESP Medallion
prize-crystal-ball = Crystal Ball
prize-boots-of-speed = Boots of Speed
prize-magic-armor = Magic Armor
# A prize with its worth in gold. Only a sword has a $bonus.
worth = { $bonus ->
    [0] { $prize } ({ $gold })
   *[other] { $prize } +{ $bonus } ({ $gold })
}

## Spells, missiles, songs and blows

supply-fire-ball = Fire Ball
supply-lightning = Lightning
supply-teleport = Teleport
supply-hold = Hold
supply-transference = Transference
supply-missile = Missile
supply-combat-song = Combat Song
supply-entrancement = Entrancement
supplies-held = { $count } × { $supply }
weapon-hand = By hand
weapon-unarmed = Bare hands

## Places, as a sentence names them. A .banner is the bare name, for the map or a card.

place-start = Start
    .banner = Start
# A named place, where its level matters too.
place-on-level = { $place } (level { $level })
place-corridor = a level { $level } corridor
    .banner = Corridor
place-stairs = the level { $level } stairs
    .banner = Stairs
chamber-main-gallery = the Main Gallery
    .banner = Main Gallery
chamber-guard-hall = the Guard Hall
    .banner = Guard Hall
chamber-feasting-hall = the Feasting Hall
    .banner = Feasting Hall
chamber-old-cistern = the Old Cistern
    .banner = Old Cistern
chamber-wishing-well = the Wishing Well
    .banner = Wishing Well
chamber-cold-larder = the Cold Larder
    .banner = Cold Larder
chamber-rusty-armoury = the Rusty Armoury
    .banner = Rusty Armoury
chamber-bat-roost = the Bat Roost
    .banner = Bat Roost
chamber-rat-warren = the Rat Warren
    .banner = Rat Warren
chamber-hall-of-echoes = the Hall of Echoes
    .banner = Hall of Echoes
chamber-mossy-cloister = the Mossy Cloister
    .banner = Mossy Cloister
chamber-green-fountain = the Green Fountain
    .banner = Green Fountain
chamber-newt-pool = the Newt Pool
    .banner = Newt Pool
chamber-lost-archive = the Lost Archive
    .banner = Lost Archive
chamber-misers-store = the Miser's Store
    .banner = Miser's Store
chamber-toadstool-cave = the Toadstool Cave
    .banner = Toadstool Cave
chamber-root-hollow = the Root Hollow
    .banner = Root Hollow
chamber-hall-of-mirrors = the Hall of Mirrors
    .banner = Hall of Mirrors
chamber-sunken-chapel = the Sunken Chapel
    .banner = Sunken Chapel
chamber-drowned-court = the Drowned Court
    .banner = Drowned Court
chamber-moon-pool = the Moon Pool
    .banner = Moon Pool
chamber-silent-forge = the Silent Forge
    .banner = Silent Forge
chamber-knights-rest = the Knights' Rest
    .banner = Knights' Rest
chamber-crystal-grotto = the Crystal Grotto
    .banner = Crystal Grotto
chamber-dripping-cave = the Dripping Cave
    .banner = Dripping Cave
chamber-hall-of-masks = the Hall of Masks
    .banner = Hall of Masks
chamber-broken-throne = the Broken Throne
    .banner = Broken Throne
chamber-witchs-basin = the Witch's Basin
    .banner = Witch's Basin
chamber-well-of-sighs = the Well of Sighs
    .banner = Well of Sighs
chamber-dusty-crypt = the Dusty Crypt
    .banner = Dusty Crypt
chamber-tomb-of-kings = the Tomb of Kings
    .banner = Tomb of Kings
chamber-spider-hollow = the Spider Hollow
    .banner = Spider Hollow
chamber-whisper-cave = the Whisper Cave
    .banner = Whisper Cave
chamber-obsidian-hall = the Obsidian Hall
    .banner = Obsidian Hall
chamber-last-sanctum = the Last Sanctum
    .banner = Last Sanctum
chamber-lake-of-embers = the Lake of Embers
    .banner = Lake of Embers
chamber-molten-font = the Molten Font
    .banner = Molten Font
chamber-dread-vault = the Dread Vault
    .banner = Dread Vault
chamber-giants-tomb = the Giants' Tomb
    .banner = Giants' Tomb
chamber-wyrms-roost = the Wyrm's Roost
    .banner = Wyrm's Roost
chamber-ashen-deep = the Ashen Deep
    .banner = Ashen Deep

## Which way one space lies from another

bearing-north = north
bearing-north-east = north-east
bearing-east = east
bearing-south-east = south-east
bearing-south = south
bearing-south-west = south-west
bearing-west = west
bearing-north-west = north-west
bearing-here = here

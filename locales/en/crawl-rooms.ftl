### The names of rooms, by level and number. A level has as many names as its largest floor has rooms.
### A name must fit a plan's card: two lines of 13 letters. It need not translate the English.

# $name is one of the names below. A language may give each of them an .article to select on.
place-room = the { $name }
    .banner = { $name }

## Level 1

room-1-1 = Boot Room
room-1-2 = Broom Closet
room-1-3 = Candle Store
room-1-4 = Scullery
room-1-5 = Coal Hole
room-1-6 = Porter's Lodge
room-1-7 = Apple Cellar
room-1-8 = Wash House
room-1-9 = Woodshed

## Level 2

room-2-1 = Bunk Room
room-2-2 = Kennel
room-2-3 = Greasy Kitchen
room-2-4 = Drill Yard
room-2-5 = Lockup
room-2-6 = Dice Den
room-2-7 = Ale Cellar
room-2-8 = Saddle Room
room-2-9 = Map Room

## Level 3

room-3-1 = Fern Grotto
room-3-2 = Snail Nook
room-3-3 = Herb Store
room-3-4 = Ivy Bower
room-3-5 = Frog Hollow
room-3-6 = Ogre's Pantry
room-3-7 = Wolf Den
room-3-8 = Beetle Burrow
room-3-9 = Ink Room
room-3-10 = Moth Gallery
room-3-11 = Bramble Maze
room-3-12 = Hermit's Cell
room-3-13 = Seed Vault
room-3-14 = Snake Pit
room-3-15 = Firefly Cave
room-3-16 = Potion Room

## Level 4

room-4-1 = Eel Cellar
room-4-2 = Pearl Grotto
room-4-3 = Troll's Bath
room-4-4 = Misty Hall
room-4-5 = Salt Mine
room-4-6 = Ice Cave
room-4-7 = Boathouse
room-4-8 = Shell Room
room-4-9 = Silver Mine
room-4-10 = Crab Hole
room-4-11 = Bell Chamber
room-4-12 = Old Mill
room-4-13 = Coral Cave
room-4-14 = Star Room
room-4-15 = Rain Room
room-4-16 = Ferry House
room-4-17 = Slime Pit
room-4-18 = Clock Room

## Level 5

room-5-1 = Bone Cellar
room-5-2 = Raven Roost
room-5-3 = Coffin Store
room-5-4 = Ghost Gallery
room-5-5 = Black Chapel
room-5-6 = Hex Workshop
room-5-7 = Vampire's Parlour
room-5-8 = Shadow Cell
room-5-9 = Banshee's Tower
room-5-10 = Skull Niche
room-5-11 = Worm Tunnel
room-5-12 = Urn Hall
room-5-13 = Chain Room
room-5-14 = Night Garden
room-5-15 = Puppet Theatre
room-5-16 = Gorgon's Lair

## Level 6

room-6-1 = Furnace
room-6-2 = Brimstone Pit
room-6-3 = Demon's Den
room-6-4 = Dragon Nursery
room-6-5 = Cinder Cave
room-6-6 = Smoke Hall
room-6-7 = Gold Foundry
room-6-8 = Ruby Mine
room-6-9 = Fire Shrine
room-6-10 = Doom Chamber
room-6-11 = Burnt Library
room-6-12 = Titan's Forge

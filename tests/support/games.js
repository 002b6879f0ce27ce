/** Each game, with the seats of the tables that the shared tests sit down at. */
export const GAMES = [
  {
    kind: "race",
    title: "The Race",
    twoPeople: "human,human",
    fourPeople: "human,human,human,human",
    withBots: "human,bot,bot",
    onlyBots: "bot,bot,bot,bot",
    fullTable: "human,bot,bot,bot",
  },
  {
    kind: "crawl",
    title: "The Crawl",
    twoPeople: "hero:human,elf:human",
    fourPeople: "hero:human,elf:human,dwarf:human,superhero:human",
    withBots: "hero:human,elf:bot,dwarf:bot",
    onlyBots: "hero:bot,elf:bot,dwarf:bot,wizard:bot",
    fullTable:
      "hero:human,elf:bot,superhero:bot,wizard:bot,dwarf:bot,cleric:bot,hobbit:bot,thief:bot,monk:bot,bard:bot",
  },
];

// What public/home.js shares with the app: some of its messages, and the classes' pictures.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const HOME = join(ROOT, "public/home.js");
const PICTURES = join(ROOT, "src/crawl/pictures.rs");
/** In the order of the engine's `Class::ALL`. */
export const CLASSES = "elf hero superhero wizard dwarf cleric hobbit thief monk bard".split(" ");

/** The app's messages that the title screen has too. */
export const SHARED_MESSAGES = [
  ..."site-name close game-race game-crawl young-title home-lesson setup-choose-class".split(" "),
  ...CLASSES.flatMap((word) => [`class-${word}`, `plays-${word}`]),
];

/** @param {string} code */
const iconsIn = (code) => [...code.matchAll(/\bicon!?\("([^"]+)"\)/g)].map(([, name]) => name);

/** The name of each class's picture, by its word. */
export function classEmblems() {
  const names = iconsIn(readFileSync(PICTURES, "utf8").match(/static CLASSES.*?\];/s)?.[0] ?? "");
  if (names.length !== CLASSES.length) {
    throw new Error(`${PICTURES}: CLASSES must have a picture for each class in scripts/title.js`);
  }
  return Object.fromEntries(CLASSES.map((word, index) => [word, names[index]]));
}

/** @returns {[string, string][]} each picture's name, with the file that uses it */
export const titleIcons = () => iconsIn(readFileSync(HOME, "utf8")).map((name) => [name, HOME]);

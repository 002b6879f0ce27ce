// Who drew each picture. Their licence asks that each is named, and the icon package does not say.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";
import { ownIcons } from "./sprite.js";

const LIST = "scripts/icon-artists.csv";

/**
 * The artists of some pictures, the one who drew most first.
 * @param {Map<string, string>} uses each picture's name, with a place that uses it
 */
export function artistsOf(uses) {
  const rows = readFileSync(join(ROOT, LIST), "utf8").trim().split(/\r?\n/).slice(1);
  const artists = new Map(rows.map((row) => /** @type {[string, string]} */ (row.split(","))));
  /** @type {Map<string, number>} */
  const counts = new Map();
  const own = ownIcons();
  const faults = [];
  for (const [name, place] of uses) {
    const artist = artists.get(name);
    if (artist) counts.set(artist, (counts.get(artist) ?? 0) + 1);
    else if (!own[name]) faults.push(`${place}: the icon "${name}" has no artist`);
  }
  if (faults.length > 0) {
    const advice = `Its page on game-icons.net names the artist. Add "icon,Artist" to ${LIST}.`;
    throw new Error([...faults, advice].join("\n"));
  }
  return [...counts]
    .sort(([a, m], [b, n]) => n - m || a.localeCompare(b, "en"))
    .map(([name]) => name);
}

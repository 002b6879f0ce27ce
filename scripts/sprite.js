// The sprites of the pictures that the app names with `icon!("name")`. They come from
// game-icons.net, but for our own drawings in pictures/.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { cached } from "./cache.js";
import { ROOT } from "./paths.js";

const PACKAGE = "@iconify-json/game-icons";
const OWN = join(ROOT, "scripts/pictures");
const ANY_ICON = /\bicon!\s*\(\s*(?:later\s+)?"([^"]*)"/g;
/** Those that the page itself holds. The rest are fetched once the app has started. */
export const FIRST_ICON = /\bicon!\s*\(\s*"([^"]*)"/g;

/** @returns {Record<string, {body: string}>} */
export function ownIcons() {
  const drawings = readdirSync(OWN).map((file) => {
    const paths = readFileSync(join(OWN, file), "utf8").match(/<path.*?>/gs) ?? [];
    return [file.replace(".svg", ""), { body: paths.join("") }];
  });
  return Object.fromEntries(drawings);
}

/** @returns {Record<string, {body: string}>} */
export const allIcons = () => ({
  ...createRequire(import.meta.url)(`${PACKAGE}/icons.json`).icons,
  ...ownIcons(),
});

/**
 * @param {string} folder
 * @returns {Map<string, string>} each name, with a file and line that uses it
 */
export function iconsInUse(folder, naming = ANY_ICON) {
  const uses = new Map();
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".rs")) continue;
    const path = join(folder, file);
    const code = readFileSync(path, "utf8").replace(/^[ \t]*\/\/.*/gm, "");
    for (const call of code.matchAll(naming)) {
      uses.set(call[1], `${path}:${code.slice(0, call.index).split("\n").length}`);
    }
  }
  return uses;
}

/**
 * Whole numbers more than halve a picture, and keep its look on the largest card.
 * @param {string} svg
 */
async function rounded(svg) {
  const { optimize } = await import("svgo");
  // An arc with a rounded radius can bulge far from the curve that it stands for.
  const params = { floatPrecision: 0, makeArcs: /** @type {never} */ (false) };
  return optimize(svg, { plugins: [{ name: "convertPathData", params }] }).data;
}

/** @param {Map<string, string>} uses */
export async function sprite(uses) {
  const icons = allIcons();
  const unknown = [...uses].filter(([name]) => !Object.hasOwn(icons, name));
  if (unknown.length > 0) {
    const lines = unknown.map(([name, place]) => `${place}: ${PACKAGE} has no icon "${name}"`);
    throw new Error(lines.join("\n"));
  }
  const symbols = [...uses.keys()].sort().map(async (name) => {
    const symbol = `<symbol id="icon-${name}" viewBox="0 0 512 512">${icons[name].body}</symbol>`;
    return cached("sprite.js", symbol, () => rounded(symbol));
  });
  return `<!-- Pictures from game-icons.net, CC BY 3.0, simplified -->${(await Promise.all(symbols)).join("")}`;
}

/**
 * The sprite that the page holds, and the file with every other picture.
 * @param {Map<string, string>} all @param {Map<string, string>} first
 */
export async function sprites(all, first) {
  const rest = await sprite(new Map([...all].filter(([name]) => !first.has(name))));
  return {
    first: await sprite(first),
    later: `<svg xmlns="http://www.w3.org/2000/svg" class="sprite" aria-hidden="true">${rest}</svg>`,
  };
}

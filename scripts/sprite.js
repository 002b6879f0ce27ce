// The sprite of the game-icons.net pictures that the app names with `icon!("name")`.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { cached } from "./cache.js";

const PACKAGE = "@iconify-json/game-icons";

/**
 * @param {string} folder
 * @returns {Map<string, string>} each name, with a file and line that uses it
 */
export function iconsInUse(folder) {
  const uses = new Map();
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".rs")) continue;
    const path = join(folder, file);
    const code = readFileSync(path, "utf8").replace(/^[ \t]*\/\/.*/gm, "");
    for (const call of code.matchAll(/\bicon!\s*\(\s*"([^"]*)"/g)) {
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
  /** @type {{icons: Record<string, {body: string}>}} */
  const { icons } = createRequire(import.meta.url)(`${PACKAGE}/icons.json`);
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

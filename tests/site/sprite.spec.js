// The build's sprite: which pictures go in, and that shrinking them keeps their look.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { Resvg } from "@resvg/resvg-js";
import { ROOT } from "../../scripts/paths.js";
import { allIcons, FIRST_ICON, iconsInUse, sprite, sprites } from "../../scripts/sprite.js";

function folderWith(code) {
  const folder = test.info().outputPath("src");
  mkdirSync(join(folder, "cards"), { recursive: true });
  writeFileSync(join(folder, "cards/mod.rs"), code);
  return folder;
}

const spriteOf = (code) => sprite(iconsInUse(folderWith(code)));
const namesIn = (svg) => [...svg.matchAll(/id="icon-(.*?)"/g)].map(([, id]) => id);

function opacities(body, width) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`;
  const options = { font: { loadSystemFonts: false }, fitTo: { mode: "width", value: width } };
  const { pixels } = new Resvg(svg, options).render();
  return new Uint8Array(pixels.length / 4).map((_, index) => pixels[4 * index + 3]);
}

test("each picture that the code names goes in once", async () => {
  const svg = await spriteOf(
    'icon!("troll"); icon!(\n "ogre"\n); icon!("troll");\n/// icon!("name")',
  );
  expect(namesIn(svg)).toEqual(["ogre", "troll"]);
});

test("a picture comes later only if no use needs it at once", async () => {
  const folder = folderWith('icon!(later "rat"); icon!(later "cat"); icon!("cat");');
  const { first, later } = await sprites(iconsInUse(folder), iconsInUse(folder, FIRST_ICON));
  expect([first, later].map(namesIn)).toEqual([["cat"], ["rat"]]);
});

test("an unknown picture is named, with its place", async () => {
  await expect(spriteOf('\nicon!("trol")')).rejects.toThrow(/mod\.rs:2: .* has no icon "trol"/);
});

test("every picture in use keeps its look, also on the largest card", async () => {
  const icons = allIcons();
  for (const name of new Set(["skeleton", ...iconsInUse(join(ROOT, "src")).keys()])) {
    const built = `${await sprite(new Map([[name, ""]]))}<use href="#icon-${name}"/>`;
    for (const [width, most] of [
      [96, 0.005],
      [300, 0.0075],
    ]) {
      const [before, after] = [icons[name].body, built].map((body) => opacities(body, width));
      const changed = before.filter((opacity, index) => Math.abs(opacity - after[index]) > 127);
      expect(changed.length / before.length, `${name} at ${width}`).toBeLessThan(most);
    }
  }
});

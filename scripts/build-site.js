// Trunk's last step: turns the compiled wasm and the sources into the finished site.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { appIcon, tabIcon } from "./app-icon.js";
import { artistsOf } from "./artists.js";
import { bootScript, LATER_FILES, script, stylesheet } from "./bundles.js";
import { catalogues } from "./catalogues.js";
import { displayFont } from "./font.js";
import { notices } from "./notices.js";
import { page } from "./page.js";
import { ROOT } from "./paths.js";
import { release } from "./release.js";
import { FIRST_ICON, iconsInUse, sprites } from "./sprite.js";
import { classEmblems, SHARED_MESSAGES, titleIcons } from "./title.js";

/**
 * @template Item, Value
 * @param {Item[]} items @param {(item: Item) => [string, Value]} entry
 */
const table = (items, entry) => Object.fromEntries(items.map(entry));

/** @param {string} stage */
async function buildSite(stage) {
  const glue = join(stage, "dungeon-race.js");
  const wasm = readFileSync(join(stage, "dungeon-race_bg.wasm"));
  const icon = readFileSync(join(ROOT, "public/icon.svg"), "utf8");
  const manifest = readFileSync(join(ROOT, "public/manifest.webmanifest"), "utf8");
  const languages = catalogues(join(ROOT, "locales"), SHARED_MESSAGES);
  /** @param {RegExp} [naming] */
  const named = (naming) => new Map([...iconsInUse(join(ROOT, "src"), naming), ...titleIcons()]);
  const icons = named();
  const pictures = await sprites(icons, named(FIRST_ICON));
  const artists = artistsOf(icons);
  const boot = bootScript(glue, {
    KEEPS_OFFLINE_COPY:
      process.env.TRUNK_PROFILE === "release" || process.env.DUNGEON_OFFLINE === "1",
    WASM_BYTES: wasm.length,
    WORD_FILES: table(languages, ({ language, file }) => [language, file]),
    TITLE_WORDS: table(languages, ({ language, title }) => [language, title]),
    CLASS_EMBLEMS: classEmblems(),
    SCRIPT_FILES: table(LATER_FILES, ({ name, file }) => [name, file]),
    ARTISTS: artists,
  });
  const later = LATER_FILES.map(({ file, entry }) => ({ file, ...script(glue, entry) }));

  const files = release({
    "index.html": page(readFileSync(join(stage, "index.html"), "utf8"), {
      languages,
      tabIcon: await tabIcon(icon),
      sprite: pictures.first,
      address: process.env.DUNGEON_ADDRESS,
    }),
    "app.wasm": wasm,
    "app.js": boot.text,
    "app.css": stylesheet(join(ROOT, "style")),
    ...table(languages, ({ file, source }) => [file, source]),
    ...table(later, ({ file, text }) => [file, text]),
    "pictures.svg": pictures.later,
    "display.woff2": await displayFont(
      languages.flatMap(({ source, title }) => [source, ...Object.values(title)]).join(""),
    ),
    "icon-192.png": await appIcon(icon, 192),
    "icon-512.png": await appIcon(icon, 512),
    "preview.jpg": readFileSync(join(ROOT, "public/preview.jpg")),
    "manifest.webmanifest": JSON.stringify(JSON.parse(manifest)),
    "notices.txt": await notices(
      artists,
      [boot, ...later].flatMap(({ packages }) => packages),
    ),
  });
  // A host may edit it, so it keeps its name and is no part of the offline copy.
  files["relays.txt"] = readFileSync(join(ROOT, "public/relays.txt"));
  for (const name of readdirSync(stage)) rmSync(join(stage, name), { recursive: true });
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(stage, name), contents);
}

try {
  const { TRUNK_STAGING_DIR } = process.env;
  if (!TRUNK_STAGING_DIR) throw new Error("Trunk runs this script; use `cargo xtask build`");
  await buildSite(TRUNK_STAGING_DIR);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

// Trunk's last step: turns the compiled wasm and the sources into the finished site.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { optimize } from "svgo";
import { appIcon } from "./app-icon.js";
import { script, stylesheet } from "./bundles.js";
import { displayFont } from "./font.js";
import { ROOT } from "./paths.js";
import { release } from "./release.js";
import { iconsInUse, sprite } from "./sprite.js";
import { shrink } from "./wasm/shrink.js";

/** @param {string} html */
const tidy = (html) =>
  html.replace(/<!--.*?-->|<link data-trunk.*?>/gs, "").replace(/\s*\n\s*/g, "\n");

/** @param {string} stage @param {boolean} isRelease */
async function buildSite(stage, isRelease) {
  const wasm = join(stage, "dungeon-race_bg.wasm");
  const glue = join(stage, "dungeon-race.js");
  const icon = readFileSync(join(ROOT, "public/icon.svg"), "utf8");
  const manifest = readFileSync(join(ROOT, "public/manifest.webmanifest"), "utf8");
  const icons = sprite(iconsInUse(join(ROOT, "src")));
  // Browsers ask for the tab's icon again whenever the address changes, so it is no file.
  const tabIcon = optimize(icon, { datauri: "enc" }).data;
  const page = tidy(readFileSync(join(stage, "index.html"), "utf8"))
    .replace("icon.svg", tabIcon)
    .replace(/<svg class="sprite".*?>/, (tag) => tag + icons);
  if (isRelease && process.env.DUNGEON_QUICK !== "1") shrink(wasm, glue);

  const files = release({
    "index.html": page,
    "app.wasm": readFileSync(wasm),
    "app.js": script(glue, isRelease),
    "app.css": stylesheet(join(ROOT, "style")),
    "display.woff2": await displayFont(),
    "icon-192.png": appIcon(icon, 192),
    "icon-512.png": appIcon(icon, 512),
    "manifest.webmanifest": JSON.stringify(JSON.parse(manifest)),
  });
  for (const name of readdirSync(stage)) rmSync(join(stage, name), { recursive: true });
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(stage, name), contents);
}

try {
  const { TRUNK_STAGING_DIR, TRUNK_PROFILE } = process.env;
  if (!TRUNK_STAGING_DIR) throw new Error("Trunk runs this script; use `cargo xtask build`");
  await buildSite(TRUNK_STAGING_DIR, TRUNK_PROFILE === "release");
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

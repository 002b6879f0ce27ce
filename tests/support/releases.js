import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { release } from "../../scripts/release.js";

const CONTENT_NAME = /\b(app|display)-[0-9a-f]{12}\./g;

/** Writes a later release of a built site, without compiling. Its script sets `window.isNext`. */
export function writeNextRelease(site, folder) {
  const plain = (text) => text.replace(CONTENT_NAME, "$1.");
  const sources = {};
  for (const name of readdirSync(site).filter((name) => name !== "sw.js")) {
    const bytes = readFileSync(join(site, name));
    sources[plain(name)] = /\.(html|js|css)$/.test(name) ? plain(String(bytes)) : bytes;
  }
  sources["app.js"] += ";window.isNext = true;";

  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(release(sources))) {
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

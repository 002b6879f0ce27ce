import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plainName } from "../../public/content-names.js";
import { release } from "../../scripts/release.js";

/** Writes a later release of a built site, without compiling. Its script sets `window.isNext`. */
export function writeNextRelease(site, folder) {
  const sources = {};
  for (const name of readdirSync(site).filter((name) => name !== "sw.js")) {
    const bytes = readFileSync(join(site, name));
    sources[plainName(name)] = /\.(html|js|css|txt)$/.test(name) ? plainName(String(bytes)) : bytes;
  }
  sources["app.js"] += ";window.isNext = true;";
  // A test never contacts the public relays.
  sources["relays.txt"] = "";
  for (const name of Object.keys(sources)) {
    if (name.startsWith("words-")) sources[name] += "next-release = Next\n";
    if (name.startsWith("script-")) sources[name] += "// Next\n";
  }

  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(release(sources))) {
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

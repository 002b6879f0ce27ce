// Names a site's files by their contents, marks the page, and writes the service worker for them.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { contentName } from "../public/content-names.js";
import { defined, LATER_FILES, minified } from "./bundles.js";
import { ROOT } from "./paths.js";

/** @typedef {Record<string, string | Uint8Array>} Files */

/** Each kind comes before the files that refer to it. */
const NAMED_BY_CONTENTS = [/\.(wasm|woff2)$/, /^(words-|pictures)/, /^script-/, /^app\.(js|css)$/];
/** A browser that installs the game fetches the icon itself, and no game needs the others. */
const NEVER_KEPT = ["icon-512.png", "notices.txt", "preview.jpg"];

/**
 * @param {string | Uint8Array} contents
 * @param {"hex" | "base64"} encoding
 */
const digest = (contents, encoding) =>
  createHash("sha256").update(contents).digest(encoding).slice(0, 12);

/** @param {string} name a plain name */
export const isKeptOnceUsed = (name) =>
  name.startsWith("words-") ||
  LATER_FILES.some(({ file, offline }) => file === name && offline === "once-used");

/**
 * @param {Files} sources
 * @returns {Files}
 */
export function release(sources) {
  const files = { ...sources };
  const names = Object.keys(sources);
  for (const name of NAMED_BY_CONTENTS.flatMap((kind) => names.filter((name) => kind.test(name)))) {
    const unique = contentName(name, digest(files[name], "hex"));
    files[unique] = files[name];
    delete files[name];
    for (const [other, text] of Object.entries(files)) {
      if (typeof text === "string" && /\.(html|js|css)$/.test(other)) {
        files[other] = text.replaceAll(name, unique);
      }
    }
  }

  const { "index.html": page, ...assets } = files;
  const digests = Object.fromEntries(
    Object.entries(assets)
      .filter(([name]) => !NEVER_KEPT.includes(name))
      .map(([name, data]) => [name, digest(data, "base64")]),
  );
  const id = digest(page + JSON.stringify(digests), "hex");
  return {
    ...assets,
    "index.html": String(page).replace(/(name="release" content=)"\w*"/, `$1"${id}"`),
    "sw.js": minified({
      entryPoints: [join(ROOT, "public/sw.js")],
      define: defined({
        RELEASE: id,
        FILES: digests,
        KEPT_ONCE_USED: names.filter(isKeptOnceUsed),
      }),
    }).text,
  };
}

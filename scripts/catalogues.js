// Reads the Fluent files in locales/: one catalogue for each language's folder.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Junk, Message, parse, Resource, serialize, Term, TextElement } from "@fluent/syntax";

const TITLE_FILE = "title.ftl";

/**
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {string} file its plain name in the site
 * @property {string} source the app's messages, without comments
 * @property {Record<string, string>} title the title screen's messages
 */

/**
 * The messages and terms of some files. One that is broken, or given twice, fails the build.
 * @param {string[]} paths
 */
function entriesOf(paths) {
  /** @type {Map<string, {entry: Message | Term, place: string}>} */
  const found = new Map();
  for (const path of paths) {
    const text = readFileSync(path, "utf8").replace(/^\uFEFF/, "");
    for (const entry of parse(text, { withSpans: true }).body) {
      const place = `${path}:${text.slice(0, entry.span?.start).split("\n").length}`;
      if (entry instanceof Junk) throw new Error(`${place}: ${entry.annotations[0].message}`);
      if (!(entry instanceof Message || entry instanceof Term)) continue;
      const id = (entry instanceof Term ? "-" : "") + entry.id.name;
      if (found.has(id)) throw new Error(`${place}: "${id}" is also at ${found.get(id)?.place}`);
      entry.comment = null;
      found.set(id, { entry, place });
    }
  }
  return [...found.values()];
}

/** @param {ReturnType<typeof entriesOf>} entries */
function titleWords(entries) {
  const pairs = entries.map(({ entry, place }) => {
    const [text, ...rest] = entry.value?.elements ?? [];
    if (text instanceof TextElement && rest.length === 0) return [entry.id.name, text.value];
    throw new Error(`${place}: the title screen's messages must be plain text`);
  });
  return Object.fromEntries(pairs);
}

/**
 * @param {string} folder
 * @param {string[]} shared the app's messages that the title screen has too
 * @returns {Catalogue[]} English first
 */
export function catalogues(folder, shared = []) {
  const others = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "en")
    .map(({ name }) => name);
  const english = titleWords(entriesOf([join(folder, "en", TITLE_FILE)]));
  return ["en", ...others.sort()].map((language) => {
    const names = readdirSync(join(folder, language)).filter((name) => name.endsWith(".ftl"));
    const path = (/** @type {string} */ name) => join(folder, language, name);
    const entries = entriesOf(
      names
        .filter((name) => name !== TITLE_FILE)
        .sort()
        .map(path),
    );
    const own = entriesOf(names.filter((name) => name === TITLE_FILE).map(path));
    const borrowed = entries.filter(({ entry }) => shared.includes(entry.id.name));
    return {
      language,
      // Hosts compress a type that they know, and few know .ftl.
      file: `words-${language}.txt`,
      source: serialize(new Resource(entries.map(({ entry }) => entry)), {}),
      title: { ...english, ...titleWords([...own, ...borrowed]) },
    };
  });
}

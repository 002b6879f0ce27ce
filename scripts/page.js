// Finishes index.html.

import { PAGE_POLICY } from "./policy.js";

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * The site's folder, since many chat apps show a picture only from a whole address.
 * @param {string} address
 */
function folderAt(address) {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error(`DUNGEON_ADDRESS must be like https://example.org/game/, not "${address}"`);
  }
  return url.origin + url.pathname.replace(/\/?(index\.html)?$/, "/");
}

/**
 * @param {string} html
 * @param {object} parts
 * @param {import("./catalogues.js").Catalogue[]} parts.languages
 * @param {string} parts.tabIcon
 * @param {string} parts.sprite
 * @param {string} [parts.address] where the site will be, if that is known
 */
export function page(html, { languages, tabIcon, sprite, address }) {
  // `trunk serve` adds a script of its own to the page, to reload it after each edit.
  const isBeingEdited = html.includes("__TRUNK_ADDRESS__");
  /** @param {string} id */
  const inEveryLanguage = (id) =>
    languages.map(({ language, title }) => `<p lang="${language}">${escaped(title[id])}</p>`);
  return html
    .replace(/<!--.*?-->|<link data-trunk.*?>/gs, "")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/\{(title-[\w-]+)\}/g, (_, id) => escaped(languages[0].title[id]))
    .replace(/\{in every language: ([\w-]+)\}/g, (_, id) => inEveryLanguage(id).join(""))
    .replace("{policy}", isBeingEdited ? "base-uri 'none'" : PAGE_POLICY)
    .replace("{address}", () => (address ? escaped(folderAt(address)) : ""))
    .replace("icon.svg", tabIcon)
    .replace(/<svg class="sprite".*?>/, (tag) => tag + sprite);
}

// A made-up locale: English with an invisible mark inside each word of the catalogue. Locators
// ignore the mark, so every screen can be reached, and a word without it has bypassed the catalogue.

import { parse, serialize, Visitor } from "@fluent/syntax";

const MARK = "\u200b";
/** Players' names, from which a save drops the mark, and the words that `Intl` joins a list with. */
const NOT_FROM_THE_CATALOGUE = [
  ..."Wick Ember Moss Flint Rune Soot Gale Thorn Pebble Echo Player".split(" "),
  ..."Mia Ben Ada Kit Alejandra".split(" "),
  "and",
  "or",
];

class Marker extends Visitor {
  visitTextElement(element) {
    element.value = element.value.replace(/\p{L}+/gu, (word) => word[0] + MARK + word.slice(1));
  }

  /** A noun's gender or number chooses a variant by its name, so it must stay as it is. */
  visitAttribute(attribute) {
    if (!/^(gender|number|plural)$/.test(attribute.id.name)) this.genericVisit(attribute);
  }
}

export function speakMadeUpLocale(page) {
  return page.route(/words-en/, async (route) => {
    const response = await route.fetch();
    const catalogue = parse(await response.text(), { withSpans: false });
    new Marker().visit(catalogue);
    await route.fulfill({ response, body: serialize(catalogue, {}) });
  });
}

/** Runs in the page: gathers in `window.unmarked` each word without the mark, from now on. */
export function gatherUnmarked() {
  window.unmarked = new Map();
  const note = (text, where) => {
    // The build copies the title screen's words from the catalogue, so they come with no mark.
    if (where?.closest("#splash, [data-words]")) return;
    if (where?.closest("script, style, [translate=no], [lang]:not(html), .report")) return;
    for (const word of text?.match(/[\p{L}\u200b]{2,}/gu) ?? []) {
      if (!word.includes("\u200b")) window.unmarked.set(word, text.replaceAll("\u200b", ""));
    }
  };
  const attributeFilter = ["aria-label", "title", "placeholder", "alt"];
  const search = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return note(node.data, node.parentElement);
    for (const name of attributeFilter) note(node.getAttribute?.(name), node.closest && node);
    node.childNodes.forEach(search);
  };
  search(document.body);
  note(document.title);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "childList") addedNodes.forEach(search);
      else search(target);
    }
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter,
  });
}

/** Each stray word, with the text that it was in. */
export async function strayWords(page, alsoAllowed = []) {
  const found = await page.evaluate(() => [...window.unmarked]);
  const allowed = [...NOT_FROM_THE_CATALOGUE, ...alsoAllowed];
  return found.filter(([word]) => !allowed.includes(word)).map((pair) => pair.join(": "));
}

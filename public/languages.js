// Which language to speak, and its words.

import { keepForOffline } from "./offline.js";

const CHOICE_KEY = "dungeon-race:language";

export const LANGUAGES = Object.keys(WORD_FILES);

/** @param {string | undefined} query */
const askedIn = (query) => new URLSearchParams(query).get("lang");

/**
 * A browser that blocks storage throws at any use of it.
 * @param {() => string | null | void} use
 */
export function fromStorage(use) {
  try {
    return use() ?? null;
  } catch {
    return null;
  }
}

/**
 * A region, or the quotes or full stop round a code, makes no difference.
 * @param {string | null} wish
 */
const known = (wish) => LANGUAGES.find((code) => code === wish?.toLowerCase().match(/[a-z]+/)?.[0]);

/** The language that an address asked for. It holds in this tab, as the address moves on. */
export function requestedLanguage() {
  const asked = known(askedIn(location.hash.split("?")[1])) ?? known(askedIn(location.search));
  if (asked) fromStorage(() => sessionStorage.setItem(CHOICE_KEY, asked));
  return asked ?? known(fromStorage(() => sessionStorage.getItem(CHOICE_KEY)));
}

/** Takes the request out of the address and the tab, once the player has chosen by hand. */
export function forgetRequest() {
  fromStorage(() => sessionStorage.removeItem(CHOICE_KEY));
  const address = location.href.replace(/([?&])lang=[^&#]*&?/g, "$1").replace(/[?&](#|$)/g, "$1");
  history.replaceState(null, "", address);
}

/**
 * What a language calls itself.
 * @param {string} language
 */
export function nameOf(language) {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

/** Every language of the site, the player's likeliest first. */
export function preferredLanguages() {
  const chosen = fromStorage(() => localStorage.getItem(CHOICE_KEY));
  const wishes = [requestedLanguage() ?? null, chosen, ...navigator.languages, "en"];
  return [...new Set([...wishes.flatMap((wish) => known(wish) ?? []), ...LANGUAGES])];
}

/**
 * Gives a language's Fluent text, and adds it to the offline copy.
 * @param {string} language
 */
export async function loadWords(language) {
  if (!LANGUAGES.includes(language)) throw new Error(`the site has no language "${language}"`);
  const response = await fetch(WORD_FILES[language]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Some hosts answer with the page for any file that they lack.
  if (response.headers.get("Content-Type")?.includes("html")) throw new Error("the file is gone");
  const source = await response.text();
  keepForOffline(WORD_FILES[language]);
  return source;
}

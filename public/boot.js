// Starts the game, or says why it cannot start. The build joins this to wasm-bindgen's script.

import init from "wasm-glue";
import {
  forgetRequest,
  LANGUAGES,
  loadWords,
  nameOf,
  preferredLanguages,
  requestedLanguage,
} from "./languages.js";
import { wayOnward } from "./moving.js";
import { keepForOffline, startKeeping } from "./offline.js";
import { isTooOld, OLDEST_BROWSERS } from "./oldest-browsers.js";
import { isOutdated, lookForRelease, unlessOutdated } from "./outdated.js";
import { loadPictures } from "./pictures.js";
import { TitleScreen } from "./title-screen.js";
import { keepUpWithTranslators } from "./translator.js";

/** Asks for the wasm in the one way that every browser matches with the page's preload. */
async function fetchWasm() {
  const response = await fetch("app.wasm", { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/**
 * Offline, the best language may never have been fetched. The next best is better than no game.
 * @param {string[]} choices
 * @returns {Promise<{language: string, source: string}>}
 */
async function fetchWords([language, ...others]) {
  try {
    return { language, source: await loadWords(language) };
  } catch (error) {
    if (others.length === 0) throw error;
    return fetchWords(others);
  }
}

/** @param {string} name */
function scriptAddress(name) {
  if (!Object.hasOwn(SCRIPT_FILES, name)) throw new Error(`the build has no script "${name}"`);
  keepForOffline(SCRIPT_FILES[name]);
  return new URL(SCRIPT_FILES[name], location.href).href;
}

/** @param {string[]} languages @param {TitleScreen} title */
async function start(languages, title) {
  const wasm = fetchWasm().then((response) => {
    title.followDownload(response.clone(), WASM_BYTES);
    return response;
  });
  const [response, words] = await Promise.all([wasm, fetchWords(languages)]);
  document.documentElement.lang = words.language;
  globalThis.dungeonWords = {
    ...words,
    languages: LANGUAGES,
    nameOf,
    load: (language) => unlessOutdated(loadWords(language)),
    requested: requestedLanguage,
    forgetRequest,
  };
  globalThis.dungeonScripts = {
    address: scriptAddress,
    load: async (name) => unlessOutdated(import(scriptAddress(name))),
  };
  globalThis.dungeonSite = {
    artists: ARTISTS,
    wayOnward,
    isOutdated,
    lookForRelease,
    takeHome: () => title.takeHome(),
  };
  // The body is still arriving, and is compiled as it does.
  await init({ module_or_path: response });
  title.end();
  keepUpWithTranslators();
  // The offline copy then finds the pictures in the browser's cache.
  await loadPictures();
  if (KEEPS_OFFLINE_COPY) startKeeping();
}

const languages = preferredLanguages();
const title = new TitleScreen(languages[0]);
if (isTooOld()) title.refuse("title-too-old", OLDEST_BROWSERS);
else if (typeof WebAssembly !== "object") title.refuse("title-no-webassembly");
else {
  start(languages, title).catch((error) => title.fail(error));
  title.offerHome();
}

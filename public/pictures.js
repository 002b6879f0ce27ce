// The pictures that no first screen needs: monsters, traps and prizes.

import { unlessOutdated } from "./outdated.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

async function fetchPictures() {
  const response = await fetch("pictures.svg");
  // Some hosts answer with the page for any file that they lack.
  const file = new DOMParser().parseFromString(await response.text(), "text/html");
  const sprite = file.querySelector("body > .sprite:only-child");
  if (!sprite) throw new Error(`the server answered ${response.status}`);
  return sprite;
}

/** Adds them to the page, where whatever already names one shows it. The game plays on meanwhile. */
export async function loadPictures(retry = FIRST_RETRY_MS) {
  try {
    document.body.append(await unlessOutdated(fetchPictures()));
  } catch {
    setTimeout(loadPictures, retry, Math.min(2 * retry, LONGEST_RETRY_MS));
  }
}

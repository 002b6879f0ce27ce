// The face for headings: Grenze Bold by Omnibus-Type (SIL Open Font License 1.1), cut down.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const SOURCE = "@fontsource/grenze/files/grenze-latin-700-normal.woff2";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 !%&'()+,-./:?’";
const LICENCE_NAME_IDS = [13, 14];

/** @returns {Promise<Uint8Array>} */
export function displayFont() {
  return subsetFont(readFileSync(createRequire(import.meta.url).resolve(SOURCE)), LETTERS, {
    targetFormat: "woff2",
    noLayoutClosure: true,
    preserveNameIds: LICENCE_NAME_IDS,
  });
}

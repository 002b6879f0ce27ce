// The app's icon as a PNG, for home screens that cannot show an SVG.

import { Resvg } from "@resvg/resvg-js";
import UPNG from "upng-js";

const PALETTE_SIZE = 8;

/** @param {string} svg @param {number} size */
export function appIcon(svg, size) {
  const options = { font: { loadSystemFonts: false } };
  const { pixels } = new Resvg(svg, { ...options, fitTo: { mode: "width", value: size } }).render();
  return new Uint8Array(UPNG.encode([new Uint8Array(pixels).buffer], size, size, PALETTE_SIZE));
}

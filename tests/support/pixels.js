import UPNG from "upng-js";
import { painted } from "./painting.js";

/** A screenshot of a page or an element, as `{width, height, data}` with four bytes a pixel. */
export async function pixelsOf(subject) {
  const image = UPNG.decode(await painted(subject.page?.() ?? subject, () => subject.screenshot()));
  const { width, height } = image;
  return { width, height, data: new Uint8ClampedArray(UPNG.toRGBA8(image)[0]) };
}

/** The grey, from 0 to 255, that the pixel at a point would print as. */
export function greyAt({ width, data }, { x, y }) {
  const [red, green, blue] = data.subarray(4 * (Math.round(y) * width + Math.round(x)));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// Makes a picture's outline as short to write as it can be without looking different.

import { optimize } from "svgo";

/** @param {string} body the picture's paths, on a square of 512 */
export function shrinkOutline(body) {
  const { data } = optimize(`<svg>${body}</svg>`, {
    floatPrecision: 0,
    plugins: [{ name: "convertPathData", params: { makeArcs: undefined } }],
  });
  return data.slice("<svg>".length, -"</svg>".length);
}

// The built styles and scripts, against MDN's data on the oldest browsers that are promised.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { OLDEST_BROWSERS } from "../../public/oldest-browsers.js";
import { expect, test } from "../support/index.js";

/** The data is large, so only these tests load it. */
const require = createRequire(import.meta.url);
const data = () => require("@mdn/browser-compat-data");

/** Polish that a browser may ignore, and what the build also writes with a prefix. */
const OPTIONAL_STYLES =
  /^(:?-webkit-|:-moz-|scrollbar-|cursor|hyphen|user-select|print-color-adjust|forced-color-adjust|content-visibility|contain-intrinsic-|@page|align-content: safe)/;

function isTooNew(feature) {
  const support = feature?.__compat?.support;
  const lacks = (browser) => {
    const [name, oldest] = browser.toLowerCase().split(" ");
    const plain = [support[name]].flat().filter((it) => !it.flags && !it.prefix);
    return !plain.some((it) => Number(String(it.version_added).replace("≤", "")) <= Number(oldest));
  };
  return Boolean(support) && OLDEST_BROWSERS.some(lacks);
}

function newStyles(text) {
  const { parse, walk } = require("css-tree");
  const { properties, types, selectors, "at-rules": rules } = data().css;
  const used = [];
  walk(parse(text), function ({ type, name, property, unit }) {
    if (type === "Atrule" && name === "supports") return walk.skip;
    const within = this.declaration?.property;
    if (type === "Declaration") used.push([property, properties[property]]);
    if (type === "Function") used.push([`${name}()`, types[name] ?? types.color[name]]);
    if (type === "Dimension") used.push([unit, types.length[unit]]);
    if (type === "Atrule") used.push([`@${name}`, rules[name]]);
    if (type.startsWith("Pseudo")) used.push([`:${name}`, selectors[name]]);
    if (type === "Identifier" && within) {
      // A shorthand's values are listed under its parts.
      const parts = [within, `${within}-rows`, `${within}-style`];
      used.push(...parts.map((part) => [`${within}: ${name}`, properties[part]?.[name]]));
    }
  });
  const tooNew = used.filter(([name, feature]) => isTooNew(feature) && !OPTIONAL_STYLES.test(name));
  return [...new Set(tooNew.map(([name]) => name))];
}

/** The language's own methods whose names no older one has. Those of iterators all have twins. */
function newMethods(text) {
  const methods = Object.values(data().javascript.builtins).flatMap(Object.entries);
  const older = methods.filter(([, feature]) => !isTooNew(feature));
  const known = new Set([
    ...older.map(([name]) => name),
    ...Object.values(data().api).flatMap(Object.keys),
  ]);
  const called = new Set(text.match(/(?<=\.)\w+(?=\()/g));
  return [...new Set(methods.map(([name]) => name))].filter(
    (it) => called.has(it) && !known.has(it),
  );
}

const built = (site, ending) =>
  readdirSync(site)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(site, name), "utf8"))
    .join("\n");

test("the site needs nothing that the oldest browsers lack, and what did would be found", ({
  site,
}) => {
  const style = "a{grid-template:subgrid/1fr;color:color-mix(in srgb,red,blue);height:1dvh}";
  expect(newStyles(style)).toEqual(["grid-template: subgrid", "color-mix()"]);
  expect(newStyles(built(site, ".css"))).toEqual([]);
  expect(built(site, ".css")).not.toMatch(
    /(?<!-webkit-|-webkit-print-color-adjust:\w+;)print-color/,
  );
  expect(newMethods("a.toSorted().findLast()")).toEqual(["toSorted"]);
  // The relays' library tests for these before it calls them.
  const isGuarded = (name) => /^(from|to)(Base64|Hex)$/.test(name);
  expect(newMethods(built(site, ".js")).filter((name) => !isGuarded(name))).toEqual([]);
});

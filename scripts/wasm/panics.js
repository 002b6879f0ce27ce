// Takes the wording of panics out of the wasm, as wasm-snip does. Every check stays, and a panic
// still shows the crash screen; a build with DUNGEON_QUICK=1 says what and where it was.

import { number } from "./binary.js";

/** The app's export that shows the crash screen. */
const REPORTER = "report_crash";
/** Rust's ways into a panic. None of them returns. */
const PANICS =
  /^core(\[\w+\])?::(panicking::|cell::panic_|(option|result)::\w+_failed|(slice::index|str)::slice_\w+_fail)/;
const [NO_LOCALS, CALL, UNREACHABLE, END] = [0x00, 0x10, 0x00, 0x0b];
/** A `core::panic::Location`: its file's address and length, then a line and a column. */
const LOCATION_BYTES = 16;

/** @param {import("./binary.js").Module} module */
export function quietenPanics(module) {
  const reporter = number(module.exportedFunction(REPORTER));
  const report = Buffer.of(NO_LOCALS, CALL, ...reporter, UNREACHABLE, END);
  const names = module.functionNames();
  const bodies = module.functionBodies();
  module.setFunctionBodies(
    bodies.map((body, index) => (PANICS.test(names[index]) ? report : body)),
  );
  blankLocations(module.constants());
}

/** @param {{address: number, bytes: Buffer}} constants changed in place */
function blankLocations({ address, bytes }) {
  const paths = [...bytes.toString("latin1").matchAll(/[\w/.+-]+\.rs(?=\0)/g)];
  const lengths = new Map(paths.map((path) => [address + path.index, path[0].length]));
  for (let offset = 0; offset + LOCATION_BYTES <= bytes.length; offset += 4) {
    const [file, length] = [bytes.readUInt32LE(offset), bytes.readUInt32LE(offset + 4)];
    if (lengths.get(file) !== length) continue;
    bytes.fill(0, offset, offset + LOCATION_BYTES);
    bytes.fill(0, file - address, file - address + length);
  }
}

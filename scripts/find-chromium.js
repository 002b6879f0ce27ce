// Prints the path of the Chromium that the tests will use, or fails if there is none.

import { findChromium } from "./chromium.js";

const path = findChromium();
if (path) console.log(path);
else process.exitCode = 1;

// The content security policy.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

/** As a header. */
export const POLICY = readFileSync(join(ROOT, "public/content-security-policy.txt"), "utf8")
  .replace(/\s+/g, " ")
  .trim();

/** In the page, where browsers do not take `frame-ancestors`. */
export const PAGE_POLICY = POLICY.replace(/; frame-ancestors[^;]*/, "");

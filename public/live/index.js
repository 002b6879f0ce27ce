// What live play needs from the browser. It is loaded only when a player asks for a live game.

import { DirectLinks } from "./direct.js";
import { Transport } from "./transport.js";

export { askToNotify, notify } from "./notifications.js";

/** @param {import("./transport.js").Listener} report */
export const transport = (report) => new Transport(report);

/** @param {import("./direct.js").Listener} report */
export const directLinks = (report) => new DirectLinks(report);

/** The text of the site's list of relays. */
export async function siteRelays() {
  const response = await fetch("relays.txt", { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}

// Serves the built site until it is stopped.

import { FileServer } from "./file-server.js";
import { DIST } from "./paths.js";

const port = Number(process.env.PORT || 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`error: PORT must be a number up to 65535, not "${process.env.PORT}"`);
  process.exit(1);
}
const { origin } = await new FileServer(DIST).listen(port);
console.log(`\nDungeon Race is ready at ${origin}/\nPress Ctrl+C to stop.`);

// A plain static file server, for `play`, the tests and the benchmark.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { POLICY } from "./policy.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

export class FileServer {
  /** @type {{path: string, status: number, bytes: number}[]} Every answer so far. */
  log = [];
  /** @type {Record<string, string>} Sent with every answer. */
  headers = { "Content-Security-Policy": POLICY };
  /** @type {Map<string, Buffer>} Served in the place of the folder's files of these names. */
  replaced = new Map();
  /** While false, connections are dropped, as when the network is gone. */
  reachable = true;
  /** While set, every request is sent on to this origin, as when a site has moved. */
  movedTo = "";
  /** @type {((bytes: number) => Promise<unknown>) | undefined} Holds up each answer. */
  delay;
  origin = "";
  /** @type {{type: string, over: Promise<unknown>} | undefined} */
  #pause;
  #server = createServer((request, response) => this.#answer(request, response));

  /**
   * @param {string} folder
   * @param {{mounts?: string[], gzip?: boolean}} options `mounts` are the paths that show the
   *   folder, longest first
   */
  constructor(folder, { mounts = ["/"], gzip = false } = {}) {
    this.folder = folder;
    this.mounts = mounts;
    this.gzip = gzip;
  }

  /** By default, on any free port, for this machine only. */
  async listen(port = 0, host = "127.0.0.1") {
    await once(this.#server.listen(port, host), "listening");
    const address = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.origin = `http://127.0.0.1:${address.port}`;
    return this;
  }

  /**
   * Sends only the first half of each file of a type, until the result is called.
   * @param {string} type such as `.wasm`
   */
  pauseHalfway(type) {
    const pause = new EventTarget();
    this.#pause = { type, over: once(pause, "over") };
    return () => pause.dispatchEvent(new Event("over"));
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** @param {string} path */
  async #read(path) {
    const mount = this.mounts.find((mount) => path.startsWith(mount));
    if (!mount) throw new Error("outside every mount");
    const name = decodeURIComponent(path.slice(mount.length)) || "index.html";
    const file = join(this.folder, name);
    if (!file.startsWith(join(this.folder, sep))) throw new Error("outside the folder");
    const body = this.replaced.get(name) ?? (await readFile(file));
    return { body, type: TYPES[extname(file)] ?? "application/octet-stream" };
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    if (!this.reachable) return void request.socket.destroy();
    if (this.movedTo) {
      return void response.writeHead(301, { Location: this.movedTo + request.url }).end();
    }
    const [path] = (request.url ?? "/").split("?");
    const file = await this.#read(path).catch(() => undefined);
    const status = file ? 200 : 404;
    const { body, type } = file ?? { body: Buffer.from("Not found"), type: "text/plain" };
    const sent = this.gzip ? gzipSync(body, { level: 9 }) : body;
    this.log.push({ path, status, bytes: sent.length });
    await this.delay?.(sent.length);
    response.writeHead(status, {
      ...this.headers,
      ...(this.gzip && { "Content-Encoding": "gzip" }),
      "Content-Type": type,
      "Content-Length": sent.length,
    });
    if (!this.#pause || extname(path) !== this.#pause.type) return void response.end(sent);
    const half = sent.length >> 1;
    response.write(sent.subarray(0, half));
    await this.#pause.over;
    response.end(sent.subarray(half));
  }
}

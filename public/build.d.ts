// What the build supplies to boot.js and sw.js.

declare const RELEASE_BUILD: boolean;
declare const RELEASE: string;
/** Each file's name, with the start of its SHA-256 digest in base 64. */
declare const FILES: Record<string, string>;

declare module "wasm-glue" {
  export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
}

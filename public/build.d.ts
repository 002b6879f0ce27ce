// What the build supplies to the scripts in this folder, and what boot.js supplies to the app.

declare const KEEPS_OFFLINE_COPY: boolean;
declare const WASM_BYTES: number;
/** The file of each language's words, by its code. */
declare const WORD_FILES: Record<string, string>;
/** The messages of title.ftl and those that Home shares with the app, by language and then by id. */
declare const TITLE_WORDS: Record<string, Record<string, string>>;
/** The name of each class's picture, by its word, in the engine's order. */
declare const CLASS_EMBLEMS: Record<string, string>;
/** The file of each script that is loaded later, by its name in scripts/bundles.js. */
declare const SCRIPT_FILES: Record<string, string>;
/** Those who drew the pictures in use. */
declare const ARTISTS: string[];

/** For sw.js: the release's mark, which its page also has. */
declare const RELEASE: string;
/** For sw.js: each file's name, with the start of its SHA-256 digest in base 64. */
declare const FILES: Record<string, string>;
/** For sw.js: the plain names of the files that are kept only once a page has used them. */
declare const KEPT_ONCE_USED: string[];

declare module "wasm-glue" {
  type Source = Response | WebAssembly.Module | string;
  export default function init(options: { module_or_path: Source }): Promise<unknown>;
}

declare var dungeonWords: {
  language: string;
  /** The language's Fluent text. */
  source: string;
  languages: string[];
  nameOf(language: string): string;
  load(language: string): Promise<string>;
  requested(): string | undefined;
  forgetRequest(): void;
};

declare var dungeonScripts: {
  /** For `new Worker(address, { type: "module" })`. */
  address(name: string): string;
  /** Gives the module's exports. */
  load(name: string): Promise<unknown>;
};

declare var dungeonSite: {
  artists: string[];
  /** Gives the way to the site's new address if the host has one, and otherwise null. */
  wayOnward(): Promise<string | null>;
  /** Whether a file has failed to load because the host has another release. */
  isOutdated(): boolean;
  lookForRelease(): Promise<void>;
  /** Gives Home's first screen, in the page. The caller removes it. */
  takeHome(): HTMLElement;
};

/** In a worker: the job that the app's `main` is to do. */
declare var dungeonJob: { name: string; input: string; report(text: string): void };

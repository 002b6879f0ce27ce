// Just enough of WebAssembly's binary format to read and replace whole sections.

/** @typedef {{id: number, body: Buffer}} Section */

export const SECTION = { custom: 0, import: 2, code: 10 };
const HEADER_BYTES = 8;
const FUNCTION = 0;

export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** An unsigned LEB128 number. */
  number() {
    let value = 0;
    for (let index = 0; ; index++) {
      value += (this.rest[index] & 127) * 128 ** index;
      if (!(this.rest[index] & 128)) {
        this.rest = this.rest.subarray(index + 1);
        return value;
      }
    }
  }

  /** Bytes that follow their own length. */
  sized() {
    const length = this.number();
    const bytes = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return bytes;
  }

  /**
   * @template T
   * @param {() => T} readItem
   */
  list(readItem) {
    return Array.from({ length: this.number() }, readItem);
  }
}

/** @type {(value: number) => Buffer} */
export const number = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.of((value & 127) | 128, ...number(value >>> 7));

/** @type {(bytes: Buffer | string) => Buffer} */
export const sized = (bytes) =>
  Buffer.concat([number(Buffer.byteLength(bytes)), Buffer.from(bytes)]);

/** @type {(items: Buffer[]) => Buffer} */
export const list = (items) => Buffer.concat([number(items.length), ...items]);

export class Module {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.header = bytes.subarray(0, HEADER_BYTES);
    /** @type {Section[]} */
    this.sections = [];
    for (const reader = new Reader(bytes.subarray(HEADER_BYTES)); reader.rest.length > 0; ) {
      this.sections.push({ id: reader.number(), body: reader.sized() });
    }
  }

  /** @param {number} id */
  section(id) {
    const section = this.sections.find((each) => each.id === id);
    if (!section) throw new Error(`the wasm has no section ${id}`);
    return section;
  }

  imports() {
    const reader = new Reader(this.section(SECTION.import).body);
    return reader.list(() => {
      const [from, name] = [reader.sized().toString(), reader.sized().toString()];
      if (reader.number() !== FUNCTION) throw new Error(`the import ${name} is no function`);
      return { from, name, type: reader.number() };
    });
  }

  /** @param {ReturnType<Module["imports"]>} imports */
  setImports(imports) {
    const entries = imports.map(({ from, name, type }) =>
      Buffer.concat([sized(from), sized(name), number(FUNCTION), number(type)]),
    );
    this.section(SECTION.import).body = list(entries);
  }

  functionBodies() {
    const reader = new Reader(this.section(SECTION.code).body);
    return reader.list(() => reader.sized());
  }

  /** @param {string[]} names one for each of `functionBodies()` */
  addFunctionNames(names) {
    const first = this.imports().length;
    const entries = names.map((name, index) => Buffer.concat([number(first + index), sized(name)]));
    const body = Buffer.concat([sized("name"), number(1), sized(list(entries))]);
    this.sections.push({ id: SECTION.custom, body });
  }

  toBytes() {
    const sections = this.sections.flatMap(({ id, body }) => [number(id), sized(body)]);
    return Buffer.concat([this.header, ...sections]);
  }
}

// Just enough of WebAssembly's binary format to read and replace whole sections.

/** @typedef {{id: number, body: Buffer}} Section */

const SECTION = { custom: 0, import: 2, export: 7, code: 10, data: 11 };
const HEADER_BYTES = 8;
const FUNCTION = 0;
const FUNCTION_NAMES = 1;

class Reader {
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
const sized = (bytes) => Buffer.concat([number(Buffer.byteLength(bytes)), Buffer.from(bytes)]);

/** @type {(items: Buffer[]) => Buffer} */
const list = (items) => Buffer.concat([number(items.length), ...items]);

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

  /** @param {Buffer[]} bodies */
  setFunctionBodies(bodies) {
    this.section(SECTION.code).body = list(bodies.map(sized));
  }

  /** @param {string} wanted */
  exportedFunction(wanted) {
    const reader = new Reader(this.section(SECTION.export).body);
    const exports = reader.list(() => ({
      name: reader.sized().toString(),
      kind: reader.number(),
      index: reader.number(),
    }));
    const found = exports.find(({ name, kind }) => name === wanted && kind === FUNCTION);
    if (!found) throw new Error(`the wasm does not export ${wanted}`);
    return found.index;
  }

  /** The first data segment, where Rust puts its constants. */
  constants() {
    const reader = new Reader(this.section(SECTION.data).body);
    // The count of segments, this one's mode, and the instructions `i32.const ADDRESS end`.
    const [, , , address] = Array.from({ length: 5 }, () => reader.number());
    return { address, bytes: reader.sized() };
  }

  /** A name for each of `functionBodies()` that has one. */
  functionNames() {
    /** @type {string[]} */
    const names = [];
    for (const { id, body } of this.sections) {
      const section = new Reader(body);
      if (id !== SECTION.custom || section.sized().toString() !== "name") continue;
      while (section.rest.length > 0) {
        const [kind, part] = [section.number(), new Reader(section.sized())];
        if (kind !== FUNCTION_NAMES) continue;
        part.list(() => {
          names[part.number()] = part.sized().toString();
        });
      }
    }
    return names.slice(this.imports().length);
  }

  /** @param {string[]} names one for each of `functionBodies()` */
  addFunctionNames(names) {
    const first = this.imports().length;
    const entries = names.map((name, index) => Buffer.concat([number(first + index), sized(name)]));
    const body = Buffer.concat([sized("name"), number(FUNCTION_NAMES), sized(list(entries))]);
    this.sections.push({ id: SECTION.custom, body });
  }

  toBytes() {
    const sections = this.sections.flatMap(({ id, body }) => [number(id), sized(body)]);
    return Buffer.concat([this.header, ...sections]);
  }
}

// Empties the parts of the wasm engine that only other people's templates could reach. The static site has just Barrow's own.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Typst's plugins, citations, syntax colouring, pictures in PDF, JPEG, GIF or WebP, and YAML. */
const UNUSED_CRATES = /^(wasmi|wasmparser|hayagriva|citationberg|biblatex|syntect|fancy_regex|hayro|vello_|zune_jpeg|image_webp|gif|unsafe_libyaml|serde_yaml)/;
/** A mangled name starts with its crate, or with that of the type whose method it is. */
const CRATE = /^_ZN\d+(?:_\$LT\$)?(.*)/;
/** The same, and hyphenation, as each package's folder of embedded files. */
const UNUSED_DATA = { hayagriva: "archive", "hayro-interpret": "assets", hypher: "tries", "two-face": "generated" };
/** In bytes. A smaller function may have been merged with its double in a crate that is used, and a smaller file may be part of another. */
const [SMALLEST_FUNCTION, SMALLEST_FILE] = [256, 2048];

const [CUSTOM, IMPORTS, CODE, FUNCTION_NAMES] = [0, 2, 10, 1];
/** A function with no locals that traps at once. */
const TRAP = Buffer.from([0x00, 0x00, 0x0b]);

/** Reads wasm's numbers, and the runs of bytes that start with their length. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  run() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** All that is left, as numbered runs. @returns {[number, Buffer][]} */
  entries() {
    const found = /** @type {[number, Buffer][]} */ ([]);
    while (this.at < this.bytes.length) found.push([this.number(), this.run()]);
    return found;
  }
}

/** @param {number} value @returns {number[]} */
const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(Math.floor(value / 128))]);
/** @param {Buffer} bytes */
const run = (bytes) => [Buffer.from(number(bytes.length)), bytes];

/** Each function's name, by its index. @param {[number, Buffer][]} sections */
function functionNames(sections) {
  const custom = sections.filter(([id]) => id === CUSTOM).map(([, bytes]) => new Reader(bytes));
  const names = custom.find((section) => section.run().toString() === "name")?.entries().find(([id]) => id === FUNCTION_NAMES);
  if (!names) throw new Error("the engine was built with no names");
  const reader = new Reader(names[1]);
  reader.number();
  return new Map(reader.entries().map(([index, name]) => [index, name.toString()]));
}

/** @param {Buffer} code @param {(index: number) => boolean} isUnused */
function withoutUnusedCode(code, isUnused) {
  const reader = new Reader(code);
  const bodies = Array.from({ length: reader.number() }, () => reader.run());
  const kept = bodies.flatMap((body, index) => run(body.length >= SMALLEST_FUNCTION && isUnused(index) ? TRAP : body));
  return Buffer.concat([Buffer.from(number(bodies.length)), ...kept]);
}

/** @param {Buffer} wasm @param {{ name: string, manifest_path: string }[]} packages */
export function pruned(wasm, packages) {
  for (const [crate, folder] of Object.entries(UNUSED_DATA)) {
    const root = join(dirname(packages.find(({ name }) => name === crate)?.manifest_path ?? crate), folder);
    for (const file of readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())) {
      const bytes = readFileSync(join(file.parentPath, file.name));
      if (bytes.length < SMALLEST_FILE) continue;
      // Another crate may have its own copy.
      for (let at = wasm.indexOf(bytes); at >= 0; at = wasm.indexOf(bytes, at + 1)) wasm.fill(0, at, at + bytes.length);
    }
  }
  const sections = new Reader(wasm.subarray(8)).entries();
  // The engine imports only functions, and those are numbered first.
  const [names, imported] = [functionNames(sections), new Reader(sections.find(([id]) => id === IMPORTS)?.[1] ?? Buffer.of(0)).number()];
  const isUnused = (/** @type {number} */ index) => UNUSED_CRATES.test(names.get(imported + index)?.match(CRATE)?.[1] ?? "");
  const kept = sections.filter(([id]) => id !== CUSTOM).flatMap(([id, bytes]) => [Buffer.of(id), ...run(id === CODE ? withoutUnusedCode(bytes, isUnused) : bytes)]);
  return Buffer.concat([wasm.subarray(0, 8), ...kept]);
}

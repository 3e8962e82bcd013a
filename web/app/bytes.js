// Files on their way to and from the engine.
/** @import { HeldFile, Item } from "./types.js" */

const CHUNK = 0x8000;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  return btoa(binary);
}

/** @param {HeldFile} file */
export function bytesOf(file) {
  const binary = atob(file.bytes);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/** @param {HeldFile} file */
export const textOf = (file) => new TextDecoder().decode(bytesOf(file));

/** @param {string} name @param {string} text @returns {HeldFile} */
export const textFile = (name, text) => ({ name, bytes: toBase64(new TextEncoder().encode(text)) });

/** @param {Item[]} items */
export const documentOf = (items) => textFile("your edits.json", JSON.stringify({ format: 1, items }));

/** @param {HeldFile} file */
export function download(file) {
  const href = URL.createObjectURL(new Blob([bytesOf(file)], { type: file.name.endsWith(".pdf") ? "application/pdf" : "" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Carrying someone's new name through all the text that speaks of them.

/** These name things for Barrow, and are no part of the text. */
const NOT_PROSE = ["recipe", "seed", "checksum", "id", "monster", "threat", "story", "entry"];

/** @param {string} text @returns {string[]} */
const wordsOf = (text) => text.match(/[\p{L}\p{N}-]+(?:’(?!s\b)\p{L}+)?/gu) ?? [];

/** Matches the longest of these that stands as whole words. @param {string[]} phrases */
function anyOf(phrases) {
  const choices = phrases.toSorted((one, other) => other.length - one.length).map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return new RegExp(`(?<![\\p{L}\\p{N}-])(?:${choices.join("|")})(?![\\p{L}\\p{N}-])`, "gu");
}

/** A copy of `value` with all its text changed. @param {any} value @param {(text: string) => string} change @param {string} field @returns {any} */
function reworded(value, change, field = "") {
  if (typeof value === "string") return NOT_PROSE.includes(field) ? value : change(value);
  if (Array.isArray(value)) return value.map((inner) => reworded(inner, change, field));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, reworded(inner, change, key)]));
}

/**
 * What each short form of a name becomes: word for word if the two are of a length, and otherwise the first new word.
 * @param {string} old
 * @param {string} fresh
 * @param {string} text All that is said in the item
 * @param {string[]} others
 * @returns {[string, string][]}
 */
function shortForms(old, fresh, text, others) {
  const [before, after, taken] = [wordsOf(old), wordsOf(fresh), new Set([...wordsOf(text).filter((word) => word === word.toLowerCase()), ...others.flatMap(wordsOf)])];
  const matches = before.length === after.length;
  // "Old" is also met in lower case, and "the Duke" cannot become "the Bess".
  const isLost = (/** @type {string} */ word) => !after.includes(word) && !taken.has(word) && !taken.has(word.toLowerCase()) && (matches || !text.includes(`the ${word}`));
  const added = after.find((word) => !before.includes(word)) ?? fresh;
  const spans = before.flatMap((_, start) => before.slice(start).map((_, more) => [start, start + more + 1]));
  return spans.filter((span) => before.slice(...span).some(isLost)).map((span) => [before.slice(...span).join(" "), matches ? after.slice(...span).join(" ") : added]);
}

/**
 * A copy of `item` in which someone has a new name, and the number of places where it changed.
 * @template T
 * @param {T} item
 * @param {string} old
 * @param {string} fresh
 * @param {string[]} others Everyone else's names, which stay as they are
 * @returns {[T, number]}
 */
export function renamed(item, old, fresh, others) {
  let [text, places] = ["", 0];
  reworded(item, (said) => ((text += `${said}\n`), said));
  const kept = [fresh, ...others].map((name) => /** @type {[string, string]} */ ([name, name]));
  const names = new Map([...shortForms(old, fresh, text, others), ...kept, [old, fresh]]);
  const pattern = anyOf([...names.keys()]);
  const substitute = (/** @type {string} */ name) => ((places += Number(names.get(name) !== name)), names.get(name) ?? name);
  return [reworded(item, (said) => said.replace(pattern, substitute)), places];
}

// Keeping edits through a reroll.

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {unknown} value @returns {value is Record<string, any>} */
const isAGroup = (value) => typeof value === "object" && value !== null;

/** What tells one room or person from another that has taken its place. @param {Record<string, any>} group */
const identity = (group) => (group.kind === "dungeon" || group.kind === "oneshot" ? "" : [group.entry, group.id, group.seed, group.name].find(Boolean));

/**
 * The rerolled value, with each edit whose original the reroll left alone.
 * @param {any} before As its recipe made it
 * @param {any} edited
 * @param {any} after As the reroll made it
 * @returns {any}
 */
export function withEdits(before, edited, after) {
  if (same(before, edited)) return after;
  if (same(before, after)) return edited;
  if (!isAGroup(before) || !isAGroup(edited) || !isAGroup(after)) return after;
  if (Array.isArray(after)) {
    if (before.length !== edited.length) return after;
    // A new map numbers the rooms afresh, so each is found by what it is.
    const place = (/** @type {any} */ value, /** @type {number} */ index) =>
      isAGroup(value) && identity(value) && identity(before[index] ?? {}) !== identity(value)
        ? before.findIndex((/** @type {any} */ old) => identity(old) === identity(value))
        : index;
    return after.map((value, index) => withEdits(before[place(value, index)], edited[place(value, index)], value));
  }
  const keys = [...new Set([...Object.keys(after), ...Object.keys(edited)])];
  return Object.fromEntries(keys.map((key) => [key, withEdits(before[key], edited[key], after[key])]).filter(([, value]) => value !== undefined));
}

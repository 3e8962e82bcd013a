// The address is the recipe: #make=oneshot&seed=ashen-heron-mile@2&layout=booklet
/** @import { Batch, Option, Settings, Work } from "./types.js" */

/** The settings that a link carries. Paper is each reader's own. */
const SETTINGS = ["layout", "title", "author"];
const NOT_OPTIONS = ["make", "count", "all", ...SETTINGS];

/** @param {Work} work */
export function addressOf({ batch, settings }) {
  if (!batch) return "";
  /** @type {Option[]} */
  const size = batch.count === null ? [["all", ""]] : batch.count > 1 ? [["count", String(batch.count)]] : [];
  const carried = SETTINGS.filter((name) => settings[name] && settings[name] !== "sheet").map((name) => [name, String(settings[name])]);
  const query = new URLSearchParams([["make", batch.order.kind], ...batch.order.options, ...size, ...carried]);
  return `#${query}`.replaceAll("%40", "@").replaceAll("%2F", "/").replaceAll(/=(?=&|$)/g, "");
}

/** @param {string} address @returns {{ batch: Batch, settings: Settings } | null} */
export function readAddress(address) {
  const query = new URLSearchParams(address.slice(1));
  const kind = query.get("make");
  if (!kind) return null;
  const options = [...query].filter(([name]) => !NOT_OPTIONS.includes(name));
  const count = query.has("all") ? null : Math.max(1, Math.trunc(Number(query.get("count"))) || 1);
  return { batch: { order: { kind, options }, count }, settings: Object.fromEntries([...query].filter(([name]) => SETTINGS.includes(name))) };
}

/** What a link to this work leaves behind. @param {Work} work */
export function leftBehind({ batch, entries, settings }) {
  const has = (/** @type {string} */ flag) => batch?.order.options.some(([name]) => name === flag);
  return [
    entries.some(({ about }) => about.isEdited) && "A link cannot carry your edits. Save them as a document, and send that.",
    has("needs") && "A link cannot carry a pack. Send its folder too, for your friend to drop on the page.",
    has("party") && "A link cannot carry your players’ characters. Send their files too.",
    settings.intro && "A link cannot carry your introduction.",
  ].filter((line) => typeof line === "string" && line !== "").map(String);
}

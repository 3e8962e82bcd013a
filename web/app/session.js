// The work in hand, how it changes, and how those changes are undone and kept.
/** @import { Batch, Belongings, Entry, Fault, Item, Order, Settings, Watch, Work } from "./types.js" */
import { addressOf, readAddress } from "./address.js";
import { documentOf } from "./bytes.js";
import { ask, Refusal, stopForeseeing } from "./engine.js";
import { withEdits } from "./merge.js";
import { clearNotices, job, tell, warn } from "./notices.js";
import { keep, recall } from "./store.js";

const MOST_UNDOS = 50;
const ON_LETTER = /-(US|CA|MX|PH|CL|CO)$/;

export const session = {
  /** @type {Work} */
  work: { batch: null, entries: [], settings: { paper: ON_LETTER.test(navigator.language) ? "letter" : "a4" } },
  /** @type {Work[]} */
  past: [],
  /** @type {Work[]} */
  future: [],
  /** @type {Belongings} */
  belongings: { packs: [], characters: [], tables: [] },
  /** The stories that this browser has had, the latest last. @type {string[]} */
  had: [],
  /** Called when the work has changed, or a change has been refused. */
  changed: () => {},
};

/** @param {Work} work */
function show(work) {
  session.work = work;
  history.replaceState(null, "", addressOf(work) || location.pathname);
  const isPrecious = (/** @type {Work} */ each) => !each.batch || each.entries.some(({ about }) => about.isEdited);
  // The last edited work is kept too, so that following a link loses nothing.
  keep("work", [session.past.findLast(isPrecious), work].filter(Boolean)).then((isKept) => {
    if (!isKept && isPrecious(work)) tell("This browser will not keep your edits. Save them as a document before you leave.");
  });
  session.changed();
}

/** @param {Work} work */
function advance(work) {
  if (session.work.entries.length > 0) session.past = [...session.past, session.work].slice(-MOST_UNDOS);
  session.future = [];
  show(work);
}

/** @param {Work[]} from @param {Work[]} to */
function step(from, to) {
  const work = from.pop();
  if (!work) return;
  to.push(session.work);
  clearNotices();
  show(work);
}

export const undo = () => step(session.past, session.future);
export const redo = () => step(session.future, session.past);

let latest = new AbortController();

/** A later change takes the place of one that is still being made. @param {string} name @param {(watch: Watch) => Promise<Work>} work */
function change(name, work) {
  latest.abort();
  stopForeseeing();
  const own = (latest = new AbortController());
  clearNotices();
  return job(name, async (watch) => {
    const done = await work(watch).catch((error) => {
      if (own === latest) session.changed();
      throw error;
    });
    if (!own.signal.aborted) advance(done);
  }, own);
}

/** A recipe gets this browser's packs only if it asks for packs, so that a friend's link gives the friend's night. @param {Order | null | undefined} order */
export const packsFor = (order) => (order?.options.some(([flag]) => flag === "needs") ? session.belongings.packs : []);

/** @param {Order} order @param {Record<string, unknown>} more @param {Watch} watch */
const makeOne = (order, more, watch) => ask({ ask: "make", order, count: 1, packs: packsFor(order), characters: session.belongings.characters, ...more }, watch);

/** @param {Entry[]} entries */
function rememberStories(entries) {
  const stories = entries.flatMap(({ about }) => about.stories);
  session.had = [...session.had.filter((story) => !stories.includes(story)), ...new Set(stories)];
  keep("had", session.had);
}

/** @param {Batch} batch @param {Settings} settings */
export const make = (batch, settings = session.work.settings) =>
  change("Rolling", async (watch) => {
    const has = (/** @type {string} */ flag) => batch.order.options.some(([name]) => name === flag);
    const first = await makeOne(batch.order, { count: batch.count, avoid: session.had }, watch);
    /** @type {Order} */
    const order = { kind: batch.order.kind, options: [["seed", first.seed], ...batch.order.options.filter(([flag]) => flag !== "seed")] };
    const made = [first];
    while (made.length < first.count) {
      watch.progress?.(made.length, first.count);
      made.push(await makeOne(order, { count: batch.count, index: made.length }, watch));
    }
    const isARepeat = !has("seed") && !has("story") && first.about.stories.some((/** @type {string} */ story) => session.had.includes(story));
    if (isARepeat) tell(first.about.stories.length > 1 ? "You have had some of this season’s stories before. They are told afresh." : "You have had every story that fits these choices, so this one is told afresh.");
    warn(made.flatMap(({ warnings }) => warnings));
    const entries = made.map(({ item, about }) => ({ item, about }));
    rememberStories(entries);
    if (session.work.entries.some(({ about }) => about.isEdited)) tell("These pages are made afresh, without your edits. Undo brings those back.");
    return { batch: { order, count: batch.count }, entries, settings };
  });

/** Has the engine check an item that was edited. @param {Item} item @param {Watch} watch @returns {Promise<Entry>} */
async function checked(item, watch) {
  const { items, about } = await ask({ ask: "open", file: documentOf([item]) }, watch);
  return { item: items[0], about: about[0] };
}

/** @param {number} index @param {Item} item */
export const rewrite = (index, item) =>
  change("Checking", async (watch) => ({ ...session.work, entries: session.work.entries.with(index, await checked(item, watch)) }));

/**
 * An entry with one part rolled again, and with its edits kept. Nothing changes yet.
 * @param {Entry} entry
 * @param {string} part
 * @param {Watch} watch
 * @returns {Promise<{ entry: Entry, order: Order, warnings: Fault[] }>}
 */
export async function rerolled({ item, about }, part, watch) {
  if (!about.order) throw new Refusal("this has no recipe, so it cannot be rerolled");
  /** @type {Order} */
  const order = { kind: about.order.kind, options: [...about.order.options, ["reroll", part]] };
  const after = await makeOne(order, {}, watch);
  const before = about.isEdited ? (await makeOne(about.order, {}, watch)).item : null;
  const entry = before ? await checked(withEdits(before, item, after.item), watch) : { item: after.item, about: after.about };
  return { entry, order, warnings: after.warnings };
}

/** Where each of an item's rooms lies. @param {Record<string, any>} item @returns {string[]} */
const plots = (item) => (item.nights?.flatMap(plots) ?? (item.dungeon ?? item).rooms?.map((/** @type {any} */ room) => JSON.stringify(room.area)) ?? []);

/** @param {number} index @param {string} part */
export const reroll = (index, part) =>
  change("Rolling", async (watch) => {
    const { entries, batch } = session.work;
    const before = /** @type {Entry} */ (entries[index]);
    const { entry, order, warnings } = await rerolled(before, part, watch);
    warn(warnings);
    const old = plots(before.item);
    if (/room-\d+$/.test(part) && plots(entry.item).filter((plot, place) => plot !== old[place]).length > 1) {
      tell("The new room could not stand where the old one did, so the map is drawn afresh. The rooms keep their numbers.");
    }
    return { ...session.work, batch: batch && entries.length === 1 ? { order, count: 1 } : null, entries: entries.with(index, entry) };
  });

/** @param {Entry[]} entries */
export function open(entries) {
  const order = entries.length === 1 ? entries[0]?.about.order : null;
  advance({ batch: order ? { order, count: 1 } : null, entries, settings: { ...session.work.settings, layout: "sheet", map: false } });
}

/** @param {Settings} settings */
export function settle(settings) {
  clearNotices();
  advance({ ...session.work, settings });
}

/** Makes what the address asks for, unless that is in hand. @returns {Promise<void>} */
export async function followAddress() {
  const [linked, { entries, settings }] = [readAddress(location.hash), session.work];
  const paper = { paper: settings.paper ?? "a4" };
  if (linked && location.hash !== addressOf(session.work)) await make(linked.batch, { ...paper, ...linked.settings });
  else if (entries.length > 0) show(session.work);
  else await make({ order: { kind: "oneshot", options: [] }, count: 1 }, paper);
}

/** Takes up whatever the last visit left. */
export async function resume() {
  /** @type {Work[]} */
  let kept;
  [kept, session.belongings, session.had] = await Promise.all([recall("work", []), recall("belongings", session.belongings), recall("had", [])]);
  session.work = kept.pop() ?? session.work;
  session.past = kept;
}

// Rerolling one part, or rewriting its words.
/** @import { Entry, Item } from "./types.js" */
import { button, find, inWords, make, onSubmit, part } from "./dom.js";
import { ask, foresee } from "./engine.js";
import { tell } from "./notices.js";
import { firstQuestion } from "./pages.js";
import { renamed } from "./rename.js";
import { reroll, rerolled, rewrite, session } from "./session.js";

/** The fields that hold words for a reader. The rest are numbers, ids or the map. */
const WORDS = new Set(
  `name title pitch history hook arrival glance text portrait bond backstory omen burden objective objectives effect look trick want critical quirk
  recharge note skill motive line signed place idol state scene keeper offering taboo displeasure creative moral fare gossip leads portents end items
  says asking meeting ignored favour sooner`.split(/\s+/),
);
/** What is not printed, or is a part of its own. */
const PASSED_OVER = new Set("rooms people monsters districts members dungeon party shrine oracle rules links ways_in factions traits attacks forecast chart map places goods week".split(" "));
const LABELS = new Map([["history", "What is going on"], ["glance", "At a glance"], ["details", "Thing"], ["writing", "Handout"], ["items", "Item"], ["points", "Point"], ["rulings", "Ruling"]]);

/** The ids of the parts that are people, and the kinds of item that are. */
const [SOMEONE, PEOPLE] = [/(^|-)(person|villager|member)-/, ["character", "hireling"]];

const dialog = find("#editor", HTMLDialogElement);

/**
 * Each text within a group, with the path that leads to it.
 * @param {Record<string, any>} group
 * @param {string[]} path
 * @returns {{ holder: Record<string, any>, key: string, path: string[] }[]}
 */
function texts(group, path = []) {
  return Object.entries(group).flatMap(([key, value]) => {
    if (PASSED_OVER.has(key)) return [];
    if (typeof value === "object" && value !== null) return texts(value, [...path, key]);
    const name = Array.isArray(group) ? (path.at(-1) ?? "") : key;
    return typeof value === "string" && value !== "" && WORDS.has(name) ? [{ holder: group, key, path: [...path, key] }] : [];
  });
}

/** @param {Item} item @param {string} pointer @returns {Record<string, any>} */
const groupAt = (item, pointer) => pointer.split("/").slice(1).reduce((group, step) => group[step], item);

/** `details.1.text` as `Thing 2`. @param {string[]} path */
function labelOf(path) {
  const steps = path.filter((step, place) => step !== "text" || place === 0);
  const words = steps.map((step) => (/^\d+$/.test(step) ? String(Number(step) + 1) : (LABELS.get(step) ?? step).toLowerCase()));
  return inWords(words.join(" "));
}

/** @param {string} name */
function rerollLabel(name) {
  const own = name.replace(/^night-\d+-/, "");
  const numbered = { room: "Reroll this room", member: "Reroll this character", night: "Reroll this night" };
  return Object.entries(numbered).find(([word]) => own.startsWith(`${word}-`))?.[1] ?? `Reroll the ${own}`;
}

/**
 * Keeps an item in which someone's name has been rewritten, with the new name wherever they are spoken of.
 * @param {number} index
 * @param {Item} item
 * @param {string} old
 * @param {string} fresh
 */
function rename(index, item, old, fresh) {
  const others = session.work.entries[index]?.about.parts.filter(({ id }) => SOMEONE.test(id)).map(({ pointer }) => groupAt(item, pointer).name);
  const [carried, places] = renamed(item, old, fresh, others?.filter((name) => name !== fresh) ?? []);
  rewrite(index, carried);
  if (places > 0) tell(`${old} is now ${fresh} in ${places === 1 ? "one more place" : `${places} more places`}. Words such as “he” and “she” are as they were.`);
}

/** While a part's choices are being read, makes each of its rerolls and sets the page that would show it. @param {number} index @param {Entry} entry @param {string[]} rerolls */
function rerollAhead(index, entry, rerolls) {
  const question = firstQuestion(index);
  foresee(async (watch) => {
    for (const name of rerolls) {
      const { item } = (await rerolled(entry, name, watch)).entry;
      if (question) await ask(question(item), watch);
    }
  });
}

/** @param {number} index @param {string} id */
function edit(index, id) {
  const entry = session.work.entries[index];
  const chosen = entry?.about.parts.find((each) => each.id === id);
  if (!entry || !chosen) return;
  rerollAhead(index, entry, chosen.rerolls);
  const item = structuredClone(entry.item);
  const group = groupAt(item, chosen.pointer);
  const [fields, name] = [texts(group), group.name];
  const boxes = fields.map(({ holder, key }) => make("textarea", { value: holder[key], rows: Math.ceil(holder[key].length / 75) }));
  part("#editor-title").textContent = chosen.label;
  part("#rerolls").replaceChildren(...chosen.rerolls.map((name) => button(rerollLabel(name), () => (dialog.close(), reroll(index, name)))));
  part("#words").replaceChildren(...fields.map(({ path }, place) => make("label", { className: "wide" }, labelOf(path), boxes[place] ?? "")));
  onSubmit("#editor form", () => {
    dialog.close();
    fields.forEach(({ holder, key }, place) => (holder[key] = boxes[place]?.value.trim()));
    if ((SOMEONE.test(id) || PEOPLE.includes(group.kind)) && group.name && group.name !== name) rename(index, item, name, group.name);
    else if (JSON.stringify(item) !== JSON.stringify(entry.item)) rewrite(index, item);
  });
  dialog.showModal();
}

part("#pages").addEventListener("click", ({ target }) => target instanceof HTMLElement && target.dataset.part && edit(Number(target.dataset.entry), target.dataset.part));

/** Every part, for a layout whose pages cannot be pointed at. @param {Entry[]} entries */
export function listParts(entries) {
  const rows = entries.flatMap(({ item, about }, index) => [
    ...(entries.length > 1 && about.parts.length > 1 ? [make("h2", {}, item.name)] : []),
    ...about.parts.map(({ id, label }) => button(label, () => edit(index, id))),
  ]);
  part("#parts").replaceChildren(...rows);
}

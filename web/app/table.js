// Dice, tables, fights and spells.
import { documentOf } from "./bytes.js";
import { find, make, onSubmit, part } from "./dom.js";
import { ask } from "./engine.js";
import { clearNotices, job, warn } from "./notices.js";
import { session } from "./session.js";

const [source, result] = [find("#roll [name=file]", HTMLSelectElement), part("#rolled")];

/** @param {string[]} tables Barrow's own, and its packs' */
export function showTables(tables) {
  source.replaceChildren(make("option", { value: "" }, "Barrow’s dice and tables"), ...session.belongings.tables.map(({ name }) => make("option", { value: name }, name)));
  part("#tables").replaceChildren(...tables.map((value) => make("option", { value })));
}

/** @param {{ ask: string } & Record<string, unknown>} question */
function answer(question) {
  clearNotices();
  job("Rolling", async (watch) => {
    const { text, warnings } = await ask({ ...question, packs: session.belongings.packs }, watch);
    [result.textContent, result.hidden] = [text, false];
    result.classList.toggle("chart", Boolean(question.odds));
    result.scrollIntoView({ block: "nearest" });
    warn(warnings);
  });
}

/** Rolls on a file that has just been taken in. @param {string} name */
export function roll(name) {
  for (const fold of ["#choices", "#table"]) find(fold, HTMLDetailsElement).open = true;
  [source.value, find("#roll [name=what]", HTMLInputElement).value] = [name, ""];
  find("#roll", HTMLFormElement).requestSubmit();
}

onSubmit("#roll", (fields) => {
  const file = session.belongings.tables.find(({ name }) => name === fields.get("file"));
  const [what, game] = [fields.get("what") || (file ? "" : "3d6"), session.work.entries[0]?.item.game ?? "cairn"];
  answer({ ask: "roll", file, what, game, count: Number(fields.get("count")), unique: fields.has("unique"), odds: fields.has("odds") });
});

onSubmit("#fight", (fields) =>
  answer({ ask: "fight", foes: fields.get("foes"), ticked: fields.getAll("ticked"), odds: fields.has("odds"), document: documentOf(session.work.entries.map(({ item }) => item)) }));

onSubmit("#cast", (fields) => {
  const counts = ["extra_damage", "extra_targets", "powerful", "weaken"].map((name) => [name, Number(fields.get(name))]);
  const words = ["spell", "shape", "element", "trick"].map((name) => [name, fields.get(name) || null]);
  answer({ ask: "cast", ...Object.fromEntries([...counts, ...words]), dice: Number(fields.get("dice")) || null, ticked: fields.getAll("ticked"), odds: fields.has("odds") });
});

onSubmit("#recite", (fields) => answer({ ask: "recite", spellbook: fields.get("spellbook"), wil: Number(fields.get("wil")) || null }));

onSubmit("#conjure", (fields) => {
  const [sign, burdens, residue] = ["sign", "burdens", "residue"].map((name) => Number(fields.get(name)));
  answer({ ask: "conjure", sign: sign || null, burdens, residue, by_strength: fields.has("by_strength") });
});

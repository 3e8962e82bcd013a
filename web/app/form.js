// The choices, drawn from what the engine says can be asked for.
/** @import { Batch, Catalog, Kind, Offer, Option, Settings } from "./types.js" */
import { find, inWords, make, part, select, tick } from "./dom.js";
import { ask } from "./engine.js";
import { make as makeBatch, session, settle } from "./session.js";

const IN_VIEW = ["seed", "subject", "village", "nights", "night", "theme", "tone", "size", "danger", "background", "role", "game", "gentle"];
/** A change to one of these may rule out the story that was picked. */
const CHOOSE_THE_STORY = ["theme", "tone", "with", "without", "gentle"];
const LABELS = new Map(Object.entries({
  oneshot: "A whole game night", campaign: "A season of nights", dungeon: "A dungeon", character: "A character", party: "A party", hireling: "A hireling", shrine: "A shrine",
  oracle: "Oracle prompts", spellbook: "A spellbook", relic: "A relic", monster: "A monster", rules: "The rules",
  subject: "Which", night: "Just night", size: "Players", gentle: "Fit for children", with: "The story must have", without: "Leave out", "no-swap": "Keep scores in the order rolled",
  players: "Only what players may see", forecast: "Forecast the danger", scars: "Old scars", cairn: "Cairn", wiles: "Will, Wiles, Wits", a4: "A4", npc: "Stranger",
  sheet: "Whole pages", "two-up": "Two to a page", pdf: "PDF", png: "PNG", svg: "SVG", typst: "Typst source", json: "JSON", toml: "TOML", uvtt: "Universal VTT", html: "HTML, to play from",
}));

const [orderForm, bookForm] = [find("#order", HTMLFormElement), find("#book", HTMLFormElement)];
/** @type {Catalog | undefined} */
let catalog;

/** @param {string} id */
const named = (id) => LABELS.get(id) ?? inWords(id);
/** @param {string[]} ids @returns {[string, string][]} */
const choices = (ids) => ids.map((id) => [id, named(id)]);
/** @param {string} label @param {HTMLElement} control @param {string} className */
const labelled = (label, control, className = "") => make("label", { className }, label, control);
/** @param {string} name */
const kindOf = (name) => catalog?.kinds.find(({ kind }) => kind === name);

/** @param {Kind} kind */
const takesAParty = ({ options }) => options.some(({ flag }) => flag === "story");

/** @param {Offer} offer @param {Option[]} options */
function field({ flag, takes, range, choices: ids, usual }, options) {
  const values = options.filter(([name]) => name === flag).map(([, value]) => value);
  const value = values[0] ?? usual;
  switch (takes) {
    case "nothing":
      return tick(flag, "", values.length > 0, named(flag));
    case "several":
      return make("fieldset", {}, make("legend", {}, named(flag)), ...[...new Set([...ids, ...values])].map((id) => tick(flag, id, values.includes(id), inWords(id))));
    case "number":
      return labelled(named(flag), make("input", { name: flag, type: "number", min: String(range?.[0]), max: String(range?.[1]), value }));
    case "one":
      return labelled(named(flag), select(flag, usual ? choices(ids) : [["", "Any"], ...ids.map((id) => /** @type {[string, string]} */ ([id, inWords(id)]))], value), ["story", "village"].includes(flag) ? "wide" : "");
    default:
      return labelled(named(flag), make("input", { name: flag, value, maxLength: 202, spellcheck: false }), "wide");
  }
}

/** What the form shows. Work that was opened from a file has no batch of its own. @returns {Batch} */
function shownBatch() {
  const { batch, entries } = session.work;
  const kind = entries[0]?.item.kind ?? "";
  return batch ?? { order: { kind: kindOf(kind)?.isMade ? kind : "oneshot", options: [] }, count: 1 };
}

/** @param {Settings} settings @param {Catalog} offered */
function bookFields(settings, offered) {
  const text = (/** @type {string} */ name) => String(settings[name] ?? "");
  return [
    labelled("Title", make("input", { name: "title", value: text("title") })),
    labelled("Author", make("input", { name: "author", value: text("author") })),
    labelled("Introduction, in Markdown", make("textarea", { name: "intro", rows: 3, value: text("intro") }), "wide"),
    tick("press", "on", Boolean(settings.press), "For a print shop"),
    tick("map", "on", Boolean(settings.map), "The map alone"),
    ...(settings.layout === "booklet" ? [labelled("The printer flips on the", select("flip", [["", "Short edge"], ["long", "Long edge"]], text("flip")), "wide")] : []),
    labelled("Format", select("format", choices(offered.formats), text("format") || "pdf")),
    labelled("Resolution", make("input", { name: "dpi", type: "number", min: "10", max: "1200", value: text("dpi") })),
    tick("split", "on", Boolean(settings.split), "A file for each"),
    tick("tabletop", "on", Boolean(settings.tabletop), "A tabletop’s picture, as PNG"),
  ];
}

export function showForm() {
  const [{ order, count }, { settings }] = [shownBatch(), session.work];
  const kind = kindOf(order.kind);
  if (!catalog || !kind) return;
  const focused = document.activeElement?.closest("#order, #book") && /** @type {HTMLInputElement} */ (document.activeElement);
  const isInView = (/** @type {Offer} */ { flag }) => IN_VIEW.includes(flag) && !(flag === "background" && kind.options.some((other) => other.flag === "size"));
  const inView = kind.options.filter(isInView).sort((one, other) => IN_VIEW.indexOf(one.flag) - IN_VIEW.indexOf(other.flag));
  const kinds = catalog.kinds.filter(({ isMade }) => isMade).map((each) => each.kind).sort((one, other) => [...LABELS.keys()].indexOf(one) - [...LABELS.keys()].indexOf(other));
  const ownParty = takesAParty(kind) ? session.belongings.characters : [];
  part("#common").replaceChildren(
    labelled("Make", select("kind", choices(kinds), kind.kind), "wide"),
    ...inView.map((offer) => field(offer, order.options)),
    ...ownParty.map(({ name }) => tick("party", name, order.options.some(([flag, file]) => flag === "party" && file === name), `Bring ${name}`)),
    labelled("Paper", select("paper", choices(["a4", "letter"]), String(settings.paper))),
    labelled("Layout", select("layout", choices(kind.layouts), String(settings.layout ?? "sheet"))),
  );
  const byShape = ["number", "one", "text", "nothing", "several"];
  part("#further").replaceChildren(
    labelled("How many", make("input", { name: "count", type: "number", min: "1", value: String(count ?? 1), disabled: count === null })),
    ...kind.options.filter((offer) => !isInView(offer)).sort((one, other) => byShape.indexOf(one.takes) - byShape.indexOf(other.takes)).map((offer) => field(offer, order.options)),
    ...(kind.hasAll ? [tick("all", "", count === null, "Every one that there is")] : []),
  );
  part("#book-fields").replaceChildren(...bookFields(settings, catalog));
  part("#browse").hidden = kind.options.every(({ flag }) => flag !== "story");
  if (focused) {
    const again = [...orderForm.elements, ...bookForm.elements].find((each) => each.getAttribute("name") === focused.name && (focused.type !== "checkbox" || each.getAttribute("value") === focused.value));
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }
}

/** The batch with other options, and with the packs that are loaded. @param {Kind} kind @param {Option[]} options @param {number | null} count @returns {Batch} */
function batchOf(kind, options, count) {
  const takes = (/** @type {Option} */ [flag, value]) =>
    kind.options.some((offer) => offer.flag === flag && (offer.takes === "nothing" || (value !== "" && value !== offer.usual))) || (flag === "party" && takesAParty(kind));
  const needs = (catalog?.packs ?? []).map((stamp) => /** @type {Option} */ (["needs", stamp]));
  return { order: { kind: kind.kind, options: [...options.filter(takes), ...needs] }, count };
}

/** Makes what the form says, less some options and with others. @param {string[]} dropped @param {Option[]} added */
export function remake(dropped = [], added = [], settings = session.work.settings) {
  const { order, count } = shownBatch();
  const kind = kindOf(order.kind);
  const isUnpinned = dropped.includes("seed") || catalog === undefined;
  if (!kind) return isUnpinned ? makeBatch({ order: { kind: order.kind, options: added }, count }) : undefined;
  return makeBatch(batchOf(kind, [...order.options.filter(([flag]) => !dropped.includes(flag)), ...added], count), settings);
}

/** @param {FormData} fields @param {string} changed */
function readOrder(fields, changed) {
  const kind = kindOf(String(fields.get("kind")));
  if (!kind) return;
  const isStale = (/** @type {string} */ flag) =>
    (flag === "story" && CHOOSE_THE_STORY.includes(changed)) || (changed === "story" && CHOOSE_THE_STORY.includes(flag)) ||
    (changed === "kind" && ["subject", "name", "background", "hirelings"].includes(flag)) || (changed === "all" && flag === "subject") ||
    // A kind's usual number of hirelings is none of the other game's business.
    (changed === "game" && ["hirelings", "witchcraft", "background", "scars", "no-swap", "forecast", "party"].includes(flag)) || (flag === "size" && fields.has("party") && kind.kind !== "dungeon") ||
    (flag === "village" && CHOOSE_THE_STORY.includes(changed)) || (flag === "night" && changed === "nights") || (flag === "rooms" && changed === "kind" && kind.kind === "campaign");
  const options = [...fields].map(([flag, value]) => /** @type {Option} */ ([flag, String(value)])).filter(([flag]) => !isStale(flag));
  const count = changed === "kind" ? 1 : fields.has("all") ? null : Number(fields.get("count") ?? 1);
  const { settings } = session.work;
  makeBatch(batchOf(kind, options, count), changed === "kind" ? { paper: settings.paper ?? "a4" } : settings);
}

/** @param {string} name @param {string | number | boolean} value */
function setTo(name, value) {
  const settings = { ...session.work.settings, [name]: value };
  if (name === "layout") [settings.flip, settings.press, settings.map] = ["", false, false];
  if (value === true && ["press", "map"].includes(name)) settings.layout = "sheet";
  const kept = Object.fromEntries(Object.entries(settings).filter(([, each]) => each));
  // A zine holds six rooms, and whoever asks for one wants it to fit.
  if (value === "zine" && session.work.batch && session.work.entries[0]?.item.rooms?.length > 6) remake(["rooms"], [["rooms", "6"]], kept);
  else settle(kept);
}

orderForm.onsubmit = (event) => event.preventDefault();
orderForm.onchange = ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (["paper", "layout"].includes(name)) setTo(name, value);
  else if (orderForm.reportValidity()) readOrder(new FormData(orderForm), name);
};
bookForm.onchange = ({ target }) => {
  const { name, value, type, checked } = /** @type {HTMLInputElement} */ (target);
  setTo(name, type === "checkbox" ? checked : type === "number" ? Number(value) : value.trim());
};

/** Asks again what there is, as after a pack has come or gone. @returns {Promise<Catalog>} */
export async function loadCatalog() {
  const loaded = await ask({ ask: "catalog", packs: session.belongings.packs });
  catalog = loaded;
  showForm();
  return loaded;
}

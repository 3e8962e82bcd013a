// The real pages, with a button over each part that can be changed.
/** @import { Entry, Page, Settings, Watch, Work } from "./types.js" */
import { documentOf } from "./bytes.js";
import { make, part } from "./dom.js";
import { edit } from "./editor.js";
import { ask, foresee } from "./engine.js";
import { lettering, paintThoseInView } from "./letters.js";
import { job, tell, warn } from "./notices.js";
import { foreseeReroll } from "./session.js";

/** These share their pages with their neighbours. */
const FINDS = ["spellbook", "relic", "monster"];
const SHAPE_THE_PAGES = ["paper", "layout", "flip", "map", "press", "title", "author", "intro"];

const SETTING = "Setting the pages";
const LONGEST_WAIT_MS = 600;

/** @typedef {(watch: Watch) => Promise<void>} Setting */

const desk = part("#pages");
/** How to set each leaf that is not up to date. @type {Map<Element, Setting>} */
const waiting = new Map();
/** What each loose leaf begins when one of its parts is pointed at. @type {WeakMap<Element, (id: string | undefined) => void>} */
const aheadOf = new WeakMap();
let [isSetting, edition] = [false, 0];

/** @param {Page} page @param {string} description @param {Entry | undefined} entry @param {number} index */
async function pictured(page, description, entry, index) {
  const { svg, size: [width = 1, height = 1], regions } = page;
  const picture = make("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), alt: description, width, height });
  await picture.decode();
  const buttons = regions.flatMap(({ part: id, area }) => {
    const found = entry?.about.parts.find((each) => each.id === id);
    if (!found) return [];
    const over = make("button", { type: "button", title: found.label, ariaLabel: `Change: ${found.label}`, onclick: () => edit(index, id) });
    ["left", "top", "width", "height"].forEach((side, place) => over.style.setProperty(side, `${(100 * (area[place] ?? 0)) / (place % 2 ? height : width)}%`));
    over.dataset.part = id;
    return [over];
  });
  return make("div", { className: "page" }, picture, lettering(page), ...buttons);
}

/** Lets the browser show one page before the engine is busy with the next. A hidden tab paints nothing, so it is not kept waiting. */
const painted = () => new Promise((resolve) => (requestAnimationFrame(() => setTimeout(resolve)), setTimeout(resolve, 100)));

/** Waits for the next page to be painted, though not for long, so that other work does not hold it up. */
export const afterThePage = () => new Promise((resolve) => (desk.addEventListener("painted", resolve, { once: true }), setTimeout(resolve, LONGEST_WAIT_MS)));

/** @param {Element} leaf */
const release = (leaf) => leaf.querySelectorAll("img").forEach((picture) => URL.revokeObjectURL(picture.src));

/** @param {Element} leaf @param {HTMLElement[]} pages */
function fill(leaf, pages) {
  const focused = leaf.contains(document.activeElement) && document.activeElement instanceof HTMLElement ? document.activeElement.dataset.part : null;
  release(leaf);
  leaf.replaceChildren(...pages);
  leaf.classList.remove("stale");
  paintThoseInView();
  [...leaf.querySelectorAll("button")].find((over) => over.dataset.part === focused)?.focus({ preventScroll: true });
}

/** How far a leaf is from the middle of the window, in windows. The one that was pointed at is nearest. @param {Element} leaf */
function distance(leaf) {
  const { top, bottom } = leaf.getBoundingClientRect();
  return leaf.contains(document.activeElement) ? -1 : Math.max(0, top - innerHeight / 2, innerHeight / 2 - bottom) / innerHeight;
}

/** Sets the leaves in or near the window, nearest first. */
async function setThoseInView() {
  const nearest = () => [...waiting.keys()].filter((leaf) => distance(leaf) < 1.5).sort((one, other) => distance(one) - distance(other))[0];
  if (isSetting) return;
  isSetting = true;
  for (let leaf = nearest(); leaf; leaf = nearest()) {
    const set = /** @type {Setting} */ (waiting.get(leaf));
    waiting.delete(leaf);
    await job(SETTING, set);
  }
  isSetting = false;
}

addEventListener("scroll", setThoseInView, { passive: true });
addEventListener("resize", setThoseInView);
// It hears of a click before the part does, so that the engine is at work while the editor opens.
desk.addEventListener("click", ({ target }) => target instanceof HTMLElement && aheadOf.get(target.closest(".leaf") ?? desk)?.(target.dataset.part), true);

/** @param {Settings} settings @returns {Settings} */
export const forPages = (settings) => Object.fromEntries(Object.entries(settings).filter(([name]) => SHAPE_THE_PAGES.includes(name)));

/**
 * @param {Element} leaf
 * @param {Record<string, unknown>} question
 * @param {(page: Page, number: number) => Promise<HTMLElement>} picture
 * @returns {Setting}
 */
function setting(leaf, question, picture) {
  const own = edition;
  return async (watch) => {
    /** @type {{ pages: Page[], count: number, advice: string | null, warnings: import("./types.js").Fault[] }} */
    const { pages, count, advice, warnings } = await ask({ ask: "preview", ...question }, watch);
    const pictures = await Promise.all(pages.map(picture));
    if (own !== edition) return pictures.forEach(release);
    fill(leaf, pictures);
    warn(warnings);
    if (advice) tell(advice);
    if (count > pages.length) tell(`These are the first ${pages.length} of ${count} pages. The PDF has them all.`);
    await painted();
    setTimeout(() => desk.dispatchEvent(new Event("painted")));
  };
}

/**
 * While a part's choices are being read, makes its one reroll and sets the page that would show it.
 * @param {Entry} entry
 * @param {string | undefined} id
 * @param {Record<string, unknown>} page Its settings and its leaf
 */
async function setAhead({ about }, id, page) {
  const [only, ...others] = about.parts.find((each) => each.id === id)?.rerolls ?? [];
  const item = only && others.length === 0 && about.order && !about.isEdited && (await foreseeReroll(about.order, only, { thenPreview: page }));
  if (item) foresee({ ask: "preview", document: documentOf([item]), ...page });
}

/** @param {number} count @param {string} className */
function leaves(count, className) {
  for (const [place, leaf] of [...desk.children].entries()) {
    if (place >= count || !leaf.classList.contains(className)) {
      release(leaf);
      leaf.remove();
    }
  }
  while (desk.children.length < count) desk.append(make("div", { className: `leaf ${className}` }));
  for (const leaf of desk.children) leaf.classList.add("stale");
  return [...desk.children];
}

/** @param {Work} work */
export function showPages({ entries, settings: all }) {
  const settings = forPages(all);
  edition += 1;
  waiting.clear();
  const isOnLooseSheets = Object.entries(settings).every(([name, value]) => name === "paper" || !value || value === "sheet");
  if (isOnLooseSheets && entries.every(({ item }) => !FINDS.includes(item.kind))) {
    const sections = entries.flatMap((entry, index) => entry.about.leaves.map((_, section) => ({ entry, index, section })));
    const shown = leaves(sections.length, "loose");
    for (const [place, { entry, index, section }] of sections.entries()) {
      const leaf = /** @type {HTMLElement} */ (shown[place]);
      const own = { settings, leaf: [section, place] };
      aheadOf.set(leaf, (id) => setAhead(entry, id, own));
      const picture = (/** @type {Page} */ page) => pictured(page, `${entry.item.name}, section ${section + 1}. Play has its text.`, entry, index);
      waiting.set(leaf, (watch) => setting(leaf, { document: documentOf([entry.item]), ...own }, picture)(watch));
    }
    setThoseInView();
  } else {
    const leaf = /** @type {Element} */ (leaves(1, "whole")[0]);
    const only = entries.length === 1 ? entries[0] : undefined;
    const question = { document: documentOf(entries.map(({ item }) => item)), settings };
    job(SETTING, setting(leaf, question, (page, number) => pictured(page, `Page ${number + 1}. Play has its text.`, only, 0)));
  }
}

// The real pages, with a button over each part that can be changed.
/** @import { Entry, Fault, Item, Page, Settings, Watch, Work } from "./types.js" */
import { documentOf } from "./bytes.js";
import { make, part } from "./dom.js";
import { ask, foresee, stopForeseeing } from "./engine.js";
import { lettering, paintThoseInView } from "./letters.js";
import { job, tell, warn } from "./notices.js";

/** These share their pages with their neighbours. */
const FINDS = ["spellbook", "relic", "monster"];
const SHAPE_THE_PAGES = ["paper", "layout", "flip", "map", "press", "title", "author", "intro"];

const SETTING = "Setting the pages";
const LONGEST_WAIT_MS = 600;
/** All of a kit. */
const MOST_SET_AHEAD = 16;

/** @typedef {{ ask: string } & Record<string, unknown>} Question */
/** @typedef {{ leaf: Element, entry: Entry, index: number, section: number, question: (item: Item) => Question }} Loose One section of an entry, on a leaf of its own. */

const desk = part("#pages");
/** @type {Loose[]} */
let loose = [];
/** Those that are not up to date. @type {Set<Loose>} */
let waiting = new Set();
let [isSetting, edition] = [false, 0];

/** @param {Page} page @param {string} description @param {Entry | undefined} entry @param {number} index */
async function pictured(page, description, entry, index) {
  const { svg, size: [width = 1, height = 1], regions } = page;
  const picture = make("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), alt: description, width, height });
  await picture.decode();
  const buttons = regions.flatMap(({ part: id, area }) => {
    const found = entry?.about.parts.find((each) => each.id === id);
    if (!found) return [];
    const over = make("button", { type: "button", title: found.label, ariaLabel: `Change: ${found.label}` });
    ["left", "top", "width", "height"].forEach((side, place) => over.style.setProperty(side, `${(100 * (area[place] ?? 0)) / (place % 2 ? height : width)}%`));
    Object.assign(over.dataset, { part: id, entry: index });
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

/** @param {Iterable<Loose>} some */
const nearestFirst = (some) => [...some].sort((one, other) => distance(one.leaf) - distance(other.leaf));

/** How to ask for the page of this entry that would be set first, if it is on loose leaves. @param {number} index */
export const firstQuestion = (index) => nearestFirst(loose.filter((each) => each.index === index))[0]?.question;

/** While the pages in view are being read, the engine sets the rest, for scrolling and for the PDF. @param {Watch} watch */
async function setAhead(watch) {
  for (const { entry, question } of nearestFirst(waiting).slice(0, MOST_SET_AHEAD)) await ask(question(entry.item), watch);
}

/** Sets the leaves in or near the window, nearest first. */
async function setThoseInView() {
  const nearest = () => nearestFirst([...waiting].filter(({ leaf }) => distance(leaf) < 1.5))[0];
  if (isSetting) return;
  isSetting = true;
  for (let next = nearest(); next; next = nearest()) {
    const { leaf, entry, index, section, question } = next;
    const description = `${entry.item.name}, section ${section + 1}. Play has its text.`;
    waiting.delete(next);
    await job(SETTING, setting(leaf, question(entry.item), (page) => pictured(page, description, entry, index)));
    // An open editor has a better guess at what is wanted.
    if (!part("#editor").hasAttribute("open")) foresee(setAhead);
  }
  isSetting = false;
}

addEventListener("scroll", setThoseInView, { passive: true });
addEventListener("resize", setThoseInView);

/** @param {Settings} settings @returns {Settings} */
export const forPages = (settings) => Object.fromEntries(Object.entries(settings).filter(([name]) => SHAPE_THE_PAGES.includes(name)));

/**
 * @param {Element} leaf
 * @param {Question} question
 * @param {(page: Page, number: number) => Promise<HTMLElement>} picture
 * @returns {(watch: Watch) => Promise<void>}
 */
function setting(leaf, question, picture) {
  const own = edition;
  return async (watch) => {
    /** @type {{ pages: Page[], count: number, advice: string | null, warnings: Fault[] }} */
    const { pages, count, advice, warnings } = await ask(question, watch);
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
  stopForeseeing();
  [loose, waiting] = [[], new Set()];
  const isOnLooseSheets = Object.entries(settings).every(([name, value]) => name === "paper" || !value || value === "sheet");
  if (isOnLooseSheets && entries.every(({ item }) => !FINDS.includes(item.kind))) {
    const sections = entries.flatMap((entry, index) => entry.about.leaves.map((_, section) => ({ entry, index, section })));
    const shown = leaves(sections.length, "loose");
    loose = sections.map((each, place) => ({
      ...each,
      leaf: /** @type {Element} */ (shown[place]),
      question: (item) => ({ ask: "preview", document: documentOf([item]), settings, leaf: [each.section, place] }),
    }));
    waiting = new Set(loose);
    setThoseInView();
  } else {
    const leaf = /** @type {Element} */ (leaves(1, "whole")[0]);
    const only = entries.length === 1 ? entries[0] : undefined;
    const question = { ask: "preview", document: documentOf(entries.map(({ item }) => item)), settings };
    job(SETTING, setting(leaf, question, (page, number) => pictured(page, `Page ${number + 1}. Play has its text.`, only, 0)));
  }
}

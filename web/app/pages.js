// The real pages, with a button over each part that can be changed.
/** @import { Entry, Page, Settings, Watch, Work } from "./types.js" */
import { documentOf } from "./bytes.js";
import { make, part } from "./dom.js";
import { edit } from "./editor.js";
import { ask } from "./engine.js";
import { lettering, paintThoseInView } from "./letters.js";
import { job, tell, warn } from "./notices.js";

/** These share their pages with their neighbours. */
const FINDS = ["spellbook", "relic", "monster"];
const SHAPE_THE_PAGES = ["paper", "layout", "flip", "map", "press", "title", "author", "intro"];

const desk = part("#pages");
/** How to set each leaf that is not up to date. @type {Map<Element, () => Promise<void>>} */
const waiting = new Map();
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
    const set = waiting.get(leaf);
    waiting.delete(leaf);
    await set?.();
  }
  isSetting = false;
}

addEventListener("scroll", setThoseInView, { passive: true });
addEventListener("resize", setThoseInView);

/** @param {Settings} settings @returns {Settings} */
export const forPages = (settings) => Object.fromEntries(Object.entries(settings).filter(([name]) => SHAPE_THE_PAGES.includes(name)));

/**
 * @param {Element} leaf
 * @param {Record<string, unknown>} question
 * @param {(page: Page, number: number) => Promise<HTMLElement>} picture
 */
function setting(leaf, question, picture) {
  const own = edition;
  return () =>
    job("Setting the pages", async (/** @type {Watch} */ watch) => {
      /** @type {{ pages: Page[], count: number, advice: string | null, warnings: import("./types.js").Fault[] }} */
      const { pages, count, advice, warnings } = await ask({ ask: "preview", ...question }, watch);
      const pictures = await Promise.all(pages.map(picture));
      if (own !== edition) return pictures.forEach(release);
      fill(leaf, pictures);
      warn(warnings);
      if (advice) tell(advice);
      if (count > pages.length) tell(`These are the first ${pages.length} of ${count} pages. The PDF has them all.`);
    });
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
      const leaf = /** @type {Element} */ (shown[place]);
      const question = () => ({ document: documentOf([entry.item]), settings, leaf: [section, place] });
      const picture = (/** @type {Page} */ page) => pictured(page, `${entry.item.name}, section ${section + 1}. Play has its text.`, entry, index);
      waiting.set(leaf, () => setting(leaf, question(), picture)());
    }
    setThoseInView();
  } else {
    const leaf = /** @type {Element} */ (leaves(1, "whole")[0]);
    const only = entries.length === 1 ? entries[0] : undefined;
    setting(leaf, { document: documentOf(entries.map(({ item }) => item)), settings }, (page, number) => pictured(page, `Page ${number + 1}. Play has its text.`, only, 0))();
  }
}

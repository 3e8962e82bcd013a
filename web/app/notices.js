// Messages, and the progress of long jobs.
/** @import { Fault, Watch } from "./types.js" */
import { button, find, make, part } from "./dom.js";
import { Refusal } from "./engine.js";

/** A job that ends sooner than this shows no bar. */
const QUICK_MS = 300;
const MOST_SHOWN = 8;

const board = part("#notices");

/** @param {string} kind @param {Node[]} lines */
function post(kind, lines) {
  const body = make("div", {}, ...lines);
  if ([...board.children].some((other) => other.firstChild?.textContent === body.textContent)) return;
  const notice = make("div", { className: `notice ${kind}` }, body, button("Close", () => notice.remove()));
  if (kind === "fault") notice.role = "alert";
  board.append(notice);
}

/** @param {(string | Node)[]} lines */
export const tell = (...lines) => post("news", lines.map((line) => (typeof line === "string" ? make("p", {}, line) : line)));

/** @param {Fault} fault */
const worded = ({ text, place }) =>
  place ? make("pre", { tabIndex: 0 }, text) : make("p", {}, text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : "."));

/** @param {Fault[]} warnings */
export function warn(warnings) {
  if (warnings.length > 0) post("warning", warnings.slice(0, MOST_SHOWN).map(worded));
}

/** @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  post("fault", (error instanceof Refusal ? error : new Refusal(String(error))).faults.slice(0, MOST_SHOWN).map(worded));
}

export const clearNotices = () => board.replaceChildren();

/** @type {Set<AbortController>} */
const running = new Set();
part("#cancel").onclick = () => running.forEach((job) => job.abort());

/**
 * Does some work that can be cancelled, and reports its failure.
 * @param {string} name
 * @param {(watch: Watch) => Promise<void>} work
 * @param {AbortController} controller
 */
export async function job(name, work, controller = new AbortController()) {
  const bar = find("#job-progress", HTMLProgressElement);
  const timer = setTimeout(() => {
    part("#job-name").textContent = name;
    part("#job").hidden = false;
  }, QUICK_MS);
  bar.removeAttribute("value");
  running.add(controller);
  document.body.ariaBusy = "true";
  await work({ signal: controller.signal, progress: (done, count) => (bar.value = done / count) }).catch(report);
  clearTimeout(timer);
  running.delete(controller);
  if (running.size === 0) [part("#job").hidden, document.body.ariaBusy] = [true, null];
}

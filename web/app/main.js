// Starts the app, and wires up its buttons.
/** @import { HeldFile, Settings, Watch } from "./types.js" */
import { leftBehind } from "./address.js";
import { documentOf, download, textOf } from "./bytes.js";
import { find, make, onSubmit, part } from "./dom.js";
import { listParts } from "./editor.js";
import { ask, isStatic } from "./engine.js";
import { showBelongings } from "./files.js";
import { remake, showForm } from "./form.js";
import { clearNotices, job, report, tell, warn } from "./notices.js";
import { afterThePage, forPages, showPages } from "./pages.js";
import { followAddress, make as makeBatch, packsFor, redo, resume, session, undo } from "./session.js";
import { browse } from "./stories.js";

/** Browsers refuse a flood of downloads. */
const MOST_FILES = 40;
const HAVE_PAGES = ["pdf", "png", "svg", "typst"];

/** @param {Settings} settings @param {Watch} watch @returns {Promise<HeldFile[]>} */
async function exported(settings, watch) {
  const { entries } = session.work;
  const question = { ask: "export", document: documentOf(entries.map(({ item }) => item)), settings, packs: packsFor(entries[0]?.about.order) };
  const { files, warnings } = await ask(question, watch);
  warn(warnings);
  return files;
}

/** @param {Settings} settings */
const save = (settings) =>
  job("Making the file", async (watch) => {
    const files = await exported(settings, watch);
    if (files.length > MOST_FILES) return tell(`That would be ${files.length} files, and the app saves at most ${MOST_FILES} at once.`);
    for (const [index, file] of files.entries()) setTimeout(download, 150 * index, file);
  });

/** The settings that mean something in the chosen format. */
function forTheFormat() {
  const { settings } = session.work;
  const { format = "pdf", split = false, tabletop = false, dpi } = settings;
  /** @type {Settings} */
  const own = tabletop ? { format: "png", tabletop } : { ...(HAVE_PAGES.includes(String(format)) ? forPages(settings) : {}), format };
  return { ...own, split, ...(dpi && ["png", "uvtt"].includes(String(own.format)) ? { dpi } : {}) };
}

const play = () =>
  job("Laying the table", async (watch) => {
    const [file] = await exported({ format: "html" }, watch);
    if (!file) return;
    // This page runs no script that is written into it, so the view is given the same one as a file.
    find("#playing iframe", HTMLIFrameElement).srcdoc = textOf(file).replace(/<script type="module">.*<\/script>/s, '<script type="module" src="play.js"></script><link rel="stylesheet" href="fonts.css">');
    part("#save-html").onclick = () => download(file);
    find("#playing", HTMLDialogElement).showModal();
  });

async function share() {
  clearNotices();
  if (!session.work.batch) return tell("No link can make this. Save it as a document, and send that.");
  const isCopied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  const link = make("label", {}, "The link", make("input", { value: location.href, readOnly: true }));
  const command = session.work.entries[0]?.about.command;
  const local = isStatic ? [] : ["It opens only on this machine, while Barrow is running." + (command ? ` Any Barrow can make the same from this recipe: ${command}` : "")];
  const lacking = leftBehind(session.work);
  const promise = lacking.length > 0 ? "This link holds the recipe, but not all that you see." : "This link makes the same pages again.";
  tell(`${isCopied ? "Copied. " : ""}${promise}`, ...lacking, link, ...local);
}

let shown = "";
session.changed = () => {
  const { entries, settings } = session.work;
  find("#undo", HTMLButtonElement).disabled = session.past.length === 0;
  find("#redo", HTMLButtonElement).disabled = session.future.length === 0;
  const now = JSON.stringify([entries, forPages(settings)]);
  const isNew = entries.length > 0 && now !== shown;
  // The choices can wait for the page, unless someone may be about to type in them.
  const canWait = isNew && !document.activeElement?.closest("aside");
  if (!canWait) setTimeout(showForm);
  if (!isNew) return;
  shown = now;
  document.title = `${entries[0]?.item.name} · Barrow`;
  showPages(session.work);
  afterThePage().then(() => {
    if (canWait) showForm();
    listParts(session.work.entries);
  });
};

part("#new").onclick = () => remake(["seed", "story", "subject"]);
part("#pdf").onclick = () => save(forPages(session.work.settings));
part("#save").onclick = () => save({ format: "toml" });
part("#play").onclick = play;
part("#share").onclick = share;
part("#undo").onclick = undo;
part("#redo").onclick = redo;
part("#browse").onclick = browse;
onSubmit("#book", () => save(forTheFormat()));
onSubmit("#paste", (fields) =>
  ask({ ask: "read", line: fields.get("line"), packs: session.belongings.packs }).then((order) => makeBatch({ order, count: 1 }, { paper: session.work.settings.paper ?? "a4" }), report));
document.querySelectorAll("[data-closes]").forEach((closer) => closer.addEventListener("click", () => closer.closest("dialog")?.close()));
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, dialog");
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !isTyping) (event.shiftKey ? redo : undo)();
});

find("#choices", HTMLDetailsElement).open = !matchMedia("(max-width: 48rem)").matches;
await resume();
await followAddress();
await afterThePage();
await showBelongings().catch(report);
// It fetches the rest of the fonts, and so waits until the first pages are up.
if (isStatic) setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 2000);

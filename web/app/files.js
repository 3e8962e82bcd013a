// Files that are dropped on the page, or opened: documents, characters, tables and packs.
/** @import { Belongings, Fault, HeldFile, Watch } from "./types.js" */
import { textFile, textOf, toBase64 } from "./bytes.js";
import { button, find, make, onSubmit, part } from "./dom.js";
import { ask, Refusal } from "./engine.js";
import { loadCatalog, remake } from "./form.js";
import { clearNotices, job, tell, warn } from "./notices.js";
import { open, session } from "./session.js";
import { keep } from "./store.js";
import { roll, showTables } from "./table.js";

const LARGEST_FILE = 10 << 20;
const READ_IN_A_PACK = /\.(toml|txt|text|md|markdown|csv|tsv|tab)$/i;

/** @typedef {{ path: string, file: File }} Dropped */

/** A pack's other files are only named in a warning, so their bytes stay where they are. @param {string} name @param {File} file @param {boolean} isRead */
async function held(name, file, isRead) {
  if (isRead && file.size > LARGEST_FILE) throw new Refusal(`${name} is over the limit of 10 MB; split it, or use the command line`);
  return { name, bytes: isRead ? toBase64(new Uint8Array(await file.arrayBuffer())) : "" };
}

/** @template {{ name: string }} Named @param {Named[]} list @param {string} name */
const without = (list, name) => list.filter((each) => each.name !== name);

/** @param {Partial<Belongings>} changes */
async function hold(changes) {
  session.belongings = { ...session.belongings, ...changes };
  keep("belongings", session.belongings);
  await showBelongings();
}

export async function showBelongings() {
  const rows = /** @type {const} */ (["packs", "characters", "tables"]).flatMap((shelf) =>
    session.belongings[shelf].map(({ name }) => {
      const remove = button("Remove", () => hold({ [shelf]: without(/** @type {{ name: string }[]} */ (session.belongings[shelf]), name) }));
      remove.ariaLabel = `Remove ${name}`;
      return make("li", {}, name, remove);
    }));
  part("#held").replaceChildren(...rows);
  showTables((await loadCatalog()).tables);
}

/**
 * Shows a mistake at its line, in a copy of the file that can be mended and tried again.
 * @param {Fault[]} faults
 * @param {HeldFile} file
 * @param {(mended: HeldFile) => void} retry
 */
function mend(faults, file, retry) {
  const [dialog, box, line] = [find("#mender", HTMLDialogElement), find("#mender-text", HTMLTextAreaElement), faults[0]?.place?.line ?? 1];
  part("#mender-title").textContent = `${file.name}, line ${line}`;
  part("#mender-fault").textContent = faults.slice(0, 5).map(({ text }) => text).join("\n");
  box.value = textOf(file);
  onSubmit("#mender form", () => (dialog.close(), retry(textFile(file.name, box.value))));
  dialog.showModal();
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).join("\n").length + Number(line > 1);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 4)) / lines.length;
}

/** Takes files in, and offers to mend the one at fault. @param {HeldFile[]} files @param {(files: HeldFile[], watch: Watch) => Promise<void>} take */
function tryTo(files, take) {
  return job("Reading", (watch) =>
    take(files, watch).catch((error) => {
      const place = error instanceof Refusal ? error.faults[0]?.place : null;
      const culprit = files.find(({ name }) => place && `/${place.file}`.replaceAll("\\", "/").endsWith(`/${name}`));
      if (!culprit) throw error;
      mend(error.faults, culprit, (mended) => tryTo(files.map((file) => (file === culprit ? mended : file)), take));
    }));
}

/** @param {string} name @param {HeldFile[]} files */
const takePack = (name, files) =>
  tryTo(files, async (mended, watch) => {
    const packs = [...without(session.belongings.packs, name), { name, files: mended }];
    const { report, warnings } = await ask({ ask: "check-packs", packs }, watch);
    await hold({ packs });
    tell(`The pack ${name} is loaded, and whatever you make next draws on it.`, make("pre", { tabIndex: 0 }, report.slice(0, 12).join("\n")));
    warn(warnings);
  });

/** @param {HeldFile[]} files */
const takeDocuments = (files) =>
  tryTo(files, async (mended, watch) => {
    const opened = await Promise.all(mended.map((file) => ask({ ask: "open", file }, watch)));
    open(opened.flatMap(({ items, about }) => items.map((/** @type {any} */ item, /** @type {number} */ index) => ({ item, about: about[index] }))));
    warn(opened.flatMap(({ warnings }) => warnings));
    const characters = mended.filter((_, index) => opened[index].isAParty);
    if (characters.length === 0) return;
    await hold({ characters: [...characters.reduce((list, { name }) => without(list, name), session.belongings.characters), ...characters] });
    const game = opened[0].items[0].game ?? "cairn";
    tell(button("Make a night for these characters", () => {
      session.work = { ...session.work, batch: { order: { kind: "oneshot", options: [["game", game]] }, count: 1 } };
      remake([], characters.map(({ name }) => ["party", name]));
    }));
  });

/** @param {HeldFile} file */
const takeTable = (file) =>
  tryTo([file], async ([mended = file], watch) => {
    // A file of several tables is refused for want of a name, which is no fault of the file's.
    const tried = ask({ ask: "roll", file: mended, what: "", game: "cairn", count: 1, unique: false, odds: true }, watch);
    await tried.catch((error) => (error instanceof Refusal && error.message.includes("holds several tables") ? null : Promise.reject(error)));
    await hold({ tables: [...without(session.belongings.tables, file.name), mended] });
    roll(file.name);
  });

/** @param {HeldFile} file */
const isADocument = (file) => /\.(json|pdf|png|svg)$/i.test(file.name) || (/\.toml$/i.test(file.name) && /\[\[items\]\]|^items\b/m.test(textOf(file).replaceAll("\0", "")));

/** @param {Dropped[]} dropped */
async function takeIn(dropped) {
  clearNotices();
  const folders = Map.groupBy(dropped, ({ path }) => (path.includes("/") ? path.split("/")[0] ?? "" : ""));
  for (const [folder, files] of folders) {
    const isAPack = folder !== "" || files.some(({ path }) => path.toLowerCase() === "pack.toml");
    const all = await Promise.all(files.map(({ path, file }) => held(path.slice(folder.length).replace(/^\//, ""), file, !isAPack || READ_IN_A_PACK.test(path))));
    if (isAPack) await takePack(folder || "pack", all);
    else if (all.some(isADocument)) await takeDocuments(all.filter(isADocument));
    for (const file of isAPack ? [] : all.filter((each) => !isADocument(each))) await takeTable(file);
  }
}

/** @param {FileSystemEntry} entry @returns {Promise<Dropped[]>} */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)) }];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Dropped[]} */
  const found = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return found;
    found.push(...(await Promise.all(more.map(filesIn))).flat());
  }
}

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
  if (items.length === 0) return;
  event.preventDefault();
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesIn(entry) : file ? [{ path: file.name, file }] : [];
  });
  job("Reading", async () => takeIn((await Promise.all(found)).flat()));
});

for (const picker of ["#open-files", "#open-pack"].map((selector) => find(selector, HTMLInputElement))) {
  picker.onchange = () => {
    const picked = [...(picker.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    job("Reading", () => takeIn(picked)).then(() => (picker.value = ""));
  };
}

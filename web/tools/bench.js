// Times the static site in Chromium beside the native program. docs/performance.md has the method.
import { readFileSync, statSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { barrow, host, launch, repository, settled } from "./rig.js";

const ROUNDS = 21;
const LINE_MEGABITS = 50;
/** Long enough for the browser to have fallen idle. */
const PAUSE_MS = 1000;
const median = (/** @type {number[]} */ numbers) => Math.round(numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length / 2)] ?? NaN);

/**
 * The milliseconds from a part's reroll until its new page has been painted. An open editor's button is pressed as soon as it
 * has been painted itself. With none open, the reroll has no head start.
 * @param {string} part
 */
async function untilShown(part) {
  const { reroll } = await import(new URL("session.js", location.href).href);
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await painted();
  const [start, old] = [performance.now(), document.querySelector(`[data-part=${part}]`)];
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (document.querySelector(`[data-part=${part}]`) !== old) painted().then(() => resolve(performance.now() - start));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
    const pressed = document.querySelector("#editor[open] #rerolls button");
    if (pressed) pressed.dispatchEvent(new MouseEvent("click"));
    else reroll(0, part);
  });
}

/** The milliseconds that the engine takes to make a kit and its PDF, with no page set beforehand. @param {string} seed */
async function untilExported(seed) {
  const [{ ask }, { documentOf }] = await Promise.all(["engine", "bytes"].map((name) => import(`./${name}.js`)));
  const start = performance.now();
  const { item } = await ask({ ask: "make", order: { kind: "oneshot", options: [["seed", seed]] }, count: 1 });
  await ask({ ask: "export", document: documentOf([item]), settings: {} });
  return performance.now() - start;
}

const [browser, site, distantSite] = await Promise.all([launch(), host(), host({ megabits: LINE_MEGABITS })]);

/** A first visit, and the milliseconds from the start of the engine's download to the first page. @param {string} address @param {number} round */
async function visit(address, round) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, locale: "en-GB", serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(`${address}#make=oneshot&seed=bench/${round}`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector(".page img") && performance.now());
  const asked = await page.evaluate(() => performance.getEntriesByType("resource").find(({ name }) => name.endsWith("engine.bin"))?.startTime ?? 0);
  return { page, wait: Number(await shown.jsonValue()) - asked };
}

/** @type {Record<"first" | "afterLine" | "pointed" | "listed" | "unforeseen" | "pdf" | "unseen" | "native", number[]>} */
const times = { first: [], afterLine: [], pointed: [], listed: [], unforeseen: [], pdf: [], unseen: [], native: [] };
const onTheLine = (statSync(repository("web/dist/engine.bin")).size * 8) / LINE_MEGABITS / 1000;
/** @type {string[]} */
let fetched = [];
for (let round = 1; round <= ROUNDS; round += 1) {
  const distant = await visit(distantSite.address, round);
  times.afterLine.push(distant.wait - onTheLine);
  await distant.page.context().close();

  site.asked.length = 0;
  const { page, wait } = await visit(site.address, round);
  times.first.push(wait);
  fetched = [...new Set(site.asked)].map((line) => line.split("/games/barrow/")[1] || "index.html");
  await settled(page);

  let start = performance.now();
  await Promise.all([page.waitForEvent("download"), page.locator("#pdf").dispatchEvent("click")]);
  times.pdf.push(performance.now() - start);

  await page.locator(".leaf").nth(2).scrollIntoViewIfNeeded();
  await settled(page);
  await page.locator("[data-part=room-5]").click();
  times.pointed.push(await page.evaluate(untilShown, "room-5"));
  await pause(PAUSE_MS);
  await page.getByText("Reroll or rewrite").click();
  await page.locator("#parts").getByRole("button", { name: /^Room 3\b/ }).click();
  times.listed.push(await page.evaluate(untilShown, "room-3"));
  await pause(PAUSE_MS);
  times.unforeseen.push(await page.evaluate(untilShown, "room-4"));
  await pause(PAUSE_MS);
  times.unseen.push(await page.evaluate(untilExported, `unseen/${round}`));
  await page.context().close();

  // The native program has the machine to itself.
  await pause(PAUSE_MS);
  start = performance.now();
  barrow("oneshot", "--seed", `bench/${round}`, "-o", "-");
  times.native.push(performance.now() - start);
}
const megabytes = fetched.reduce((sum, name) => sum + gzipSync(readFileSync(repository(`web/dist/${name}`))).length, 0) / 1e6;
console.log(`Fetched before the first kit: ${megabytes.toFixed(1)} MB, gzipped`);
console.log(`Its first page, after the download on a line of ${LINE_MEGABITS} Mbit/s: ${median(times.afterLine)} ms`);
console.log(`The same from this machine, with the download counted: ${median(times.first)} ms`);
console.log(`A room's reroll on screen: ${median(times.pointed)} ms by pointing, ${median(times.listed)} ms from the list, and ${median(times.unforeseen)} ms with no head start`);
console.log(`A kit's PDF: ${median(times.pdf)} ms, against ${median(times.native)} ms for the native program`);
console.log(`Another kit and its PDF, later in the visit: ${median(times.unseen)} ms`);
site.stop();
distantSite.stop();
await browser.close();

// What a visitor does, and what the tests ask of a page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { inflateSync } from "node:zlib";
import { settled } from "../tools/rig.js";

export * from "../tools/rig.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** A page in a browser that has never seen Barrow. An error in it fails the test. */
export async function visit(test, browser, address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, locale: "en-GB", serviceWorkers: "block", ...options });
  const [page, errors] = [await context.newPage(), []];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error));
  test.after(async () => {
    await context.close();
    if (errors.length > 0) throw errors[0];
  });
  await page.goto(address);
  if (address.startsWith("http")) await settled(page);
  return page;
}

export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: label, exact: true }).click()]);
  return readFileSync(await download.path());
}

/** All the words and numbers of a PDF, unpacked, but for its lengths, offsets and hashes. */
function wordsOf(pdf) {
  const unpacked = (_, stream) => (stream.startsWith("x") ? inflateSync(Buffer.from(stream, "latin1")).toString("latin1") : stream);
  const text = pdf.toString("latin1").replace(/\bstream\n(.*?)\nendstream/gs, unpacked);
  return text.slice(0, text.lastIndexOf("\nxref")).replace(/\/Length \d+|<xmpMM:\w+ID>[^<]*/g, "").split(/\s+/);
}

/** For wasm and a seed that is not fixed: in some kits the last digit of a point on a curve differs from the native one. */
export function assertSamePdf(made, wanted) {
  const [words, wantedWords] = [made, wanted].map(wordsOf);
  assert.ok(words.length > 1000 && words.length === wantedWords.length, `${words.length} words against ${wantedWords.length}`);
  assert.deepEqual(words.filter((word, at) => word !== wantedWords[at] && !(Math.abs(word - wantedWords[at]) < 0.001)).slice(0, 5), []);
}

/** Axe's serious and critical findings. */
export async function findings(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}

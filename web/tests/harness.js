// What a visitor does, and what the tests ask of a page.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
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

/** Axe's serious and critical findings. */
export async function findings(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}

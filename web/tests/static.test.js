// What only the static site promises.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { barrow, downloaded, host, launch, repository, settled, visit } from "./harness.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

test("wasm and native agree on every field, in both editions", async (t) => {
  const site = await host();
  t.after(site.stop);
  const page = await visit(t, browser, site.address);
  // These are the recipes whose digests `cargo test` holds the native program to.
  const lines = (edition) => readFileSync(repository(`tests/edition-${edition}/digests.txt`), "utf8").trim().split("\n");
  const pinned = [1, 2].flatMap(lines).map((line) => line.split(": ")[0].replace(/ --count \d+/, ""));
  assert.ok(pinned.length >= 150);
  for (const command of pinned) {
    const { items } = JSON.parse(barrow(...command.split(" "), "--count", "2", "--format", "json"));
    const made = await page.evaluate(async (line) => {
      const { ask } = await import("./engine.js");
      const order = await ask({ ask: "read", line: line.replace(" --players", "") });
      if (line.includes(" --players")) order.options.push(["players", ""]);
      return Promise.all([0, 1].map(async (index) => (await ask({ ask: "make", order, count: 2, index })).item));
    }, command);
    assert.deepEqual(made, items, command);
  }
});

test("a letter that the first fonts lack is set as the command line sets it", async (t) => {
  const site = await host();
  t.after(site.stop);
  const page = await visit(t, browser, `${site.address}#make=character&seed=a&name=Rook ♜`);
  assert.ok((await downloaded(page, "PDF")).equals(barrow("character", "--seed", "a", "--name", "Rook ♜", "-o", "-")));
});

test("it sends nothing anywhere, and after the first visit needs no host", async (t) => {
  const site = await host();
  t.after(site.stop);
  const page = await visit(t, browser, site.address, { serviceWorkers: "allow" });
  const elsewhere = [];
  page.context().on("request", (request) => /^https?:/.test(request.url()) && !request.url().startsWith(site.address) && elsewhere.push(request.url()));
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.stop();
  const later = await page.context().newPage();
  await later.goto(`${site.address}#make=party&seed=offline`).then(() => settled(later));
  assert.equal(String((await downloaded(later, "PDF")).subarray(0, 5)), "%PDF-");
  assert.deepEqual([elsewhere, site.asked.filter((line) => !/^GET [\w/.]+$/.test(line))], [[], []]);
});

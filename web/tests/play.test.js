// `--format html`, opened as a file.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { barrow, findings, launch, visit } from "./harness.js";

const RECIPE = ["oneshot", "--seed", "moth", "--story", "the-ticking-tomb"];
const folder = mkdtempSync(join(tmpdir(), "barrow-"));
let browser, dungeon;

before(async () => {
  browser = await launch();
  writeFileSync(join(folder, "night.html"), barrow(...RECIPE, "--format", "html", "-o", "-"));
  dungeon = JSON.parse(barrow(...RECIPE, "--format", "json")).items[0].dungeon;
});
after(() => (rmSync(folder, { recursive: true }), browser.close()));

const night = (t, options) => visit(t, browser, pathToFileURL(join(folder, "night.html")).href, { offline: true, ...options });

test("a room on the map, and a reference, lead to that room", async (t) => {
  const page = await night(t, { viewport: { width: 360, height: 740 } });
  await page.locator("[data-room='3'] circle").click({ force: true });
  assert.ok((await page.locator(".room.chosen").innerText()).includes(dungeon.rooms[2].glance));
  const exit = page.locator(".room.chosen .exits a").first();
  const number = await exit.innerText();
  await exit.click();
  assert.equal(await page.locator(":focus").getAttribute("id"), `room-${number}`);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual(await findings(page), []);
});

test("turns burn the torch and bring the timeline on, and ticks outlast a reload", async (t) => {
  const page = await night(t);
  const [{ turn }] = dungeon.timeline;
  await page.locator("#turn").fill(String(turn - 1));
  await page.getByLabel("Turns of light").fill("1");
  await page.getByRole("button", { name: "Next turn" }).click();
  assert.match(await page.locator("#news").innerText(), new RegExp(`^The torch goes out\\. +Turn ${turn}:`));
  await page.locator(".step.due input").check();
  await page.locator(".tracker input").first().fill("0");
  await page.reload();
  assert.deepEqual([await page.locator(".step input:checked").count(), await page.locator(".tracker input").first().inputValue()], [1, "0"]);
});

test("the players' window has a picture of the rooms shown, and nothing else", async (t) => {
  const page = await night(t);
  const [players] = await Promise.all([page.waitForEvent("popup"), page.getByRole("button", { name: "Players’ window" }).click()]);
  await players.getByText("You have seen nothing yet.").waitFor();
  await page.getByLabel("Show players room 4", { exact: true }).check();
  const { width, height } = dungeon.rooms[3].area;
  const squares = await players.locator("img").evaluate(async (picture) => (await picture.decode(), [picture.naturalWidth / 48, picture.naturalHeight / 48]));
  assert.ok(squares[0] >= width && squares[0] <= width + 6 && squares[1] >= height && squares[1] <= height + 6, String(squares));
  const source = (await players.content()).replaceAll(/data:image\/png[^"]*/g, "");
  assert.ok(source.length < 600 && !/svg|script|moth/.test(source), source);
});

// The app, used the same way on both engines.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { assertSamePdf, barrow, downloaded, findings, host, launch, repository, serve, settled, visit } from "./harness.js";

const KIT = "#make=oneshot&seed=moth@2&story=the-ticking-tomb";
const KIT_WORDS = ["oneshot", "--seed", "moth", "--story", "the-ticking-tomb"];
const HOSTILE = '<img src=x onerror="throw 1"> #panic() </script>';

const press = async (page, name) => (await page.getByRole("button", { name, exact: true }).click(), settled(page));
const unfold = (page, name) => page.getByText(name, { exact: true }).click();
const notices = (page) => page.locator("#notices").innerText();
const openFile = async (page, name, text) => (await page.setInputFiles("#open-files", { name, mimeType: "text/plain", buffer: Buffer.from(text) }), settled(page));

/** Scrolls down the pages until a part is on one, and points at it. */
async function pointAt(page, part) {
  const over = page.locator(`.leaf:not(.stale) [data-part=${part}]`).first();
  for (const leaf of await page.locator(".leaf").all()) {
    if (await over.count()) break;
    await leaf.scrollIntoViewIfNeeded();
    await settled(page);
  }
  await over.click({ position: { x: 8, y: 8 } });
}

async function saved(page) {
  await page.locator("#belongings").evaluate((fold) => (fold.open = true));
  return String(await downloaded(page, "Save as a document"));
}

for (const [engine, start] of Object.entries({ server: serve, wasm: host })) {
  describe(engine, () => {
    let browser, site;
    before(async () => ([browser, site] = await Promise.all([launch(), start()])));
    after(() => (site.stop(), browser.close()));

    test("the first screen is a kit, its address is its recipe, and its PDF is the command line's", async (t) => {
      const page = await visit(t, browser, site.address);
      const [, seed] = page.url().match(/#make=oneshot&seed=([a-z-]+@2)$/);
      assert.ok(await page.locator(".page img").first().isVisible());
      const [made, wanted] = [await downloaded(page, "PDF"), barrow("oneshot", "--seed", seed, "-o", "-")];
      if (engine === "server") assert.ok(made.equals(wanted));
      else assertSamePdf(made, wanted);
      assert.equal(await (await visit(t, browser, page.url())).title(), await page.title());
    });

    test("a page on screen looks like the command line's picture of it, and stays sharp at any size", async (t) => {
      const page = await visit(t, browser, `${site.address}#make=character&seed=moth@2`, { deviceScaleFactor: 2 });
      const picture = barrow("character", "--seed", "moth", "--format", "png", "-o", "-").toString("base64");
      const [whole, unlettered] = await page.evaluate(async (png) => {
        const printed = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
        await printed.decode();
        const blurred = (...layers) => {
          const [sharp, pen] = [new OffscreenCanvas(1600, 1120), new OffscreenCanvas(200, 140).getContext("2d")];
          layers.forEach((layer) => Object.assign(sharp.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(layer, 0, 0, 1600, 1120));
          Object.assign(pen, { imageSmoothingQuality: "high" }).drawImage(sharp, 0, 0, 200, 140);
          return pen.getImageData(0, 0, 200, 140).data;
        };
        const [wanted, layers] = [blurred(printed), [...document.querySelectorAll(".page img, .page canvas")]];
        return [layers, layers.slice(0, 1)].map((some) => blurred(...some).reduce((sum, shade, at) => sum + Math.abs(shade - wanted[at]), 0));
      }, picture);
      assert.ok(whole < unlettered / 4, `${whole} against ${unlettered}`);
      await page.setViewportSize({ width: 400, height: 800 });
      await page.waitForFunction(() => [...document.querySelectorAll(".page canvas")].every((canvas) => canvas.width === 2 * canvas.clientWidth && canvas.width < 800));
    });

    test("New avoids the stories that this browser has had, even after a reload", async (t) => {
      const page = await visit(t, browser, `${site.address}#make=dungeon&theme=ship&rooms=4`);
      const stories = new Set();
      for (let night = 0; night < 10; night += 1) {
        stories.add((await saved(page)).match(/^story = .*/m)[0]);
        if (night === 4) await page.reload().then(() => settled(page));
        await press(page, "New");
      }
      assert.equal(stories.size, 10);
      assert.match(await notices(page), /had every story/);
    });

    test("choices remake the pages, and a refusal keeps the last ones", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      await page.getByLabel("Make").first().selectOption("dungeon");
      await settled(page);
      await page.getByLabel("Layout").selectOption("zine");
      await settled(page);
      assert.match(page.url(), /make=dungeon&seed=moth@2&story=the-ticking-tomb&rooms=6&layout=zine$/);
      assert.equal(await page.locator(".page").count(), 2);
      await page.getByLabel("Seed").fill("moth@9");
      await page.keyboard.press("Tab");
      await settled(page);
      assert.match(await notices(page), /edition/i);
      assert.equal(await page.getByLabel("Seed").inputValue(), "moth@2");
    });

    test("a season is the command line's, and one of its nights can be swapped", async (t) => {
      const page = await visit(t, browser, `${site.address}#make=campaign&seed=moth@2&nights=2`);
      const words = ["campaign", "--seed", "moth", "--nights", "2"];
      assert.ok((await downloaded(page, "PDF")).equals(barrow(...words, "-o", "-")));
      await pointAt(page, "night-1-week");
      await page.locator("#rerolls button").first().click();
      await settled(page);
      assert.equal(await saved(page), String(barrow(...words, "--reroll", "night-1", "--format", "toml")));
    });

    test("stories are browsed by tone and words", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      await press(page, "Browse the stories");
      await page.locator("#sieve [name=tone]").selectOption("grim");
      await page.getByLabel("Words").fill("lodestone");
      await page.locator("#story-list button").click();
      await settled(page);
      assert.match(page.url(), /story=what-the-needle-points-at/);
    });

    test("a room is rewritten and a character rerolled; the edit outlasts that and a reload, and undoes", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      await pointAt(page, "room-2");
      await page.locator("#words").getByLabel("Name", { exact: true }).fill(HOSTILE);
      await press(page, "Keep these words");
      await pointAt(page, "member-2");
      await press(page, "Reroll this character");
      await page.reload().then(() => settled(page));
      const text = await saved(page);
      assert.ok(text.includes("#panic() </script>") && text.includes("member-2"));
      const { party } = JSON.parse(barrow(...KIT_WORDS, "--reroll", "member-2", "--format", "json")).items[0];
      assert.ok(text.includes(party.members[1].name));
      await press(page, "Share");
      assert.match(await notices(page), /cannot carry your edits/);
      await pointAt(page, "room-5");
      await press(page, "Reroll this room");
      assert.match(page.url(), /reroll=member-2&reroll=room-5/);
      await press(page, "Undo");
      assert.equal(await saved(page), text);

      const friend = await visit(t, browser, site.address);
      await openFile(friend, "night.toml", text);
      assert.equal(await saved(friend), text);
    });

    test("each of a part's rerolls is made while its editor is open, and counts only if it is pressed", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      await page.evaluate(() => {
        const [post, send] = [Worker.prototype.postMessage, fetch];
        const note = (question) => question?.startsWith?.('{"ask":"make"') && globalThis.made.push(JSON.parse(question).order.options.at(-1)[1]);
        globalThis.made = [];
        Worker.prototype.postMessage = function (question) { note(question); post.call(this, question); };
        globalThis.fetch = (address, options) => (note(options?.body), send(address, options));
      });
      await pointAt(page, "story");
      const offered = await page.locator("#rerolls button").count();
      await page.waitForFunction((count) => globalThis.made.length === count, offered);
      await page.keyboard.press("Escape");
      assert.equal(await saved(page), String(barrow(...KIT_WORDS, "--format", "toml")));
      await pointAt(page, "story");
      await press(page, "Reroll the map");
      assert.equal(await saved(page), String(barrow(...KIT_WORDS, "--reroll", "map", "--format", "toml")));
      assert.ok(offered > 1);
      assert.equal(await page.evaluate(() => globalThis.made.length), offered);
    });

    test("a person's new name is carried through the night", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      const { name } = JSON.parse(barrow(...KIT_WORDS, "--format", "json")).items[0].dungeon.people[0];
      await pointAt(page, "person-the-ticking-tomb-0");
      await page.locator("#words").getByLabel("Name", { exact: true }).first().fill("Quill Zabel");
      await press(page, "Keep these words");
      assert.match(await notices(page), /is now Quill Zabel in \d+ more places/);
      assert.doesNotMatch(await saved(page), new RegExp(`\\b(${name.replaceAll(" ", "|")})\\b`));
    });

    test("a room's reroll says so if it has to draw the map afresh", async (t) => {
      const areas = (...words) => JSON.parse(barrow("dungeon", "--theme", "ship", "--format", "json", ...words)).items[0].rooms.map(({ area }) => String(Object.values(area)));
      const redraws = (seed) => areas("--seed", seed, "--reroll", "room-3").filter((area) => !areas("--seed", seed).includes(area)).length > 1;
      const seeds = Array.from({ length: 60 }, (_, number) => `afresh-${number}`);
      for (const wanted of [true, false]) {
        const page = await visit(t, browser, `${site.address}#make=dungeon&theme=ship&seed=${seeds.find((seed) => redraws(seed) === wanted)}`);
        await pointAt(page, "room-3");
        await press(page, "Reroll this room");
        assert.equal(/drawn afresh/.test(await notices(page)), wanted);
      }
    });

    test("a recipe from a footer works, for either edition", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      await unfold(page, "Open and keep");
      for (const seed of ["moth@1", "moth@2"]) {
        await page.getByLabel("A recipe from").fill(`barrow dungeon --seed ${seed} \\\n--rooms 6`);
        await press(page, "Make it again");
        assert.equal(await saved(page), String(barrow("dungeon", "--seed", seed, "--rooms", "6", "--format", "toml")));
      }
    });

    test("a mistake in a table is shown at its line, and can be mended there", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      await openFile(page, "haul.txt", "1. awl\n2. awl\n4. awl\n");
      assert.equal(await page.locator("#mender-title").innerText(), "haul.txt, line 3");
      assert.deepEqual(await findings(page), []);
      await page.keyboard.type("3. awl");
      await press(page, "Try again");
      assert.match(await page.locator("#rolled").innerText(), /^\d: awl/);
      assert.ok(page.url().endsWith(KIT));
    });

    test("a spell's odds are the command line's, and a fight is told", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      await unfold(page, "Dice, fights and spells");
      await unfold(page, "Adding to a Fel Energy");
      await page.getByLabel("Extra damage").fill("2");
      await page.getByLabel("Anything within sight").check();
      await press(page, "Odds of casting");
      assert.equal(await page.locator("#rolled").textContent(), String(barrow("cast", "--extra-damage", "2", "--sight", "--odds")));
      await page.getByLabel("Foes, by name").fill("3 goblins");
      await page.getByLabel("The party is ready").check();
      await press(page, "Fight");
      assert.match(await page.locator("#rolled").innerText(), /Round 1[^]*goblin/i);
    });

    test("a spell is read from a book, or tried in Will, Wiles, Wits", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      for (const fold of ["Dice, fights and spells", "Reading from a spellbook", "A spell in Will, Wiles, Wits"]) await unfold(page, fold);
      await page.getByLabel("The book, by name").fill("Shield");
      await press(page, "Read it aloud");
      assert.equal(await page.locator("#rolled").textContent(), String(barrow("cast", "--spellbook", "shield")));
      await page.getByLabel("The reader’s WIL").fill("11");
      await press(page, "Read it aloud");
      assert.match(await page.locator("#rolled").innerText(), /WIL save \w+ \(\d+ against 11\)/);
      await page.getByLabel("The book, by name").fill("Sheild");
      await press(page, "Read it aloud");
      assert.match(await notices(page), /Sheild[^]*shield/);
      await page.getByLabel("The caster’s Sign").fill("3");
      await page.getByLabel("Residue here").fill("100");
      await press(page, "Try a spell");
      assert.match(await page.locator("#rolled").innerText(), /against Sign 3[^]*to 10[1-6]\./);
    });

    test("a pack and a Kettlewright character are taken in, and a link says that it cannot carry them", async (t) => {
      const page = await visit(t, browser, site.address + KIT);
      await page.setInputFiles("#open-pack", repository("docs/examples/lighthouse"));
      await page.getByText("The pack lighthouse is loaded").waitFor();
      await openFile(page, "ann.json", barrow("character", "--name", "Ann Reed", "--hirelings", "0", "--format", "kettlewright", "-o", "-"));
      await press(page, "Make a night for these characters");
      await page.getByLabel("Theme").first().selectOption("lighthouse");
      await settled(page);
      assert.match(await saved(page), /heard_by = "Ann Reed"[^]*theme = "lighthouse"/);
      await press(page, "Share");
      assert.match(await notices(page), /cannot carry a pack[^]*cannot carry your players/);
      assert.match(await notices(await visit(t, browser, page.url())), /needs the/);
    });

    test("a long job shows progress and can be cancelled, and one too long is refused", async (t) => {
      const page = await visit(t, browser, `${site.address}#make=dungeon&seed=a&count=60`);
      await page.getByRole("button", { name: "PDF" }).click();
      await page.waitForFunction(() => document.querySelector("progress").value > 0);
      await press(page, "Cancel");
      await page.goto(`${site.address}#make=oneshot&count=99`).then(() => settled(page));
      assert.match(await notices(page), /at most 200/);
      await page.goto(`${site.address}#make=shrine`).then(() => settled(page));
      assert.match(await page.title(), /Shrine/);
    });

    test("it fits a phone, works by keyboard, and has no serious finding from axe", async (t) => {
      const page = await visit(t, browser, site.address + KIT, { viewport: { width: 360, height: 740 } });
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.deepEqual(await findings(page), []);
      for (const opener of ["#parts button", "#browse", "#play"]) {
        await page.locator(opener).first().focus();
        await page.keyboard.press("Enter");
        await page.locator("dialog[open]").waitFor();
        assert.deepEqual(await findings(page), []);
        await page.keyboard.press("Escape");
      }
      await press(page, "Play");
      await page.frameLocator("iframe").getByRole("button", { name: "d20" }).click();
      assert.match(await page.frameLocator("iframe").locator("#news").innerText(), /^d20: \d+$/);
    });
  });
}

// Starts each engine, and a real Chromium to drive it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const repository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const BARROW = process.env.BARROW ?? repository("target/debug/barrow");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What the command line writes. */
export const barrow = (...words) => execFileSync(BARROW, ["-q", ...words], { maxBuffer: 1 << 28, cwd: repository("") });

export async function serve(...words) {
  const child = spawn(BARROW, ["serve", "-q", "--port", "0", ...words], { stdio: ["ignore", "pipe", "inherit"] });
  const [address] = await once(child.stdout, "data");
  return { address: String(address).trim(), stop: () => child.kill() };
}

/** A plain file host, with the site in a subfolder. It knows nothing of wasm or of compression. */
export async function host() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(`${request.method} ${request.url}`);
    const file = repository(`web/dist/${request.url.replace("/games/barrow/", "") || "index.html"}`);
    if (!request.url.startsWith("/games/barrow/") || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${server.address().port}/games/barrow/`, asked, stop: () => (server.close(), server.closeAllConnections()) };
}

export function launch() {
  const onThePath = process.env.PATH.split(delimiter).flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onThePath.find(existsSync), args: ["--disable-quic"] });
}

/** Waits until no job is running and no page in view is out of date. */
export async function settled(page) {
  for (let quiet = 0; quiet < 3; ) {
    await page.waitForTimeout(40);
    quiet = (await page.evaluate(() => !document.body.ariaBusy && Boolean(document.querySelector(".page img, .notice")))) ? quiet + 1 : 0;
  }
}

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

// Starts each engine, and a real Chromium to drive it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @param {string} path */
export const repository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const BARROW = process.env.BARROW ?? repository("target/debug/barrow");
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** What the command line writes. @param {string[]} words */
export const barrow = (...words) => execFileSync(BARROW, ["-q", ...words], { maxBuffer: 1 << 28, cwd: repository("") });

/** @param {string[]} words */
export async function serve(...words) {
  const child = spawn(BARROW, ["serve", "-q", "--port", "0", ...words], { stdio: ["ignore", "pipe", "inherit"] });
  const [address] = await once(child.stdout, "data");
  return { address: String(address).trim(), stop: () => child.kill() };
}

/** Sends a file as a line of so many megabits a second would. @param {import("node:stream").Writable} response @param {Buffer} bytes @param {number} megabits */
async function trickle(response, bytes, megabits) {
  const start = performance.now();
  for (let sent = 0; sent < bytes.length; ) {
    await setTimeout(10);
    response.write(bytes.subarray(sent, (sent = Math.round((performance.now() - start) * megabits * 125))));
  }
  response.end();
}

/** A plain file host, with the site in a subfolder. It knows nothing of wasm or of compression. @param {{ megabits?: number }} line */
export async function host({ megabits } = {}) {
  /** @type {string[]} */
  const asked = [];
  const server = createServer(({ method, url = "" }, response) => {
    asked.push(`${method} ${url}`);
    const file = repository(`web/dist/${url.replace("/games/barrow/", "") || "index.html"}`);
    if (!url.startsWith("/games/barrow/") || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    return megabits ? trickle(response, readFileSync(file), megabits) : response.end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/games/barrow/`, asked, stop: () => (server.close(), server.closeAllConnections()) };
}

export function launch() {
  const onThePath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onThePath.find(existsSync), args: ["--disable-quic"] });
}

/** Waits until no job is running and no page in view is out of date. @param {import("playwright-core").Page} page */
export async function settled(page) {
  for (let quiet = 0; quiet < 3; ) {
    await page.waitForTimeout(40);
    quiet = (await page.evaluate(() => !document.body.ariaBusy && Boolean(document.querySelector(".page img, .notice")))) ? quiet + 1 : 0;
  }
}

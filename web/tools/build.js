// Builds the static site in web/dist. It needs Rust's wasm32-unknown-unknown target, and nothing from npm.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { pruned } from "./prune.js";

const TARGET = "wasm32-unknown-unknown";
const root = fileURLToPath(new URL("../..", import.meta.url));
const site = join(root, "web/dist");

/** @param {string[]} words */
const cargo = (...words) => execFileSync("cargo", words, { cwd: root, stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 28 }).toString();

const features = ["--locked", "--no-default-features", "--features", "worker"];
cargo("rustc", ...features, "--lib", "--crate-type", "cdylib", "--target", TARGET, "--profile", "wasm");
/** @type {{ target_directory: string, packages: { name: string, manifest_path: string }[] }} */
const { target_directory, packages } = JSON.parse(cargo("metadata", ...features, "--format-version", "1", "--filter-platform", TARGET));

rmSync(site, { recursive: true, force: true });
cpSync(join(root, "web/app"), site, { recursive: true });
writeFileSync(join(site, "index.html"), readFileSync(join(site, "index.html"), "utf8").replace('name="engine" content="server"', 'name="engine" content="worker"'));
writeFileSync(join(site, "engine.bin"), gzipSync(pruned(readFileSync(join(target_directory, TARGET, "wasm/barrow.wasm")), packages), { level: 9 }));

// Typst's fonts are numbered in the order that the native program has them.
const assets = dirname(packages.find(({ name }) => name === "typst-assets")?.manifest_path ?? "");
mkdirSync(join(site, "fonts"));
const fonts = readFileSync(join(assets, "src/lib.rs"), "utf8").match(/fonts\/[\w-]+\.[ot]tf/g) ?? [];
fonts.forEach((name, index) => copyFileSync(join(assets, "files", name), join(site, `fonts/${index}.otf`)));
copyFileSync(join(assets, "NOTICE"), join(site, "fonts/NOTICE.txt"));

const files = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => name.includes(".")).map((name) => name.replaceAll("\\", "/")).sort();
const version = files.reduce((hash, name) => hash.update(readFileSync(join(site, name))), createHash("sha256")).digest("hex").slice(0, 12);
const worker = readFileSync(join(root, "web/tools/offline.js"), "utf8");
writeFileSync(join(site, "offline.js"), `const VERSION = "${version}";\nconst FILES = ${JSON.stringify(["./", ...files])};\n${worker}`);
console.log("Wrote the site to web/dist");

// Builds the static site in web/dist. It needs Rust's wasm32-unknown-unknown target and Binaryen's wasm-opt, and nothing from npm.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { pruned } from "./prune.js";

const TARGET = "wasm32-unknown-unknown";
/** All that rustc uses. */
const WASM_FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext", "simd"];
const root = fileURLToPath(new URL("../..", import.meta.url));
const site = join(root, "web/dist");

/** @param {string[]} words */
const cargo = (...words) => execFileSync("cargo", words, { cwd: root, stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 28 }).toString();

/**
 * Drops what only pruned code could reach, and the zeros in the data. Higher levels make large functions, which a browser is slow to compile.
 * @param {Buffer} wasm
 * @param {string} scratch
 */
function packed(wasm, scratch) {
  writeFileSync(scratch, wasm);
  execFileSync("wasm-opt", ["-O1", "--zero-filled-memory", ...WASM_FEATURES.map((name) => `--enable-${name}`), scratch, "-o", scratch], { stdio: "inherit" });
  return gzipSync(readFileSync(scratch), { level: 9 });
}

// It is missed now, and not after a long build.
execFileSync("wasm-opt", ["--version"]);
const features = ["--locked", "--no-default-features", "--features", "worker"];
cargo("rustc", ...features, "--lib", "--crate-type", "cdylib", "--target", TARGET, "--profile", "wasm");
/** @type {{ target_directory: string, packages: { name: string, manifest_path: string }[] }} */
const { target_directory, packages } = JSON.parse(cargo("metadata", ...features, "--format-version", "1", "--filter-platform", TARGET));

rmSync(site, { recursive: true, force: true });
cpSync(join(root, "web/app"), site, { recursive: true });
writeFileSync(join(site, "index.html"), readFileSync(join(site, "index.html"), "utf8").replace('name="engine" content="server"', 'name="engine" content="worker"'));
const built = join(target_directory, TARGET, "wasm");
writeFileSync(join(site, "engine.bin"), packed(pruned(readFileSync(join(built, "barrow.wasm")), packages), join(built, "engine.wasm")));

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

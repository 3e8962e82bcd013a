// Runs the wasm engine. Its first message is the compiled module, and each later one is a question.

/** Barrow's pages use only the first few of Typst's fonts. The rest are fetched for a letter that those lack. */
const [USUAL_FONTS, ALL_FONTS] = [4, 17];
const LACKS_A_LETTER = "no font can draw";

/** @typedef {{ memory: WebAssembly.Memory, inbox(length: number): number, add_font(): void, answer(): void }} Exports */

/** @param {number} from @param {number} to */
const fonts = (from, to) =>
  Promise.all(Array.from({ length: to - from }, async (_, index) => new Uint8Array(await (await fetch(`fonts/${from + index}.otf`)).arrayBuffer())));

const usualFonts = fonts(0, USUAL_FONTS);

/** @param {WebAssembly.Module} module @returns {Promise<(question: string) => Promise<string>>} */
async function start(module) {
  let [answer, hasAllFonts] = ["", false];
  /** @param {number} at @param {number} length */
  const view = (at, length) => new Uint8Array(wasm.memory.buffer, at >>> 0, length);
  /** @type {Record<string, (first: number, second: number) => void>} */
  const page = {
    progress: (done, count) => postMessage([done, count]),
    reply: (at, length) => (answer = new TextDecoder().decode(view(at, length))),
    fill_at_random: (at, length) => crypto.getRandomValues(view(at, length)),
  };
  const wasm = /** @type {Exports} */ ((await WebAssembly.instantiate(module, { page })).exports);
  /** @param {Uint8Array} bytes @param {() => void} call */
  const hand = (bytes, call) => {
    view(wasm.inbox(bytes.length), bytes.length).set(bytes);
    call();
  };
  (await usualFonts).forEach((font) => hand(font, wasm.add_font));
  return async (question) => {
    const bytes = new TextEncoder().encode(question);
    hand(bytes, wasm.answer);
    if (!hasAllFonts && answer.includes(LACKS_A_LETTER)) {
      (await fonts(USUAL_FONTS, ALL_FONTS)).forEach((font) => hand(font, wasm.add_font));
      hasAllFonts = true;
      hand(bytes, wasm.answer);
    }
    return answer;
  };
}

onmessage = ({ data: module }) => {
  const started = start(module);
  onmessage = async ({ data: question }) => {
    try {
      postMessage(await (await started)(question));
    } catch (failure) {
      postMessage({ failure: String(failure) });
    }
  };
};

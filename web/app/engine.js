// The two engines, behind one function: `barrow serve`, and the same library as wasm in a worker.
/** @import { Engine, Fault, Watch } from "./types.js" */

const LARGEST_QUESTION = 20 << 20;
/** Enough for a kit's pages, and each reroll of one of its parts. */
const MOST_FORESEEN = 32;

/** Barrow has said no, and why. */
export class Refusal extends Error {
  /** @param {Fault[] | string} faults */
  constructor(faults) {
    const all = typeof faults === "string" ? [{ text: faults, place: null }] : faults;
    super(all[0]?.text);
    this.faults = all;
  }
}

/** @type {Engine} */
async function server(question, { signal, progress }) {
  const response = await fetch("answer", { method: "POST", body: question, signal }).catch((error) => {
    throw signal?.aborted ? error : new Refusal("Barrow is not answering; start it again with: barrow serve");
  });
  if (!response.ok || !response.body) throw new Refusal(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const [more = "", ...lines] = read.value.split("\n");
    unfinished += more;
    for (const line of lines) {
      const [done, count] = JSON.parse(unfinished).progress;
      progress?.(done, count);
      unfinished = line;
    }
  }
  return unfinished;
}

/** It is stored packed, so that a host need not know how to compress it. */
async function compiled() {
  const response = await fetch("engine.bin");
  if (!response.ok || !response.body) throw new Refusal("Barrow could not be downloaded; reload the page");
  const bytes = response.body.pipeThrough(new DecompressionStream("gzip"), {});
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "content-type": "application/wasm" } }));
}

/** @returns {Engine} */
function inAWorker() {
  const module = compiled();
  const start = () => {
    const fresh = new Worker("worker.js", { type: "module" });
    return module.then((ready) => (fresh.postMessage(ready), fresh));
  };
  let worker = start();
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();
  /** @type {Engine} */
  const run = async (question, { signal, progress }) => {
    const busy = await worker;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      // Wasm cannot be interrupted, so the worker is replaced.
      const stop = (/** @type {unknown} */ reason) => {
        busy.terminate();
        worker = start();
        reject(reason);
      };
      const cancel = () => stop(signal?.reason);
      signal?.addEventListener("abort", cancel);
      busy.onmessage = ({ data }) => {
        if (Array.isArray(data)) return progress?.(data[0], data[1]);
        signal?.removeEventListener("abort", cancel);
        if (typeof data === "string") resolve(data);
        else stop(new Refusal(`Barrow could not finish this: ${data.failure}`));
      };
      busy.postMessage(question);
    });
  };
  return (question, watch) => {
    const answer = turn.then(() => run(question, watch));
    turn = answer.catch(() => {});
    return answer;
  };
}

export const isStatic = document.querySelector("meta[name=engine]")?.getAttribute("content") === "worker";
const engine = isStatic ? inAWorker() : server;

/** Replies that were sought before they were wanted, by their questions, oldest first. @type {Map<string, Promise<string>>} */
const foreseen = new Map();
let foresight = new AbortController();

export const stopForeseeing = () => foresight.abort();

/**
 * Does what is likely to be wanted next, in place of any earlier guess. The same questions, asked in earnest, then find
 * their answers ready. It should ask one at a time, so that it never holds up the engine for long.
 * @param {(watch: Watch) => Promise<void>} work
 */
export function foresee(work) {
  stopForeseeing();
  const { signal } = (foresight = new AbortController());
  work({ signal, isAhead: true }).catch((error) => {
    // A refusal is told when it is met in earnest.
    if (error !== signal.reason && !(error instanceof Refusal)) throw error;
  });
}

/** @type {Engine} */
async function replyTo(question, watch) {
  if (!watch.isAhead) return (await foreseen.get(question)) || engine(question, watch);
  watch.signal?.throwIfAborted();
  // Once begun it is left to finish, since cancelling would cost the worker.
  const reply = foreseen.get(question) ?? engine(question, {}).catch(() => "");
  foreseen.delete(question);
  foreseen.set(question, reply);
  for (const old of [...foreseen.keys()].slice(0, -MOST_FORESEEN)) foreseen.delete(old);
  return reply;
}

/**
 * @param {{ ask: string } & Record<string, unknown>} question
 * @param {Watch} watch
 * @returns {Promise<any>}
 */
export async function ask(question, watch = {}) {
  const text = JSON.stringify(question);
  if (text.length > LARGEST_QUESTION) throw new Refusal("this is more than the 20 MB that the app can take at once; use the command line");
  const { answer, faults } = JSON.parse((await replyTo(text, watch)) || '{"faults": "Barrow stopped before it had answered"}');
  if (faults) throw new Refusal(faults);
  return answer;
}

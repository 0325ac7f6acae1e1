// One worker, from its start to its death. A new attempt takes a new engine.

import { scriptsRoot } from "../root.js";
import { BUILD } from "./build.js";
import { Failure, watchdog } from "./failure.js";
import { obtain } from "./files.js";

const SCRIPT = new URL("worker.js", scriptsRoot);
// A worker that the system kills says nothing, so silence is the only sign.
const SILENCE_SECONDS = { lacking: 30, started: 60, respond: 15 };
// A file or a document takes time by its size. A slow phone reads several times as much.
const CHARACTERS_PER_SECOND = 10_000;

let workersMade = 0;

function hasModuleWorkers() {
  const asked = new Error();
  const options = {
    /** @returns {never} */
    get type() {
      throw asked;
    },
  };
  try {
    // A browser that knows the option stops here, before it starts anything.
    new Worker(SCRIPT, options).terminate();
    return false;
  } catch (error) {
    return error === asked;
  }
}

/**
 * @param {boolean} trustSnapshot
 * @returns {Worker}
 */
function newWorker(trustSnapshot) {
  if (!("DecompressionStream" in self && hasModuleWorkers())) {
    throw new Failure("unsupported", "needs module workers");
  }
  // Every browser that has come this far knows WebAssembly.
  if (typeof WebAssembly === "undefined") throw new Failure("switchedOff", "needs WebAssembly");
  // See early.js.
  const early = Reflect.get(self, "earlyWorker");
  Reflect.deleteProperty(self, "earlyWorker");
  const address = new URL(SCRIPT);
  // Past the browser's cache, which may hold a damaged script.
  if (workersMade++) address.search = String(Date.now());
  const name = `touchPoints=${navigator.maxTouchPoints}${trustSnapshot ? "" : "&noSnapshot"}`;
  return early ?? new Worker(address, { type: "module", name });
}

export class Engine {
  #worker;
  #onDeath;
  /** @type {Failure | undefined} */
  #death;
  #messages = 0;
  #nextId = 0;
  #hasAnswered = false;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();

  /**
   * @param {boolean} trustSnapshot
   * @param {(failure: Failure) => void} onDeath
   */
  constructor(trustSnapshot, onDeath) {
    this.#worker = newWorker(trustSnapshot);
    this.#onDeath = onDeath;
    this.#worker.onmessage = ({ data }) => {
      this.#messages++;
      if (data.error) this.#die(new Failure(data.kind ?? "crashed", data.error));
      else this.#waiting.get(data.id)?.resolve(data.value);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      const kind = this.#messages ? "crashed" : "network";
      this.#die(new Failure(kind, event.message ?? "the worker's script did not load"));
    };
  }

  async boot() {
    /** @type {import("./build.js").Role[]} */
    const lacking = await this.#ask("lacking");
    // The worker starts on each file as it arrives.
    await Promise.all(lacking.map((role) => this.#send(role, BUILD.start[role])));
    await this.#ask("started");
  }

  /**
   * @param {string} request
   * @returns {Promise<string>}
   */
  async respond(request) {
    for (;;) {
      // The first answer imports the package, which in WebKit takes about as long as the start.
      const usual = SILENCE_SECONDS[this.#hasAnswered ? "respond" : "started"];
      const seconds = usual + request.length / CHARACTERS_PER_SECOND;
      /** @type {string} */
      const answer = await this.#ask("respond", request, seconds);
      this.#hasAnswered ||= !answer.startsWith("!");
      if (!answer.startsWith("!")) return answer;
      const names = answer.slice(1).split(" ");
      await Promise.all(names.map((name) => this.#send(name, BUILD.packs[name])));
    }
  }

  /**
   * @param {string} name
   * @param {import("./build.js").Download} file
   */
  async #send(name, file) {
    const bytes = await obtain(file).catch((failure) => this.#die(failure));
    if (this.#death || !bytes) throw this.#death;
    // Two calculators that need the same pack share one download, and the first has sent it.
    if (bytes.byteLength)
      this.#worker.postMessage({ task: "file", input: { name, bytes } }, [bytes]);
  }

  /**
   * @param {keyof typeof SILENCE_SECONDS} task
   * @param {unknown} [input]
   * @returns {Promise<any>}
   */
  #ask(task, input, seconds = SILENCE_SECONDS[task]) {
    if (this.#death) return Promise.reject(this.#death);
    const id = this.#nextId++;
    const giveUp = () => this.#die(new Failure(this.#messages ? "crashed" : "stalled", task));
    const stopWatching = watchdog(seconds, giveUp, () => this.#messages);
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, task, input });
    }).finally(() => {
      stopWatching();
      this.#waiting.delete(id);
    });
  }

  /** @param {Failure} failure */
  #die(failure) {
    if (this.#death) return;
    this.#death = failure;
    this.#worker.terminate();
    this.#onDeath(failure);
    for (const { reject } of this.#waiting.values()) reject(failure);
  }
}

// The page's side of one worker, from its start until it fails. A new attempt takes a new client.

import { scriptsRoot } from "../root.js";
import { BUILD } from "./build.js";
import { Failure, watchdog } from "./failure.js";
import { obtain } from "./files.js";

const SCRIPT = new URL("worker.js", scriptsRoot);
// The seconds of silence that each task of worker.js is allowed. A worker that the system kills says
// nothing, so silence is the only sign.
const SILENCE_SECONDS = { missing: 30, started: 60, respond: 15 };
// A request that holds a file or a document gets more time by its size. Even a slow phone reads
// several times this much.
const CHARACTERS_PER_SECOND = 10_000;

let workersMade = 0;

/** Return whether the browser supports module workers, without starting one. */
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
 * Return the worker that early.js has started, or a new one. This throws a `Failure` in a browser
 * that cannot run Python.
 * @param {boolean} trustSnapshot
 * @returns {Worker}
 */
function newWorker(trustSnapshot) {
  if (!("DecompressionStream" in self && hasModuleWorkers())) {
    throw new Failure("unsupported", "needs module workers");
  }
  // A browser this new supports WebAssembly, so if that is missing, it has been switched off.
  if (typeof WebAssembly === "undefined") throw new Failure("switchedOff", "needs WebAssembly");
  // early.js leaves its worker in this global.
  const early = Reflect.get(self, "earlyWorker");
  Reflect.deleteProperty(self, "earlyWorker");
  const address = new URL(SCRIPT);
  // A second attempt gets past the HTTP cache, which may hold a damaged script.
  if (workersMade++) address.search = String(Date.now());
  // The name carries settings, which worker.js reads and explains.
  const name = `touchPoints=${navigator.maxTouchPoints}${trustSnapshot ? "" : "&noSnapshot"}`;
  return early ?? new Worker(address, { type: "module", name });
}

export class WorkerClient {
  #worker;
  #onFailure;
  /** @type {Failure | undefined} */
  #failure;
  #messages = 0;
  #nextId = 0;
  #hasAnswered = false;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();

  /**
   * Start the worker. `onFailure` is called once if it fails, after it has been terminated.
   * @param {boolean} trustSnapshot
   * @param {(failure: Failure) => void} onFailure
   */
  constructor(trustSnapshot, onFailure) {
    this.#worker = newWorker(trustSnapshot);
    this.#onFailure = onFailure;
    this.#worker.onmessage = ({ data }) => {
      this.#messages++;
      if (data.error) this.#terminate(new Failure(data.kind ?? "crashed", data.error));
      else this.#waiting.get(data.id)?.resolve(data.value);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      const kind = this.#messages ? "crashed" : "network";
      this.#terminate(new Failure(kind, event.message ?? "the worker's script did not load"));
    };
  }

  /** Send the worker the start files that it lacks, and wait until Python runs. */
  async boot() {
    /** @type {import("./build.js").Role[]} */
    const missing = await this.#ask("missing");
    // The worker starts on each file as it arrives.
    await Promise.all(missing.map((role) => this.#send(role, BUILD.start[role])));
    await this.#ask("started");
  }

  /**
   * Return Python's answer. If Python asks for packs, fetch them and send the request again, so a
   * request must be safe to run twice.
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
   * Get a file and transfer its bytes to the worker.
   * @param {string} name
   * @param {import("./build.js").Download} file
   */
  async #send(name, file) {
    const bytes = await obtain(file).catch((failure) => this.#terminate(failure));
    if (this.#failure || !bytes) throw this.#failure;
    // Two calculators that need the same pack share one download, and sending it empties the buffer.
    if (bytes.byteLength)
      this.#worker.postMessage({ task: "file", input: { name, bytes } }, [bytes]);
  }

  /**
   * Give the worker a task and return its result. A silence of `seconds` counts as a failure.
   * @param {keyof typeof SILENCE_SECONDS} task
   * @param {unknown} [input]
   * @returns {Promise<any>}
   */
  #ask(task, input, seconds = SILENCE_SECONDS[task]) {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = this.#nextId++;
    const giveUp = () => this.#terminate(new Failure(this.#messages ? "crashed" : "stalled", task));
    const stopWatching = watchdog(seconds, giveUp, () => this.#messages);
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, task, input });
    }).finally(() => {
      stopWatching();
      this.#waiting.delete(id);
    });
  }

  /**
   * End the worker, and reject all that waits for it.
   * @param {Failure} failure
   */
  #terminate(failure) {
    if (this.#failure) return;
    this.#failure = failure;
    this.#worker.terminate();
    this.#onFailure(failure);
    for (const { reject } of this.#waiting.values()) reject(failure);
  }
}

// One worker, from its start to its death. A new attempt takes a new engine.

import { BUILD } from "./build.js";
import { Failure } from "./failure.js";
import { obtain } from "./files.js";
import { watchdog } from "./watchdog.js";

// A worker that the system kills says nothing, so silence is the only sign.
const SILENCE_SECONDS = 30;

function moduleWorker() {
  let readsType = false;
  const options = {
    get type() {
      readsType = true;
      return /** @type {const} */ ("module");
    },
  };
  if (typeof WebAssembly === "object" && "DecompressionStream" in self && "Worker" in self) {
    const worker = new Worker(new URL("../worker/main.js", import.meta.url), options);
    if (readsType) return worker;
    worker.onerror = (event) => event.preventDefault();
    worker.terminate();
  }
  throw new Failure("unsupported", "needs WebAssembly and module workers");
}

export class Engine {
  /** Whether the worker began from a snapshot, which makes that a suspect if it dies. */
  restored = false;
  #worker = moduleWorker();
  #onDeath;
  /** @type {Failure | undefined} */
  #death;
  #messages = 0;
  #nextId = 0;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();

  /** @param {(failure: Failure) => void} onDeath */
  constructor(onDeath) {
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

  /** @param {boolean} trustSnapshot */
  async boot(trustSnapshot) {
    const { loader, index, warmUp } = BUILD;
    const prepared = this.#ask("prepare", { loader, index, warmUp, trustSnapshot });
    prepared.then((restored) => (this.restored = restored)).catch(() => {});
    // The worker starts on each file as it arrives.
    const files = Object.entries(BUILD.start).map(([role, file]) => this.#send(role, file));
    await Promise.all(files);
    await this.#askPatiently("boot");
  }

  /**
   * @param {string} request
   * @returns {Promise<string>}
   */
  async respond(request) {
    for (;;) {
      const answer = await this.#askPatiently("respond", request);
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
    if (bytes.byteLength) this.#worker.postMessage({ task: "file", input: { name, bytes } }, [bytes]);
  }

  /**
   * @param {string} task
   * @param {unknown} [input]
   */
  #askPatiently(task, input) {
    const giveUp = () => this.#die(new Failure(this.#messages ? "crashed" : "stalled", task));
    const stopWatching = watchdog(SILENCE_SECONDS, giveUp, () => this.#messages);
    return this.#ask(task, input).finally(stopWatching);
  }

  /**
   * @param {string} task
   * @param {unknown} input
   * @returns {Promise<any>}
   */
  #ask(task, input) {
    if (this.#death) return Promise.reject(this.#death);
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, task, input });
    }).finally(() => this.#waiting.delete(id));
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

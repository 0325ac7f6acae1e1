// Starts Pyodide from bytes whose hashes have been checked, so that it fetches nothing itself.

const PACKS = "/packs";

/**
 * How each start file is made ready for use, by its role.
 * @type {Record<string, (bytes: ArrayBuffer) => Promise<any>>}
 */
const PREPARE = {
  loader: importBytes,
  glue: importBytes,
  wasm: (bytes) => WebAssembly.compile(bytes),
  stdlib: unpack,
  core: unpack,
};
/** @type {Map<string, (part: Promise<unknown>) => void>} */
const arrivals = new Map();
/** Each settles once its file has come and is prepared. @type {Record<string, Promise<any>>} */
let parts = Object.fromEntries(
  Object.keys(PREPARE).map((role) => [role, new Promise((done) => arrivals.set(role, done))]),
);

/**
 * Import a module from its bytes. Importing its address would fetch it again, unchecked.
 * @param {ArrayBuffer} bytes
 */
function importBytes(bytes) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * Decompress a pack into the zip file that it holds.
 * @param {ArrayBuffer} bytes A gzipped zip.
 */
async function unpack(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Take in a start file, and begin to prepare it.
 * @param {string} role
 * @param {ArrayBuffer} bytes
 */
export function receive(role, bytes) {
  arrivals.get(role)?.(PREPARE[role](bytes));
  arrivals.delete(role);
}

/**
 * Put a pack where Python's loader finds it.
 * @param {any} pyodide
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
export async function addPack(pyodide, name, bytes) {
  pyodide.FS.writeFile(`${PACKS}/${name}.zip`, await unpack(bytes), { canOwn: true });
}

/**
 * Make WebAssembly compile equal tiny modules only once. For each of hundreds of functions, Pyodide
 * compiles one of a few dozen anew, which costs about 5 % of a returning visit.
 * @returns {() => void} Ends the sharing.
 */
function shareTinyModules() {
  const { Module } = WebAssembly;
  /** @type {Map<string, WebAssembly.Module>} */
  const compiled = new Map();
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      if (!Number.isInteger(bytes.length) || bytes.length > 100) return new Module(bytes);
      const key = bytes.join();
      const module = compiled.get(key) ?? new Module(bytes);
      compiled.set(key, module);
      return module;
    },
  });
  return () => {
    WebAssembly.Module = Module;
  };
}

/**
 * Return a running Pyodide that can import the core pack. It waits for each file only when it needs
 * it, so it works while the later ones download.
 * @param {import("./snapshot.js").Snapshot | undefined} snapshot
 */
export async function boot(snapshot) {
  const pyodide = await load(snapshot).finally(shareTinyModules());
  pyodide.FS.mkdirTree(PACKS);
  pyodide.FS.writeFile(`${PACKS}/core.zip`, await parts.core, { canOwn: true });
  if (!snapshot) pyodide.pyimport("sys").path.append(`${PACKS}/core.zip`);
  parts = {};
  return pyodide;
}

/**
 * Run Pyodide's own loader, with its downloads replaced by the files received.
 * @param {import("./snapshot.js").Snapshot | undefined} snapshot
 */
async function load(snapshot) {
  const [loader, glue] = await Promise.all([parts.loader, parts.glue]);
  /** @type {{abiVersion: string}} */
  let api;
  // This stands in for Pyodide's lock file, a list of 120 kB of packages that we never load.
  const info = {
    get abi_version() {
      return api.abiVersion;
    },
  };
  return new Promise((resolve, reject) => {
    // Pyodide has no options for bytes, and never settles if instantiation fails.
    parts.stdlib.catch(reject);
    parts.wasm.catch(reject);
    self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? await parts.stdlib : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      /** @type {WebAssembly.Module} */
      const module = await parts.wasm;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loader
      .loadPyodide({
        indexURL: new URL("./", import.meta.url).href,
        /** @param {any} settings */
        createPyodideModule(settings) {
          api = settings.API;
          return snapshot ? snapshot.restore(glue.default, settings) : glue.default(settings);
        },
        lockFileContents: { info, packages: {} },
        _loadSnapshot: snapshot?.preamble,
        _makeSnapshot: !snapshot,
      })
      .then(resolve, reject);
  });
}

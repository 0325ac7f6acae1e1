// Starts Pyodide from bytes that the page has checked, so that it fetches nothing itself.

const PACKS = "/packs";
// Stands in for 120 kB of packages that we never load. The ABI is that of the pinned Pyodide.
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };

/** @type {Record<string, (bytes: ArrayBuffer) => Promise<any>>} */
const PREPARE = {
  loader: importBytes,
  glue: importBytes,
  wasm: (bytes) => WebAssembly.compile(bytes),
  stdlib: unpack,
  core: unpack,
};
/** @type {Record<string, Promise<any>>} */
let parts = {};

/**
 * Importing the address instead would fetch the file again, unchecked.
 * @param {ArrayBuffer} bytes
 */
function importBytes(bytes) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * A pack is a gzipped zip. Pyodide's own standard library is a plain one.
 * @param {ArrayBuffer} bytes
 */
async function unpack(bytes) {
  if (new DataView(bytes).getUint16(0) !== 0x1f8b) return new Uint8Array(bytes);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {string} role
 * @param {ArrayBuffer} bytes
 */
export function receive(role, bytes) {
  parts[role] = PREPARE[role](bytes);
  return parts[role];
}

/**
 * @param {any} pyodide
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
export async function addPack(pyodide, name, bytes) {
  pyodide.FS.writeFile(`${PACKS}/${name}.zip`, await unpack(bytes), { canOwn: true });
}

/**
 * @param {Uint8Array | undefined} snapshot
 * @param {Record<string, string[]>} index
 */
export async function boot(snapshot, index) {
  const [loader, glue, module, stdlib, core] = await Promise.all(
    Object.keys(PREPARE).map((role) => parts[role]),
  );
  parts = {};
  return new Promise((resolve, reject) => {
    // Pyodide has no options for bytes, and never settles if instantiation fails.
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loader
      .loadPyodide({
        indexURL: new URL("./", import.meta.url).href,
        createPyodideModule: glue.default,
        lockFileContents: NO_PACKAGES,
        env: { PYTHONPATH: `${PACKS}/core.zip` },
        /** @param {any} FS */
        fsInit(FS) {
          FS.mkdirTree(PACKS);
          FS.writeFile(`${PACKS}/core.zip`, core, { canOwn: true });
          FS.writeFile(`${PACKS}/index.json`, JSON.stringify(index));
        },
        _loadSnapshot: snapshot,
        _makeSnapshot: !snapshot,
      })
      .then(resolve, reject);
  });
}

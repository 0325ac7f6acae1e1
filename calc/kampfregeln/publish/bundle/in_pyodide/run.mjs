// node run.mjs PYODIDE_FOLDER STDLIB_ZIP WORK_FOLDER SCRIPT
// Runs a Python script in Pyodide, with the work folder as its current directory.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, root, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
// Tracebacks keep their lines. The columns would be a quarter of the download.
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
pyodide.mountNodeFS("/job", root);
pyodide.FS.chdir("/job");
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

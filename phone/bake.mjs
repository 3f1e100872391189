// Runs bake.py in Pyodide, on the folder that is given.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONPATH: "/app", RAPIDFUZZ_IMPLEMENTATION: "python" } });
pyodide.mountNodeFS("/stage", process.argv[2]);
try {
  pyodide.runPython(readFileSync(new URL("bake.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

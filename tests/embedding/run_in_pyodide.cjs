// Usage: node run_in_pyodide.cjs SITE_PACKAGES SCRIPT, with the pyodide package on NODE_PATH.
const { readFileSync } = require("node:fs");
const { loadPyodide } = require("pyodide");

const [packages, script] = process.argv.slice(2);
loadPyodide().then((pyodide) => {
  pyodide.mountNodeFS("/packages", packages);
  pyodide.runPython("import sys; assert sys.platform == 'emscripten'; sys.path.append('/packages')");
  pyodide.runPython(readFileSync(script, "utf8"));
});

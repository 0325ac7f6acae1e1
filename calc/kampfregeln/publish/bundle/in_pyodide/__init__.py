"""Scripts that run inside Pyodide: `loader` in the browser, the others under Node at build time."""

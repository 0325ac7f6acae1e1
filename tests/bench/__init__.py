"""`make bench`: the built site in Chromium, beside stock Pyodide. See docs/dev/runtime.md."""

"""Build time only: the Markdown extension, the browser bundle and the offline manifest."""

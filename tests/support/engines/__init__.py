"""Chromium, Firefox and WebKit behind one small interface. See docs/dev/testing.md."""

"""Adds the Content-Security-Policy as a meta element, since GitHub Pages sends no such header.

A meta element cannot forbid framing and does not reach workers. The worker that runs Pyodide
therefore has no policy; apart from the site's own worker script, it runs only files whose hash has
been checked.
"""

import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from ..errors import BuildError

_CHARSET = re.compile(r"<meta charset=[^>]*>")
_INLINE = re.compile(r"<(script|style)\b(?![^>]*application/json)[^>]*>(.*?)</\1>", re.DOTALL)


def add_policy(site: Path, downloads: Iterable[str]) -> None:
    """Put the policy into every page. `downloads` are the addresses that Python comes from.

    All pages get the same policy, because with instant navigation that of the first page stays in
    force for the others.
    """
    pages = {page: page.read_text(encoding="utf-8") for page in site.rglob("*.html")}
    inline = {block for html in pages.values() for block in _INLINE.findall(html) if block[1]}
    tag = f'<meta http-equiv="Content-Security-Policy" content="{_policy(inline, downloads)}">'
    for page, html in pages.items():
        # A policy covers only what follows it in the page, so it goes right after the charset.
        guarded, found = _CHARSET.subn(lambda charset: charset[0] + tag, html, count=1)
        if not found:
            raise BuildError(f"{page.relative_to(site)} nennt keinen Zeichensatz.")
        page.write_text(guarded, encoding="utf-8")


def _policy(inline: set[tuple[str, str]], downloads: Iterable[str]) -> str:
    """Return a policy that allows the site's own files, the downloads and the `inline` blocks.

    The inline scripts are those that must run before the first paint or before the theme's own.
    The inline styles are those for the first paint.
    """

    def hashes(element: str) -> list[str]:
        digests = (sha256(text.encode()).digest() for name, text in inline if name == element)
        return sorted(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)

    origins = {f"{url.scheme}://{url.netloc}" for url in map(urlsplit, downloads) if url.netloc}
    directives = {
        "default-src": ["'none'"],
        "script-src": ["'self'", *hashes("script")],
        "style-src": ["'self'", *hashes("style")],
        # The theme's icons are data URLs in its style sheet.
        "img-src": ["'self'", "data:"],
        # Without HTTPS, a download's checksum is verified by fetching it from a blob.
        "connect-src": ["'self'", "blob:", *sorted(origins)],
        "worker-src": ["'self'"],
        "manifest-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    return "; ".join(" ".join((name, *sources)) for name, sources in directives.items())

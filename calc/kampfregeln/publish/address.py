"""The files of a site that depend on its public address: the sitemap and the 404 page."""

import re
from pathlib import Path
from urllib.parse import quote

# mkdocs.yml reads the address from this environment variable.
SETTING = "KAMPFREGELN_SITE_URL"
SITEMAP = "sitemap.xml"
NO_ADDRESS = (
    "Hinweis: Die Website kennt ihre Adresse nicht. Sie läuft überall, aber Link-Vorschauen haben "
    "kein Bild, Suchmaschinen können die Sitemap nicht nutzen, und die Fehlerseite hat weder Menü "
    f"noch Links. Nenne die Adresse mit --site-url, bei make mit SITE_URL, bei mkdocs in {SETTING}."
)
_PLAIN_404 = """<!doctype html>
<html lang="de">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Seite nicht gefunden – Kampfregeln</title>
<h1>Daneben!</h1>
<p>Diese Seite gibt es nicht. Vielleicht wurde der Link beim Kopieren abgeschnitten.</p>
</html>
"""


def remove_sitemap_dates(site: Path) -> None:
    """Remove the day of the build, which MkDocs gives as every page's last change.

    The service worker holds the sitemap's hash, so with a date in it players would be offered a
    new version after every day's build.
    """
    text = (site / SITEMAP).read_text("utf-8")
    (site / SITEMAP).write_text(re.sub(r"\s*<lastmod>.*?</lastmod>", "", text), encoding="utf-8")


def write_relative_sitemap(site: Path) -> None:
    """List the pages by their path from the site's root, for a site without an address.

    The theme changes pages without a reload, and so keeps Python running, only among those in the
    sitemap. A script in theme/main.html makes the paths absolute before the theme reads them.
    """
    folders = sorted(page.parent.relative_to(site) for page in site.rglob("index.html"))
    entries = "".join(f"<url><loc>{quote(folder.as_posix())}/</loc></url>\n" for folder in folders)
    (site / SITEMAP).write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n',
        encoding="utf-8",
    )


def write_plain_404(site: Path) -> None:
    """Replace the 404 page with one that refers to no other file, for a site without an address.

    A host shows this page under any path, so relative links cannot work on it, and absolute ones
    would have to guess the site's sub-path.
    """
    (site / "404.html").write_text(_PLAIN_404, encoding="utf-8")

"""Tests that every page fits the narrowest phone in each browser engine."""

from tests.support.engines.phone import HEIGHT
from tests.support.pages import OPEN_FOLDS

ALL_LIVE = """() => [...document.querySelectorAll("kampf-rechner")]
    .every((calculator) => calculator.dataset.state === "live")"""
OVERFLOW = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"
PICTURE_HEIGHT = 2200


def test_every_page_comes_alive_and_fits_320_px(new_phone, site, picture, pytestconfig):
    phone = new_phone(dark=True)
    phone.resize(320, PICTURE_HEIGHT if pytestconfig.getoption("--pictures") else HEIGHT)
    folders = sorted(page.parent for page in site.folder.rglob("index.html"))
    paths = [f"{folder.relative_to(site.folder).as_posix()}/" for folder in folders]
    assert "spieltisch/" in paths

    phone.open(site.url)
    phone.sees("body[data-md-color-scheme=slate]")
    too_wide = {}
    for path in paths:
        follow(phone, site.url + path.removeprefix("./"))
        phone.until(ALL_LIVE)
        picture(phone, path.strip("./").replace("/", "-") or "start")
        phone.run(OPEN_FOLDS)
        if excess := phone.run(OVERFLOW):
            too_wide[path] = excess
    assert too_wide == {}


def follow(phone, url):
    """As a link, so that Python keeps running."""
    phone.run(
        """(url) => {
            if (url === location.href) return;
            const link = Object.assign(document.createElement("a"), { href: url, id: "leaving" });
            document.querySelector("article").appendChild(link).click();
        }""",
        url,
    )
    phone.until("(url) => location.href === url && !document.getElementById('leaving')", url)

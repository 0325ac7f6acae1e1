"""Every page on the narrowest phone, where engines differ in the size of text and controls."""

import pytest

ALL_LIVE = """() => [...document.querySelectorAll("kampf-rechner")]
    .every((calculator) => calculator.dataset.state === "live")"""
OPEN_FOLDS = "() => document.querySelectorAll('article details').forEach((d) => { d.open = true; })"
OVERFLOW = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"
PICTURE_HEIGHT = 2200


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_comes_alive_and_fits_320_px(scheme, engine, new_phone, site, pytestconfig):
    pictures = pytestconfig.getoption("--pictures")
    phone = new_phone(dark=scheme == "dark")
    phone.resize(320, *[PICTURE_HEIGHT] if pictures else [])
    folders = sorted(page.parent for page in site.folder.rglob("index.html"))
    paths = [f"{folder.relative_to(site.folder).as_posix()}/" for folder in folders]
    assert "spieltisch/" in paths

    phone.open(site.url)
    phone.sees(f"body[data-md-color-scheme={'slate' if scheme == 'dark' else 'default'}]")
    too_wide = {}
    for path in paths:
        follow(phone, site.url + path.removeprefix("./"))
        phone.until(ALL_LIVE)
        if pictures:
            pictures.mkdir(parents=True, exist_ok=True)
            name = path.strip("./").replace("/", "-") or "start"
            phone.photograph(pictures / f"{name}.{engine}.{scheme}.png")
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

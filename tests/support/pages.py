"""What the browser tests look for in a page."""

from playwright.sync_api import Locator, Page, expect

from tests.support.paths import ROOT

PAGES = sorted(
    f"{page.relative_to(ROOT / 'docs').with_suffix('').as_posix()}/".removesuffix("index/")
    for page in (ROOT / "docs").rglob("*.md")
    if page.parent.name != "dev"
)
OPEN_FOLDS = "() => document.querySelectorAll('article details').forEach((d) => { d.open = true; })"
# `#leaving` goes with the page that is left.
FOLLOW_LINK = """(href) => {
    const link = Object.assign(document.createElement("a"), { href, id: "leaving" });
    document.querySelector("article").appendChild(link).click();
}"""
# The text that is highlighted as the target of a link.
MARKED = """() => {
    const colour = getComputedStyle(document.body).getPropertyValue("--kr-marked");
    const probe = new Option();
    probe.style.color = colour;
    return [...document.querySelectorAll("article *")]
        .filter((each) => getComputedStyle(each).backgroundColor === probe.style.color)
        .map((each) => each.innerText).join(" ");
}"""
PYTHON_FILES = "assets/python/*"


def field(page: Page, name: str) -> Locator:
    return page.locator(f'kampf-rechner [name="{name}"]')


def shows(scope: Page | Locator, key: str, value: object) -> None:
    expect(scope.locator(f'[data-key="{key}"]')).to_have_attribute("data-value", str(value))


def tap(target: Locator) -> None:
    """Tap an element where it is now, and wait for the answer. Playwright's tap would scroll."""
    box, screen = target.bounding_box(), target.page.viewport_size
    assert box and screen and box["y"] + box["height"] <= screen["height"]
    target.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(target.page.locator("kampf-rechner[data-stale]")).to_have_count(0)


def try_out(page: Page, example: int = 0) -> Page:
    """Opens an example in a rules page."""
    page.locator("summary", has_text="Ausprobieren").nth(example).click()
    return page

"""What the browser tests look for in a page."""

from playwright.sync_api import Locator, Page, expect

OPEN_FOLDS = "() => document.querySelectorAll('article details').forEach((d) => { d.open = true; })"
# `#leaving` goes with the page that is left.
FOLLOW_LINK = """(href) => {
    const link = Object.assign(document.createElement("a"), { href, id: "leaving" });
    document.querySelector("article").appendChild(link).click();
}"""
PYTHON_FILES = "assets/python/*"


def field(page: Page, name: str) -> Locator:
    return page.locator(f'kampf-rechner [name="{name}"]')


def shows(scope: Page | Locator, key: str, value: object) -> None:
    expect(scope.locator(f'[data-key="{key}"]')).to_have_attribute("data-value", str(value))


def try_out(page: Page, example: int = 0) -> Page:
    """Opens an example in a rules page."""
    page.locator("summary", has_text="Ausprobieren").nth(example).click()
    return page

"""Chromium, and Playwright's own builds of Firefox and WebKit."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright

from tests.support.browser import LAUNCH_ARGS, find_browser

from .phone import HEIGHT, TIMEOUT_SECONDS, WIDTH, Phone


class PlaywrightPhone(Phone):
    def __init__(self, browser: Browser, dark: bool) -> None:
        self.version = browser.version
        self._context = browser.new_context(
            viewport={"width": WIDTH, "height": HEIGHT},
            locale="de-DE",
            color_scheme="dark" if dark else "light",
        )
        self._context.set_default_timeout(TIMEOUT_SECONDS * 1000)
        self._page = self._context.new_page()

    def open(self, url: str) -> None:
        self._page.goto(url)

    def reload(self) -> None:
        self._page.reload()

    def replace_tab(self) -> None:
        old, self._page = self._page, self._context.new_page()
        old.close()

    def resize(self, width: int, height: int = HEIGHT) -> None:
        self._page.set_viewport_size({"width": width, "height": height})

    def run(self, function: str, *args: object) -> Any:
        return self._page.evaluate(f"(args) => ({function})(...args)", list(args))

    def click_at(self, x: int, y: int) -> None:
        self._page.mouse.click(x, y)

    def type(self, text: str) -> None:
        self._page.keyboard.type(text)

    def paste(self) -> None:
        self._page.keyboard.press("ControlOrMeta+v")

    def photograph(self, file: Path) -> None:
        self._page.screenshot(path=file)


@contextmanager
def launch(playwright: Playwright, engine: str, dark: bool) -> Iterator[Phone]:
    if engine == "chromium":
        browser = playwright.chromium.launch(executable_path=find_browser(), args=LAUNCH_ARGS)
    else:
        browser = playwright[engine].launch()
    with closing(browser):
        yield PlaywrightPhone(browser, dark)

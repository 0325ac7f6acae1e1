"""Debian's Firefox and WebKitGTK, which Playwright cannot drive."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.remote.webdriver import WebDriver

from .install import find_geckodriver, require
from .phone import HEIGHT, TIMEOUT_SECONDS, WIDTH, Phone

# Or the toolbar keeps the window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0 }"


class WebDriverPhone(Phone):
    def __init__(self, driver: WebDriver) -> None:
        self._driver = driver
        self.version = driver.capabilities["browserVersion"]
        driver.set_script_timeout(TIMEOUT_SECONDS)
        driver.set_page_load_timeout(TIMEOUT_SECONDS)
        self.resize(WIDTH)

    def open(self, url: str) -> None:
        self._driver.get(url)

    def reload(self) -> None:
        self._driver.refresh()

    def replace_tab(self) -> None:
        old = self._driver.current_window_handle
        self._driver.switch_to.new_window("tab")
        new = self._driver.current_window_handle
        self._driver.switch_to.window(old)
        self._driver.close()
        self._driver.switch_to.window(new)
        self.resize(WIDTH)

    def resize(self, width: int, height: int = HEIGHT) -> None:
        if self._driver.capabilities.get("webSocketUrl"):
            # Firefox keeps its window wider than a phone, but can shrink the page within it.
            tab, size = self._driver.current_window_handle, {"width": width, "height": height}
            self._driver.browsing_context.set_viewport(context=tab, viewport=size)
        else:
            toolbar = self._driver.get_window_size()["height"] - self.run("() => innerHeight")
            self._driver.set_window_size(width, height + toolbar)
        self.until("(width) => innerWidth === width", width)

    def run(self, function: str, *args: object) -> Any:
        return self._driver.execute_script(f"return ({function})(...arguments)", *args)

    def click_at(self, x: int, y: int) -> None:
        actions = ActionBuilder(self._driver, duration=0)
        pointer: Any = actions.pointer_action  # Selenium leaves it untyped.
        pointer.move_to_location(x, y).click()
        actions.perform()

    def type(self, text: str) -> None:
        webdriver.ActionChains(self._driver).send_keys(text).perform()

    def paste(self) -> None:
        control = webdriver.Keys.CONTROL
        actions = webdriver.ActionChains(self._driver)
        actions.key_down(control).send_keys("v").key_up(control).perform()

    def photograph(self, file: Path) -> None:
        file.write_bytes(self._driver.get_screenshot_as_png())


@contextmanager
def firefox(dark: bool) -> Iterator[Phone]:
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr")
    options.add_argument("--headless")
    options.enable_bidi = True
    options.set_preference("layout.css.prefers-color-scheme.content-override", 0 if dark else 1)
    # As on a phone, scroll bars take no room.
    options.set_preference("ui.useOverlayScrollbars", 1)
    # No name resolves, so Firefox cannot call home.
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(find_geckodriver())
    with webdriver.Firefox(options, service) as driver:
        yield WebDriverPhone(driver)


@contextmanager
def webkit(dark: bool) -> Iterator[Phone]:
    # WebKit's helper processes may still write to their cache after it has quit.
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, _virtual_screen() as display:
        styles = Path(home, "gtk-3.0", "gtk.css")
        styles.parent.mkdir()
        styles.write_text(_NARROW_TOOLBAR)
        environment = {
            **os.environ,
            **dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), home),
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "GTK_THEME": "Adwaita:dark" if dark else "Adwaita",
        }
        service = webdriver.WebKitGTKService(require("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(service=service) as driver:
            yield WebDriverPhone(driver)


@contextmanager
def _virtual_screen() -> Iterator[str]:
    """WebKitGTK has no headless mode. Xvfb picks a free display and prints its number."""
    command = [require("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x2400x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip() if xvfb.stdout else ""
            if not number:
                raise RuntimeError("Xvfb did not start.")
            yield f":{number}"
        finally:
            xvfb.terminate()

"""What a test can do with a browser. A driver supplies the few abstract methods."""

import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

WIDTH, HEIGHT = 360, 740
TIMEOUT_SECONDS = 90

_FIND = r"""const find = (selector, text) => [...document.querySelectorAll(selector)].find((it) =>
    it.getClientRects().length && getComputedStyle(it).visibility === "visible"
    && !it.closest("details:not([open]) > :not(summary)")
    && `${it.ariaLabel ?? ""} ${it.textContent}`.replace(/\s+/g, " ").includes(text));"""
_SEES = f"(selector, text) => {{ {_FIND} return Boolean(find(selector, text)); }}"
# Where a finger would land, once the element has come to rest and nothing lies on top of it.
_AIM = f"""async (selector, text) => {{ {_FIND}
    const element = find(selector, text);
    if (!element || element.matches(":disabled")) return null;
    const middle = () => {{
        const {{ left, top, width, height }} = element.getClientRects()[0] ?? {{}};
        return [Math.round(left + width / 2) || 0, Math.round(top + height / 2) || 0];
    }};
    const isFree = () => element.contains(document.elementFromPoint(...middle()));
    for (const block of ["center", "end"]) {{
        if (!isFree()) element.scrollIntoView({{ block, behavior: "instant" }});
    }}
    const before = String(middle());
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return isFree() && String(middle()) === before ? middle() : null;
}}"""

_SITUATION = """() => [location.href, ...[...document.querySelectorAll("[data-state]")].map((it) =>
    `${it.localName}: ${it.dataset.state} ${it.querySelector("python-status")?.textContent ?? ""}`)]
"""


class Phone(ABC):
    """One browser with a new profile and one tab. Selectors are CSS."""

    version: str

    @abstractmethod
    def open(self, url: str) -> None: ...

    @abstractmethod
    def reload(self) -> None: ...

    @abstractmethod
    def replace_tab(self) -> None:
        """Opens an empty tab and closes the old one."""

    @abstractmethod
    def resize(self, width: int, height: int = HEIGHT) -> None: ...

    @abstractmethod
    def run(self, function: str, *args: object) -> Any:
        """Calls a JavaScript function in the page and awaits its result."""

    @abstractmethod
    def click_at(self, x: int, y: int) -> None: ...

    @abstractmethod
    def type(self, text: str) -> None: ...

    @abstractmethod
    def paste(self) -> None: ...

    @abstractmethod
    def photograph(self, file: Path) -> None: ...

    def until(self, function: str, *args: object, what: str = "") -> Any:
        """The function's first truthy result."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not (result := self.run(function, *args)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{what or function} {args}\n{self.run(_SITUATION)}")
            time.sleep(0.05)
        return result

    def sees(self, selector: str, text: str = "") -> None:
        self.until(_SEES, selector, text, what="Not seen:")

    def tap(self, selector: str, text: str = "") -> None:
        """A real click, so that the browser grants what it grants only to a gesture."""
        self.click_at(*self.until(_AIM, selector, text, what="Not within reach:"))

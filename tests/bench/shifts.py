"""How far a calculator's page shifts between its first paint and Python's answer."""

from collections.abc import Iterable, Iterator

from playwright.sync_api import Page

from tests.support import arrivals

from .rig import Rig, Row


def layout_shifts(rig: Rig, runs: int) -> Iterator[Row]:
    """Take the largest layout shift among links of each kind, on a phone of 390 × 664.

    Each link is loaded anew, and every shift from its first paint until Python's answer counts. The
    fighters are imported on their own page, so no calculator has seen them on its first visit.
    """
    with rig.phone() as phone:
        page = phone.new_page()
        page.set_viewport_size({"width": 390, "height": 664})
        yield _largest(rig, page, "links with readings", arrivals.WITH_READINGS)
        yield _largest(rig, page, "damaged links", arrivals.DAMAGED)
        page.goto(f"{rig.server.url}kaempfer/")
        page.wait_for_selector("kampf-rechner[data-state=live]")
        arrivals.import_fighters(page, 6)
        for visit in ("first", "second"):
            yield _largest(rig, page, f"saved fighters, {visit} visit", arrivals.WITH_FIGHTERS)


def _largest(rig: Rig, page: Page, kind: str, links: Iterable[str]) -> Row:
    shift = max(arrivals.shift_of_visit(page, rig.server.url + link) for link in links)
    return Row(f"Layout shift, {kind}", f"{shift:.3g}", "0", shift == 0)

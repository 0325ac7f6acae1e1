"""What a visitor has to know about the state of the device's storage."""

from collections.abc import Iterator

from ..saved.store import Store
from .html import Child, Html, tag
from .keeping import FIGHTERS_PAGE
from .state import FLEETING

_NEWS, _TROUBLE, _SAVED = (FLEETING + key for key in ("meldung", "fehler", "gespeichert"))
_FAILURES = {
    "full": "Der Speicher deines Browsers ist voll.",
    "blocked": "Dein Browser erlaubt dieser Website nicht, etwas zu speichern.",
}


def tell(texts: dict[str, str], news: str) -> None:
    """Shown until the next input."""
    texts[_NEWS] = news


def tell_saved(texts: dict[str, str], news: str) -> None:
    """Advice may follow, once the browser has said whether it will keep the data."""
    texts |= {_NEWS: news, _SAVED: ""}


def complain(texts: dict[str, str], trouble: object) -> None:
    texts[_TROUBLE] = str(trouble)


def message(texts: dict[str, str], store: Store, id_: str, *more: Child) -> Child:
    """News of success is held back while nothing can be written."""
    if _TROUBLE in texts:
        text = tag("p", texts[_TROUBLE])
        return tag("div", text, more, id=id_, class_="kr-notice kr-notice--bad", role="alert")
    advice = export_advice(store) if _SAVED in texts else ""
    news = tag("p", texts[_NEWS], " ", advice) if _NEWS in texts and not store.failure else None
    if not news and not any(more):
        return None
    return tag("div", news, more, id=id_, class_="kr-outcome", role="status")


def warnings(store: Store, root: str) -> Iterator[Html]:
    if store.failure:
        export = tag("a", "Exportiere sie als Datei", href=f"{root}{FIGHTERS_PAGE}#sichern")
        text = f"Nicht gespeichert: {_FAILURES[store.failure]} Deine Änderungen gehen verloren, "
        yield _alert(tag("p", text, "wenn du die Seite schließt oder neu lädst. ", export, "."))
    if store.overruled:
        lost = "Was hier nicht gespeichert werden konnte, passt nicht zu seinem Stand."
        yield _alert(
            tag("p", f"Ein anderer Tab hat inzwischen gespeichert. {lost} Es gilt seiner.")
        )
    if store.damage:
        lead = "Deine gespeicherten Daten lassen sich nicht vollständig lesen."
        promise = "" if store.newer else " Das Original bleibt erhalten, auch wenn du speicherst."
        yield _alert(tag("p", f"{lead} {store.damage}{promise}"), download_button("", "Original"))


def set_aside(store: Store) -> Child:
    if not store.aside:
        return None
    several = len(store.aside) > 1
    buttons = [
        download_button(key, f"Original {number}" if several else "Original")
        for number, key in enumerate(store.aside, 1)
    ]
    text = tag("p", "Daten, die sich nicht lesen ließen, haben wir unverändert beiseitegelegt.")
    return tag("div", text, buttons, class_="kr-notice")


def export_advice(store: Store) -> str:
    if store.persistent is not False:
        return ""
    return "Dein Browser behält die Daten vielleicht nicht auf Dauer. Exportiere sie ab und zu."


def _alert(*content: Child) -> Html:
    return tag("div", content, class_="kr-notice kr-notice--bad", role="alert")


def download_button(key: str, what: str) -> Html:
    label = f"{what} herunterladen"
    return tag("button", label, type="button", class_="kr-button", data_download=key)

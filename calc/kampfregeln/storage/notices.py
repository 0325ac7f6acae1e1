"""What a visitor has to know about the state of the device's storage."""

from collections.abc import Iterator

from ..ui.html import Child, Html, tag
from ..ui.layout import fold
from ..ui.memory import FLASH, Memory, remembered_flag, remembered_text
from ..ui.places import FIGHTERS_PAGE
from .store import Store

_FAILURES = {
    "full": "Der Speicher deines Browsers ist voll.",
    "blocked": "Dein Browser erlaubt dieser Website nicht, etwas zu speichern.",
    "silent": "Der Speicher deines Browsers antwortet gerade nicht.",
    "vanished": "Dein Browser hat die Daten dieser Website gelöscht. Nur dieser Tab hat sie noch.",
}
# What has a chance without the visitor's help elsewhere. stored.js carries it out.
_RETRIES = {"silent": "Erneut versuchen", "vanished": "Wieder speichern"}


class StatusMessage(Memory):
    """Shown until the next input. After `saved`, advice follows if the browser promises nothing."""

    text = remembered_text(FLASH + "meldung")
    trouble = remembered_text(FLASH + "fehler")
    saved = remembered_flag(FLASH + "gespeichert")

    def message(self, store: Store, id_: str, *more: Child) -> Child:
        """News of success is held back while nothing can be written."""
        if self.trouble:
            text = tag("p", self.trouble)
            return tag("div", text, more, id=id_, class_="kr-notice kr-notice--bad", role="alert")
        advice = export_advice(store) if self.saved else ""
        news = tag("p", self.text, " ", advice) if self.text and not store.failure else None
        if not news and not any(more):
            return None
        return tag("div", news, more, id=id_, class_="kr-outcome", role="status")


def warnings(store: Store, root: str) -> Iterator[Html]:
    if store.failure:
        yield _failure(store, root)
    if store.overruled:
        lost = "Der Kampf, der hier ungespeichert war, steht am Spieltisch unter „Frühere Kämpfe“."
        yield _alert(tag("p", f"Ein anderer Tab hat inzwischen gespeichert. {lost}"))
    if store.refusal:
        lost = "Was hier ungespeichert war, passt nicht mehr dazu."
        yield _alert(
            tag("p", f"Ein anderer Tab hat inzwischen gespeichert. {lost} {store.refusal}")
        )
    if store.damage:
        lead = "Deine gespeicherten Daten lassen sich nicht vollständig lesen."
        promise = "" if store.newer else " Das Original bleibt erhalten, auch wenn du speicherst."
        yield _alert(tag("p", f"{lead} {store.damage}{promise}"), download_button("", "Original"))


def _failure(store: Store, root: str) -> Html:
    cause, label = _FAILURES[store.failure], _RETRIES.get(store.failure)
    retry = label and tag("button", label, type="button", class_="kr-button", data_retry=True)
    if store.failure == "silent" and not (store.document.entries or store.document.fights.all):
        return _alert(tag("p", cause, " Was du gespeichert hast, fehlt hier deshalb."), retry)
    export = tag("a", "Exportiere sie als Datei", href=f"{root}{FIGHTERS_PAGE}#sichern")
    what = "Deine Daten" if store.failure == "vanished" else "Deine Änderungen"
    risk = f"{what} gehen verloren, wenn du die Seite schließt oder neu lädst. "
    return _alert(tag("p", f"Nicht gespeichert: {cause} {risk}", export, "."), retry)


def set_aside(store: Store) -> Child:
    if not store.aside:
        return None
    several = len(store.aside) > 1
    copies = [
        _copy(key, f"Original {number}" if several else "Original")
        for number, key in enumerate(store.aside, 1)
    ]
    text = tag(
        "p", "Daten, die sich nicht übernehmen ließen, haben wir unverändert beiseitegelegt."
    )
    return tag("div", text, copies, class_="kr-notice")


def _copy(key: str, what: str) -> Html:
    delete = tag("button", "Endgültig löschen", type="button", class_="kr-button", data_discard=key)
    content = download_button(key, what), fold(f"{what} löschen", delete)
    return tag("div", content, id=f"kr-{key}", class_="kr-stack")


def export_advice(store: Store) -> str:
    if store.persistent is not False:
        return ""
    return "Dein Browser behält die Daten vielleicht nicht auf Dauer. Exportiere sie ab und zu."


def _alert(*content: Child) -> Html:
    return tag("div", content, class_="kr-notice kr-notice--bad", role="alert")


def download_button(key: str, what: str) -> Html:
    label = f"{what} herunterladen"
    return tag("button", label, type="button", class_="kr-button", data_download=key)

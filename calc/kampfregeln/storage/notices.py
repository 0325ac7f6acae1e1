"""Draws what a visitor has to know about saving: how an action went, and storage trouble."""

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
# The button's label for each failure that a retry may cure. The page's script does the retrying.
_RETRY_LABELS = {"silent": "Erneut versuchen", "vanished": "Wieder speichern"}


class StatusMessage(Memory):
    """The outcome of the last action, shown until the next input.

    `text` reports success and `trouble` an error. `saved` adds the advice to export, if the browser
    does not promise to keep the data.
    """

    text = remembered_text(FLASH + "meldung")
    trouble = remembered_text(FLASH + "fehler")
    saved = remembered_flag(FLASH + "gespeichert")

    def message(self, store: Store, id_: str, *more: Child) -> Child:
        """Draw the message, followed by `more`. Success is not reported while writing fails."""
        if self.trouble:
            text = tag("p", self.trouble)
            return tag("div", text, more, id=id_, class_="kr-notice kr-notice--bad", role="alert")
        advice = export_advice(store) if self.saved else ""
        news = tag("p", self.text, " ", advice) if self.text and not store.failure else None
        if not news and not any(more):
            return None
        return tag("div", news, more, id=id_, class_="kr-outcome", role="status")


def warnings(store: Store, root: str) -> Iterator[Html]:
    """Yield an alert for each problem with the storage. `root` is the address of the site."""
    if store.failure:
        yield _failure_alert(store, root)
    if store.fight_displaced:
        lost = "Dein noch nicht gespeicherter Kampf steht am Spieltisch unter „Frühere Kämpfe“."
        yield _alert(tag("p", f"Ein anderer Tab hat inzwischen gespeichert. {lost}"))
    if store.refusal:
        lost = "Was du hier noch nicht gespeichert hattest, passt nicht mehr dazu."
        yield _alert(
            tag("p", f"Ein anderer Tab hat inzwischen gespeichert. {lost} {store.refusal}")
        )
    if store.damage:
        lead = "Deine gespeicherten Daten lassen sich nicht vollständig lesen."
        promise = "" if store.newer else " Das Original bleibt erhalten, auch wenn du speicherst."
        yield _alert(tag("p", f"{lead} {store.damage}{promise}"), download_button("", "Original"))


def _failure_alert(store: Store, root: str) -> Html:
    """Draw the alert for a storage that cannot be written to, with what the visitor can do."""
    cause, label = _FAILURES[store.failure], _RETRY_LABELS.get(store.failure)
    retry = label and tag("button", label, type="button", class_="kr-button", data_retry=True)
    if store.failure == "silent" and not (store.document.entries or store.document.fights.all):
        return _alert(tag("p", cause, " Was du gespeichert hast, fehlt hier deshalb."), retry)
    export = tag("a", "Exportiere sie als Datei", href=f"{root}{FIGHTERS_PAGE}#sichern")
    what = "Deine Daten" if store.failure == "vanished" else "Deine Änderungen"
    risk = f"{what} gehen verloren, wenn du die Seite schließt oder neu lädst. "
    return _alert(tag("p", f"Nicht gespeichert: {cause} {risk}", export, "."), retry)


def set_aside(store: Store) -> Child:
    """Draw the notice that offers the copies of unreadable texts, if there are any."""
    if not store.aside:
        return None
    several = len(store.aside) > 1
    copies = [
        _copy_buttons(key, f"Original {number}" if several else "Original")
        for number, key in enumerate(store.aside, 1)
    ]
    text = tag(
        "p", "Daten, die sich nicht übernehmen ließen, haben wir unverändert beiseitegelegt."
    )
    return tag("div", text, copies, class_="kr-notice")


def _copy_buttons(key: str, what: str) -> Html:
    """Draw the buttons that download or delete one text that was set aside."""
    delete = tag("button", "Endgültig löschen", type="button", class_="kr-button", data_discard=key)
    content = download_button(key, what), fold(f"{what} löschen", delete)
    return tag("div", content, id=f"kr-{key}", class_="kr-stack")


def export_advice(store: Store) -> str:
    """Return the advice to export if the browser has refused to keep the data for good."""
    if store.persistent is not False:
        return ""
    return "Dein Browser behält die Daten vielleicht nicht auf Dauer. Exportiere sie ab und zu."


def _alert(*content: Child) -> Html:
    return tag("div", content, class_="kr-notice kr-notice--bad", role="alert")


def download_button(key: str, what: str) -> Html:
    """Draw a button that downloads the text set aside under `key`, or if empty the stored one."""
    label = f"{what} herunterladen"
    return tag("button", label, type="button", class_="kr-button", data_download=key)

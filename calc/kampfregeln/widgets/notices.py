"""What a visitor has to know about the state of the device's storage."""

from collections.abc import Iterator

from ..saved.store import Store
from ..ui.html import Child, Html, tag
from ..ui.layout import fold
from ..ui.memory import FLEETING, Memory, kept_flag, kept_text
from ..ui.places import FIGHTERS_PAGE

_FAILURES = {
    "full": "Der Speicher deines Browsers ist voll.",
    "blocked": "Dein Browser erlaubt dieser Website nicht, etwas zu speichern.",
}


class News(Memory):
    """Shown until the next input. After `saved`, advice follows if the browser promises nothing."""

    text = kept_text(FLEETING + "meldung")
    trouble = kept_text(FLEETING + "fehler")
    saved = kept_flag(FLEETING + "gespeichert")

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
        export = tag("a", "Exportiere sie als Datei", href=f"{root}{FIGHTERS_PAGE}#sichern")
        text = f"Nicht gespeichert: {_FAILURES[store.failure]} Deine Änderungen gehen verloren, "
        yield _alert(tag("p", text, "wenn du die Seite schließt oder neu lädst. ", export, "."))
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


def set_aside(store: Store) -> Child:
    if not store.aside:
        return None
    several = len(store.aside) > 1
    copies = [
        _copy(key, f"Original {number}" if several else "Original")
        for number, key in enumerate(store.aside, 1)
    ]
    text = tag("p", "Daten, die sich nicht lesen ließen, haben wir unverändert beiseitegelegt.")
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

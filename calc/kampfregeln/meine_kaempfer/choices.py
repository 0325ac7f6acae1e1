"""The preview's cards: each entry's differences, and the visitor's say in them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..german import counted
from ..kaempfer.differences import Difference, described, differences
from ..storage.document import Document
from ..storage.entries import Entry, SavedFighter
from ..storage.marks import Age
from ..storage.merge import DELETED_FIGHTS, NO, YES, Arrival, Line, Merge, Status
from ..storage.merge.lines import aligned
from ..storage.schemas.base import NAME
from ..ui.controls import chip_text
from ..ui.html import Child, Html, tag
from ..ui.layout import fold
from ..ui.memory import PRIVATE

PREFIX = PRIVATE + "wahl."


def given(texts: Mapping[str, str]) -> dict[str, str]:
    return {
        name.removeprefix(PREFIX): text for name, text in texts.items() if name.startswith(PREFIX)
    }


def all_values(entry: Entry) -> Child:
    """List what a single entry that is handed over has beside the defaults."""
    fields = (entry.schema.by_name[name] for name in entry.params if name != NAME.name)
    lines = [tag("li", f"{f.full_label}: {f.kind.show(entry.inputs[f])}") for f in fields]
    return tag("ul", lines, class_="kr-changes") if lines else None


class Cards:
    """`source` says where their values are, such as „im Link“."""

    def __init__(self, merged: Merge, theirs: Document, source: str) -> None:
        self._merged, self._theirs, self._source = merged, theirs, source
        self._arrivals = [merged.readings, *sorted(merged.arrivals, key=_fighters_first)]

    @property
    def has_open_ones(self) -> bool:
        return any(_is_open(each) for each in self._arrivals)

    def open_ones(self) -> Child:
        """Draw what would change and what has to be decided."""
        return [self._card(each, self._body(each)) for each in self._arrivals if _is_open(each)]

    def left_alone(self) -> Child:
        """Draw, folded away, what is newer or was deleted here and can be taken all the same."""
        older = {
            n: [x for x in each.lines if x.age is Age.OLDER]
            for n, each in enumerate(self._arrivals)
        }
        cards = [
            self._card(self._arrivals[n], [self._tick(self._arrivals[n], line) for line in lines])
            for n, lines in older.items()
            if lines
        ]
        deleted = [*self._deleted()]
        if not (cards or deleted):
            return None
        count = counted(sum(map(len, older.values())), "Wert bleibt", "Werte bleiben")
        hint = tag("p", "Markiere, was du trotzdem zurückholen willst.", class_="kr-message")
        return tag(
            "div",
            tag("div", fold("Bei dir neuer", (hint, cards), count), id="kr-neuer")
            if cards
            else None,
            tag(
                "div",
                fold("Bei dir gelöscht", (hint, deleted), str(len(deleted))),
                id="kr-geloescht",
            )
            if deleted
            else None,
        )

    def _deleted(self) -> Iterator[Html]:
        for each in self._arrivals:
            if each.status is Status.DELETED_HERE and each.theirs.listed:
                yield _checkbox(each.theirs.id, each.theirs.name, each.accepted)
        if count := self._merged.deleted_fights:
            label = counted(count, "Kampf samt Protokoll", "Kämpfe samt Protokoll")
            yield _checkbox(DELETED_FIGHTS, label, self._merged.takes_deleted_fights)

    def _card(self, arrival: Arrival, body: Child) -> Html:
        title = (
            "Auslegungen"
            if arrival is self._merged.readings
            else (arrival.ours or arrival.theirs).name
        )
        return tag(
            "div",
            tag("p", tag("b", title)),
            body,
            class_="kr-conflict",
            role="group",
            aria_label=title,
        )

    def _body(self, arrival: Arrival) -> Iterator[Child]:
        if arrival.status is Status.NAMESAKE:
            yield from self._namesake(arrival)
        for line in arrival.lines:
            difference = self._difference(arrival, line)
            if not line.fits:
                yield tag(
                    "p", f"Kein Platz für: {difference.after}", class_="kr-message kr-message--bad"
                )
            elif line.age is Age.NEWER:
                yield self._tick(arrival, line)
            elif line.age is Age.CHANGED_ON_BOTH:
                answers = {
                    NO: (difference.before, "bei dir"),
                    YES: (difference.after, self._source),
                }
                yield _question(line.name, difference.label, answers, line.taken)

    def _namesake(self, arrival: Arrival) -> Iterator[Child]:
        assert arrival.ours
        answers = {NO: ("Nein", "beide behalten"), YES: ("Ja", "zusammenführen")}
        label = "Den Namen gibt es bei dir schon. Ist das derselbe Eintrag?"
        yield _question(arrival.theirs.id, label, answers, arrival.accepted)
        if not arrival.accepted:
            theirs = self._spelled(aligned(replace(arrival.theirs, marks=None), arrival.ours))
            lines = [tag("li", str(each)) for each in differences(arrival.ours, theirs)]
            yield tag("ul", lines, class_="kr-changes")

    def _tick(self, arrival: Arrival, line: Line) -> Html:
        return _checkbox(line.name, str(self._difference(arrival, line)), line.taken)

    def _difference(self, arrival: Arrival, line: Line) -> Difference:
        assert arrival.ours
        versions = arrival.ours, self._spelled(arrival.theirs)
        merged = self._merged.document.fighter(arrival.id)
        if merged and merged.schema.limit.name not in line.keys:
            versions = _with_limit_of(merged, versions[0]), _with_limit_of(merged, versions[1])
        return described(*versions, line.keys)

    def _spelled(self, theirs: Entry) -> Entry:
        """It names our entries by now, so their spelling is looked up anew."""
        found = (
            (id_, self._merged.document.find(id_) or self._theirs.find(id_))
            for id_ in theirs.references
        )
        named = {id_: entry.spelling for id_, entry in found if entry}
        return replace(theirs, named=named, number=0)


def _with_limit_of(merged: SavedFighter, version: Entry) -> Entry:
    """Harm is shown against the limit that he will have, whichever side that comes from."""
    assert isinstance(version, SavedFighter)
    name = merged.schema.limit.name
    return version.with_changes({name: merged.values.get(name, "")}).settled(version)


def _fighters_first(arrival: Arrival) -> bool:
    return not isinstance(arrival.theirs, SavedFighter)


def _is_open(arrival: Arrival) -> bool:
    return arrival.status is Status.NAMESAKE or any(x.age is not Age.OLDER for x in arrival.lines)


def _checkbox(name: str, label: str, checked: bool) -> Html:
    box = tag("input", type="checkbox", name=PREFIX + name, value=YES, data_off=NO, checked=checked)
    return tag("label", box, tag("span", label), class_="kr-toggle")


def _question(
    name: str, label: str, answers: Mapping[str, tuple[str, str]], said_yes: bool
) -> Html:
    chips = [
        tag(
            "label",
            tag(
                "input",
                type="radio",
                name=PREFIX + name,
                value=value,
                checked=(value == YES) == said_yes,
            ),
            chip_text(*texts),
            class_="kr-chip",
        )
        for value, texts in answers.items()
    ]
    group = tag("div", chips, class_="kr-chips", role="radiogroup", aria_label=label)
    return tag("div", tag("span", label, class_="kr-label"), group)

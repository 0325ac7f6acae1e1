"""Draws the cards of an import's preview: each entry's differences, and the visitor's choices.

As in `storage/merge/`, "ours" is what is stored and "theirs" is what a file or a link brings.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ..german import counted, listed
from ..inputs.readings import HOUSE_NUMBERS, SWITCHES
from ..kaempfer.differences import Difference, describe_line, differences
from ..storage.document import Document
from ..storage.entries import Entry, SavedFighter, SavedHouseText
from ..storage.marks import Age
from ..storage.merge import DELETED_FIGHTS, NO, YES, Arrival, Line, Merge, Status
from ..storage.merge.lines import with_our_row_ids
from ..storage.schemas.base import NAME
from ..ui.controls import chip_text
from ..ui.html import Child, Html, tag
from ..ui.layout import fold
from ..ui.memory import PRIVATE

# Starts the name of each input that holds one of the visitor's choices.
PREFIX = PRIVATE + "wahl."


def answers_in(texts: Mapping[str, str]) -> dict[str, str]:
    """Return the visitor's choices among the panel's texts, as `merge` takes them."""
    return {
        name.removeprefix(PREFIX): text for name, text in texts.items() if name.startswith(PREFIX)
    }


def readings_title(lines: Iterable[Line]) -> str:
    """Say whether these lines of the readings are about readings proper, house numbers or both."""
    names = {key for line in lines for key in line.keys}
    kinds = {"Auslegungen": SWITCHES, "Hausregeln in Zahlen": HOUSE_NUMBERS}
    return listed([title for title, fields in kinds.items() if names & {f.name for f in fields}])


def all_values(entry: Entry) -> Child:
    """Draw a list of the entry's values that differ from their defaults."""
    if isinstance(entry, SavedHouseText):
        # Its row in the list already says all.
        return None
    fields = (entry.schema.by_name[name] for name in entry.params if name != NAME.name)
    lines = [tag("li", f"{f.full_label}: {f.kind.show(entry.inputs[f])}") for f in fields]
    return tag("ul", lines, class_="kr-changes") if lines else None


class Cards:
    """The cards for one merge. `source` says where their values are, such as „im Link“."""

    def __init__(self, merged: Merge, theirs: Document, source: str) -> None:
        self._merged, self._theirs, self._source = merged, theirs, source
        self._arrivals = [merged.readings, *sorted(merged.arrivals, key=_fighters_first)]

    @property
    def has_open_cards(self) -> bool:
        """Whether any entry would change or needs a decision."""
        return any(_is_open(each) for each in self._arrivals)

    def open_cards(self) -> Child:
        """Draw what would change and what has to be decided."""
        return [self._card(each, self._body(each)) for each in self._arrivals if _is_open(each)]

    def folded_cards(self) -> Child:
        """Draw, folded away, what is newer or was deleted here and can be taken all the same."""
        older = {
            n: [line for line in each.lines if line.age is Age.OLDER]
            for n, each in enumerate(self._arrivals)
        }
        cards = [
            self._card(
                self._arrivals[n], [self._line_checkbox(self._arrivals[n], line) for line in lines]
            )
            for n, lines in older.items()
            if lines
        ]
        deleted = [*self._deleted_checkboxes()]
        if not (cards or deleted):
            return None
        count = counted(sum(map(len, older.values())), "Wert bleibt", "Werte bleiben")
        hint = tag("p", "Markiere, was du trotzdem zurückholen willst.", class_="kr-message")
        newer_fold = fold("Bei dir neuer", (hint, cards), count)
        deleted_fold = fold("Bei dir gelöscht", (hint, deleted), str(len(deleted)))
        return tag(
            "div",
            tag("div", newer_fold, id="kr-neuer") if cards else None,
            tag("div", deleted_fold, id="kr-geloescht") if deleted else None,
        )

    def _deleted_checkboxes(self) -> Iterator[Html]:
        """Yield a checkbox for each entry that was deleted here, and one for all such fights."""
        for each in self._arrivals:
            if each.status is Status.DELETED_HERE and each.theirs.listed:
                yield _checkbox(each.theirs.id, each.theirs.name, each.accepted)
        if count := self._merged.deleted_fights:
            label = counted(count, "Kampf samt Protokoll", "Kämpfe samt Protokoll")
            yield _checkbox(DELETED_FIGHTS, label, self._merged.takes_deleted_fights)

    def _card(self, arrival: Arrival, body: Child) -> Html:
        """Draw one entry's card, under the name that the entry has here."""
        title = (
            readings_title(arrival.lines)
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
        """Yield a checkbox for each newer value, and a question for each changed on both sides."""
        if arrival.status is Status.NAMESAKE:
            yield from self._namesake_question(arrival)
        for line in arrival.lines:
            difference = self._difference(arrival, line)
            if not line.fits:
                yield tag(
                    "p", f"Kein Platz für: {difference.after}", class_="kr-message kr-message--bad"
                )
            elif line.age is Age.NEWER:
                yield self._line_checkbox(arrival, line)
            elif line.age is Age.CHANGED_ON_BOTH:
                answers = {
                    NO: (difference.before, "bei dir"),
                    YES: (difference.after, self._source),
                }
                yield _question(line.name, difference.label, answers, line.taken)

    def _namesake_question(self, arrival: Arrival) -> Iterator[Child]:
        """Yield the question whether namesakes are one entry, and unless so, how they differ."""
        assert arrival.ours
        answers = {NO: ("Nein", "beide behalten"), YES: ("Ja", "zusammenführen")}
        label = "Den Namen gibt es bei dir schon. Ist das derselbe Eintrag?"
        yield _question(arrival.theirs.id, label, answers, arrival.accepted)
        if not arrival.accepted:
            theirs = self._respelled(
                with_our_row_ids(replace(arrival.theirs, marks=None), arrival.ours)
            )
            lines = [tag("li", str(each)) for each in differences(arrival.ours, theirs)]
            yield tag("ul", lines, class_="kr-changes")

    def _line_checkbox(self, arrival: Arrival, line: Line) -> Html:
        """Draw the checkbox that takes their side of one line."""
        return _checkbox(line.name, str(self._difference(arrival, line)), line.taken)

    def _difference(self, arrival: Arrival, line: Line) -> Difference:
        """Describe one line, with our value before theirs."""
        assert arrival.ours
        versions = arrival.ours, self._respelled(arrival.theirs)
        merged = self._merged.document.fighter(arrival.id)
        if merged and merged.schema.limit.name not in line.keys:
            versions = _with_limit_of(merged, versions[0]), _with_limit_of(merged, versions[1])
        return describe_line(*versions, line.keys)

    def _respelled(self, theirs: Entry) -> Entry:
        """Return their entry with its references spelled anew, since they hold our ids by now."""
        found = (
            (id_, self._merged.document.find(id_) or self._theirs.find(id_))
            for id_ in theirs.references
        )
        named = {id_: entry.spelling for id_, entry in found if entry}
        return replace(theirs, named=named, number=0)


def _with_limit_of(merged: SavedFighter, version: Entry) -> Entry:
    """Return one version of a fighter with the limit that he has after the merge.

    His harm is shown against that limit, whichever side it comes from.
    """
    assert isinstance(version, SavedFighter)
    name = merged.schema.limit.name
    return version.with_changes({name: merged.values.get(name, "")}).settled(version)


def _fighters_first(arrival: Arrival) -> bool:
    return not isinstance(arrival.theirs, SavedFighter)


def _is_open(arrival: Arrival) -> bool:
    """Tell whether the entry would change or needs a decision."""
    return arrival.status is Status.NAMESAKE or any(
        line.age is not Age.OLDER for line in arrival.lines
    )


def _checkbox(name: str, label: str, checked: bool) -> Html:
    box = tag("input", type="checkbox", name=PREFIX + name, value=YES, data_off=NO, checked=checked)
    return tag("label", box, tag("span", label), class_="kr-toggle")


def _question(
    name: str, label: str, answers: Mapping[str, tuple[str, str]], said_yes: bool
) -> Html:
    """Draw a choice between `YES` and `NO`. `answers` has the two lines of each chip."""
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

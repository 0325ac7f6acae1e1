"""What a `gefecht` costs: each group's risk, and how many heroes are left."""

from collections.abc import Iterator

from ...calculators.gefecht.answer import GefechtAnswer
from ...calculators.gefecht.estimates import Share
from ...ui.form import Form
from ...ui.html import Html, tag
from ...ui.icons import icon
from ...ui.pictures import across, drawing, picture, remark
from ...ui.results import Results

_BASE, _TALLEST, _EDGE = 104, 84, 0.1
# With more bars than these, only the tallest has its chance, and only every other its number.
_MOST_CHANCES, _MOST_NUMBERS = 6, 16


def bar(share: Share, *, halved: bool = False) -> Html:
    return tag(
        "svg",
        tag("rect", width="100%", height="100%", data_look="empty"),
        tag("rect", width=across(float(share.seen)), height="100%", data_look="solid"),
        tag("line", x1="50%", x2="50%", y1="-35%", y2="135%") if halved else None,
        aria_hidden="true",
    )


def risks(form: Form, results: Results[GefechtAnswer]) -> Html:
    rows = [
        tag(
            "tr",
            tag(
                "th",
                icon("hero" if risk.is_hero else "foe"),
                tag("span", "Held: " if risk.is_hero else "Gegner: ", class_="kr-spoken"),
                risk.label,
                scope="row",
            ),
            tag("td", tag("span", bar(risk.falls), results.figure(risk.key))),
        )
        for risk in results.answer.risks
    ]
    table = tag("table", tag("tbody", rows), class_="kr-chances kr-chances--bars")
    meaning = remark("So oft scheidet ein einzelner Kämpfer der Gruppe aus.")
    return picture(form, "risiko", "Wer fällt?", table, meaning)


def heroes_left(form: Form, shares: tuple[Share, ...]) -> Html:
    chances = "; ".join(f"{count}: {share}" for count, share in enumerate(shares))
    chart = drawing(
        _BASE + 20,
        f"Chance je Zahl der Helden, die am Ende stehen. {chances}.",
        tag("g", _columns(shares), text_anchor="middle"),
        tag("line", x1=0, x2="100%", y1=_BASE, y2=_BASE),
    )
    return picture(form, "helden", "Wie viele Helden stehen am Ende?", chart)


def _columns(shares: tuple[Share, ...]) -> Iterator[Html]:
    tallest, width = max(shares), 1 / len(shares)
    for count, share in enumerate(shares):
        height, middle = round(_TALLEST * share.seen / tallest.seen), across((count + 0.5) * width)
        yield tag(
            "rect",
            x=across((count + 0.15) * width),
            y=_BASE - height,
            width=across(0.7 * width),
            height=height,
            data_look="solid" if count else "fatal",
        )
        if len(shares) <= _MOST_NUMBERS or count % 2 == 0:
            yield tag("text", count, x=middle, y=_BASE + 15)
        top = _BASE - height - 5
        if len(shares) <= _MOST_CHANCES:
            yield tag("text", str(share), x=middle, y=top, class_="kr-strong")
        elif count == shares.index(tallest):
            # At either end it would stick out of the picture.
            place, anchor = (count + 0.5) * width, None
            if not _EDGE < place < 1 - _EDGE:
                place, anchor = (
                    (count * width, "start") if place < 0.5 else ((count + 1) * width, "end")
                )
            yield tag(
                "text", str(share), x=across(place), y=top, text_anchor=anchor, class_="kr-strong"
            )

"""Draws a Taladas attack's chance to hit in every range band with every aim."""

from dataclasses import replace

from .... import german
from ....inputs.readings import house_numbers_of
from ....rules.taladas import RANGE_BANDS, Aim, Attack, RangeBand, range_band
from ....ui.form import Form
from ....ui.html import Html, tag
from ....ui.pictures import meter, picture, remark


def range_table(form: Form, attack: Attack) -> Html:
    """Draw the table, with the attack's own range and aim outlined."""
    own_band = None if attack.distance is None else range_band(attack.distance)
    rows = []
    for band in (None, *RANGE_BANDS):
        cells = []
        for aim in Aim:
            hit = replace(attack, distance=band.up_to if band else None, aim=aim).odds.hit
            current = "true" if band is own_band and aim is attack.aim else None
            cells.append(tag("td", meter(*hit.as_integer_ratio()), aria_current=current))
        rows.append(tag("tr", _band_heading(band), cells))
    table = tag("table", _head(), tag("tbody", rows), class_="kr-chances")
    note = "Umrandet ist dein Angriff." + (" Die Parade ist eingerechnet." if attack.parry else "")
    if any(map(form.readings.changed, (*house_numbers_of("T6"), *house_numbers_of("T7")))):
        note += " Gerechnet ist nach Hausregel."
    title = "Chance nach Entfernung und Ziel"
    # The table scrolls sideways if large type makes it wider than a phone.
    scroller = tag("div", table, class_="kr-scroller", tabindex=0, role="group", aria_label=title)
    return picture(form, "entfernung", title, scroller, remark(note))


def _head() -> Html:
    aims = [tag("th", aim.label, scope="col") for aim in Aim]
    return tag("thead", tag("tr", tag("td"), aims))


def _band_heading(band: RangeBand | None) -> Html:
    return tag("th", f"bis {band.up_to}{german.NBSP}m" if band else "Nahkampf", scope="row")

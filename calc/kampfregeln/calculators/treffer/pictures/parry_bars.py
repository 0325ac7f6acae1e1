"""Draws how far a parry lowers a Taladas attacker's chance to hit."""

from dataclasses import replace
from fractions import Fraction

from .... import german
from ....rules import Standing
from ....rules.taladas import Attack, ShieldParry, WeaponParry
from ....ui.form import Form
from ....ui.html import Html, tag
from ....ui.pictures import percent, percent_of_width, picture, remark
from ....ui.places import badge

# Parries to compare with. The source gives no values for shields, so all are with a weapon.
_SAMPLES = tuple(WeaponParry(skill) for skill in (30, 60, 90))
_Parry = WeaponParry | ShieldParry


def parry_bars(form: Form, attack: Attack) -> Html:
    """Draw a bar for no parry, for each sample parry, and for the attack's own."""
    parries: list[_Parry] = [*_SAMPLES]
    if attack.parry and attack.parry not in parries:
        parries = sorted([*parries, attack.parry], key=lambda parry: parry.exact(attack.readings))
    unparried = replace(attack, parry=None).odds.hit
    rows = [
        _row(parry, replace(attack, parry=parry).odds.hit, unparried, parry == attack.parry)
        for parry in (None, *parries)
    ]
    table = tag("table", tag("tbody", rows), class_="kr-chances kr-chances--bars")
    values = "seine Waffenfertigkeit"
    if isinstance(attack.parry, ShieldParry):
        values += " oder der Verteidigungswert"
    saved = "Der leere Teil des Balkens zeigt, was die Parade deinem Gegner erspart."
    if attack.parry:
        share = german.percent(1 - attack.odds.hit / unparried)
        saved = f"Die Parade erspart deinem Gegner {share} der Treffer."
    note = f"So oft triffst du. {saved} Parieren kostet einen Angriff. In Klammern steht {values}."
    reading = " Wie der Paradewert zählt, ist unsere ", badge(Standing.AUSLEGUNG)
    return picture(form, "parade", "Was eine Parade bringt", table, remark(note, reading))


def _label(parry: _Parry | None) -> str:
    if isinstance(parry, WeaponParry):
        return f"Waffe ({parry.skill})"
    return f"Schild ({parry.verteidigungswert})" if parry else "ohne Parade"


def _row(parry: _Parry | None, hit: Fraction, unparried: Fraction, current: bool) -> Html:
    # The bar without a parry fills the width, so that small chances can still be compared.
    bar = tag(
        "svg",
        tag("rect", width="100%", height="100%", data_look="empty"),
        tag(
            "rect",
            width=percent_of_width(float(hit) / float(unparried)),
            height="100%",
            data_look="solid",
        ),
        aria_hidden="true",
    )
    return tag(
        "tr",
        tag("th", _label(parry), scope="row"),
        tag("td", tag("span", bar, tag("b", percent(*hit.as_integer_ratio())))),
        aria_current="true" if current else None,
    )

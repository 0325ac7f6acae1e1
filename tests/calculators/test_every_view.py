"""Tests what must hold for the form of every calculator."""

import json
import re
from collections import Counter
from pathlib import Path
from urllib.parse import urlencode
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kampfregeln import InputError, evaluate
from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.links import evaluate_link
from kampfregeln.calculators.views import view_of
from kampfregeln.inputs.reader import read
from kampfregeln.inputs.readings import HOUSE_NUMBERS
from kampfregeln.publish.markdown.element import render_static
from kampfregeln.storage.schemas.item import ItemSchema
from kampfregeln.ui.memory import PRIVATE
from kampfregeln.ui.save_fold import ROSTER_ACTION

CASES = [
    json.loads(line)
    for line in (Path(__file__).with_name("cases.jsonl")).read_text("utf-8").splitlines()
]
HOSTILE = '"><b id=injected>Jörg & Söhne 🗡'


def as_strings(values):
    return {key: str(value) for key, value in values.items()}


@pytest.mark.parametrize("standalone", [True, False])
@pytest.mark.parametrize("name", NAMES)
def test_built_form_has_every_field_and_each_result_once(name, standalone, markup):
    chosen = calculator(name)
    page = markup(render_static(name, chosen.example, root="../", uid="x", standalone=standalone))
    controls = {each["name"] for each in page.having("name") if each["tag"] != "kampf-rechner"}
    fields = set(chosen.by_name)
    if view_of(name).shaped_by_inputs:
        parsed = read(chosen, chosen.example)
        absent = re.compile(r"a[3-8]-|b[2-8]-")
        fields = {f.name for f in chosen.fields if not (f in parsed.unused or absent.match(f.name))}
        controls -= {field.name for field in parsed.unused}
    assert {each for each in controls if not each.startswith(PRIVATE)} == fields
    assert page.values == as_strings(evaluate(name, chosen.example).values)
    for attribute in ("data-key", "id"):
        assert max(Counter(each[attribute] for each in page.having(attribute)).values()) == 1
    ids = {each["id"] for each in page.having("id")}
    for attribute in ("for", "aria-labelledby", "aria-describedby"):
        assert {each[attribute] for each in page.having(attribute)} <= ids


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["calculator"])
def test_page_and_its_link_agree_with_python(case, drive):
    values = as_strings(evaluate(case["calculator"], case["params"]).values)
    form = drive(case["calculator"], "?" + urlencode({**case["params"], "v": 1}))
    assert form.page.values == values
    assert not form.page.alerts
    assert as_strings(evaluate_link(form.reply["link"])[0].values) == values


@pytest.mark.parametrize("name", NAMES)
def test_typed_markup_stays_text(name, drive):
    form = drive(name, "?" + urlencode({HOSTILE: 1, "v": 1}))
    assert not form.page.having("id", "injected")
    form.send(*({"set": field, "value": HOSTILE} for field in calculator(name).by_name))
    assert not form.page.having("id", "injected")
    assert form.page.alerts


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * (n == "gefecht")) for n in NAMES]
)
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_any_taps_end_in_an_answer_or_a_message(name, drive, data):
    form = drive(name)
    for _ in range(4):
        controls = [
            each
            for each in form.page.having("name") + form.page.having("data-action")
            if "disabled" not in each and not each.get("data-action", "").startswith(ROSTER_ACTION)
        ]
        # How many controls there are depends on the dice, which Hypothesis must not notice.
        control = controls[data.draw(st.integers(0, 999)) % len(controls)]
        if "data-action" in control:
            form.act(control["data-action"], control.get("value", ""))
        elif control.get("type") in ("radio", "checkbox"):
            form.set(control["name"], control["value"])
        else:
            form.set(control["name"], data.draw(st.text(max_size=3) | st.from_regex(r"\A[0-9]\Z")))
        assert bool(form.reply["link"]) != bool(form.page.alerts)
        if form.reply["link"]:
            assert as_strings(evaluate_link(form.reply["link"])[0].values) == form.page.values


@pytest.mark.parametrize("name", ["treffer", "schlagabtausch"])
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_an_edited_form_looks_like_a_new_one_with_the_same_inputs(name, drive, data):
    form = drive(name, uid="edited-form")
    for _ in range(5):
        field = data.draw(st.sampled_from(calculator(name).fields))
        choices = [option.id for option in getattr(field.kind, "options", ())]
        choices += [str(field.kind.highest)] if field in HOUSE_NUMBERS else []
        form.set(field.name, data.draw(st.sampled_from(choices or ["2", "x"])))
        uid = uuid4().hex
        new = drive(**{**form.request, "uid": uid})
        assert new.reply["html"].replace(uid, "edited-form") == form.reply["html"]


def negative_fields(schema):
    def takes_a_minus(field):
        try:
            return field.read("-1") == -1
        except InputError:
            return False

    return {field.name: field for field in schema.fields if takes_a_minus(field)}


def test_every_field_that_takes_a_negative_number_offers_a_minus(drive, device):
    forms = [(calculator(name), drive(name)) for name in NAMES]
    forms.append((ItemSchema(), drive("kaempfer", device=device).press("Neu anlegen")))
    checked = 0
    for schema, form in forms:
        keys = {each["aria-label"].rpartition(":")[0] for each in form.page.having("data-negate")}
        fields = negative_fields(schema)
        for control in form.page.having("inputmode"):
            if control["name"] in fields:
                checked += 1
                is_a_few_steps_away = int(control.get("data-min", -99)) >= -5
                assert fields[control["name"]].full_label in keys or is_a_few_steps_away
    assert checked >= 10


@pytest.mark.parametrize("name", NAMES)
def test_a_calculators_own_page_shows_every_value_of_its_example(name, markup, rendered):
    html = (rendered / "rechner" / name / "index.html").read_text("utf-8")
    own = render_static(
        name, calculator(name).example, root="../../", uid="rechner-1", standalone=True
    )
    assert own[: own.index(">")] in html
    page = markup(own)
    on_show = {each["name"] for each in page.having("data-default") if page.is_on_show(each)}
    summaries = " ".join(each["text"] for each in page.having("tag", "summary"))
    for folded in calculator(name).example.keys() - on_show:
        field = calculator(name).by_name[folded]
        shown = field.kind.show(field.read(calculator(name).example[folded]))
        assert shown.partition(" (")[0] in summaries

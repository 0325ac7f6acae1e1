"""Tests that every calculator answers any text with a result or an `InputError`."""

from fractions import Fraction
from functools import cache
from urllib.parse import urlencode

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from kampfregeln import InputError, evaluate
from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.links import evaluate_link, link_to
from kampfregeln.inputs.kinds import Choice, Whole
from kampfregeln.inputs.query import parse_query, valid_params
from kampfregeln.inputs.reader import read
from tests.support.required import least_params

pytestmark = pytest.mark.parametrize("name", NAMES)
seeded = settings(
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.filter_too_much],
)

NEAR_MISSES = st.text("0123456789 +-−,.%wWdm²٣:;", max_size=8)
ANY_TEXT = NEAR_MISSES | st.text(st.characters(), max_size=20)
OTHER_KINDS = ["1", "00", "4", "6", "38", "97", "663", "555", "12,5", "300", "w6+2", "20W100-999"]
OTHER_KINDS += ["Netz;;1:df1,au2;Tuch:"]


def readable(field, text):
    try:
        field.read(text)
    except InputError:
        return False
    return True


@cache
def valid_texts(field):
    """Text that passes on its own, so that the rules behind the reader get their share."""
    if isinstance(field.kind, Choice):
        return [option.id for option in field.kind.options]
    if isinstance(field.kind, Whole):
        return [*map(str, range(field.kind.lowest, field.kind.highest + 1))]
    texts = [*OTHER_KINDS, *(calculator(name).example.get(field.name, "") for name in NAMES)]
    return ["", *(text for text in texts if text and readable(field, text))]


@cache
def sound_params(name):
    pairs = [
        st.tuples(st.just(f.name), st.sampled_from(valid_texts(f))) for f in calculator(name).fields
    ]
    return st.lists(st.one_of(pairs), min_size=3, max_size=15).map(
        lambda drawn: least_params(name) | dict(drawn)
    )


def any_params(name):
    names = st.sampled_from([*calculator(name).by_name]) | ANY_TEXT
    return st.builds(dict.__or__, sound_params(name), st.dictionaries(names, ANY_TEXT, max_size=2))


def check_answer(answer):
    assert answer.headline and answer.summary and answer.as_text()
    assert all(isinstance(value, int | Fraction | str) for value in answer.values.values())


def check_error(error):
    assert isinstance(error.field, str)
    assert str(error).replace("\u00a0", " ").isprintable()
    assert 0 < len(str(error)) < 1000


@seeded
@given(st.data())
def test_any_parameters(name, data):
    try:
        check_answer(evaluate(name, data.draw(any_params(name))))
    except InputError as error:
        check_error(error)


def check_round_trip(field, value):
    """Only a value that means "nothing" may be written as nothing, which a link leaves out."""
    written = field.kind.write(value)
    assert (field.read(written) if written else field.default) == value
    assert written or value in (None, "", ())


@seeded
@given(ANY_TEXT)
def test_any_text_in_every_field(name, text):
    for field in calculator(name).fields:
        try:
            value = field.read(text)
        except InputError as error:
            assert error.field == field.name
        else:
            check_round_trip(field, value)


def test_every_field_writes_what_it_reads(name):
    """Random text is seldom sound, so this makes sure that each field gets some that is."""
    for field in calculator(name).fields:
        values = [field.read(text) for text in valid_texts(field) if text]
        assert any(value != field.default for value in values), field.name
        for value in values:
            check_round_trip(field, value)


@seeded
@given(st.data(), ANY_TEXT, st.integers(0, 30))
def test_any_link(name, data, tail, lost):
    query = urlencode(data.draw(any_params(name)), errors="replace")
    query = query[: len(query) - lost] + tail
    try:
        check_answer(evaluate_link(f"rechner/{name}/?{query}")[0])
    except InputError as error:
        check_error(error)
    kept, _ = valid_params(calculator(name), parse_query(calculator(name), query).texts)
    assert valid_params(calculator(name), kept) == (kept, [])


@seeded
@given(st.data())
def test_a_link_shows_the_receiver_what_the_sender_saw(name, data):
    params, _ = valid_params(calculator(name), data.draw(sound_params(name)))
    assume(not read(calculator(name), params).problems or not least_params(name))
    sent = evaluate(name, params)
    received, notices = evaluate_link(link_to(name, params))
    assert (received.as_text(), notices) == (sent.as_text(), [])

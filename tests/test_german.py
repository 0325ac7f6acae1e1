"""Tests that numbers and lists are written as German readers expect them."""

from fractions import Fraction

import pytest

from kampfregeln import german


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0 %"),
        ("1", "100 %"),
        ("0.1", "10 %"),
        ("4/25", "16 %"),
        ("0.2352", "23,5 %"),
        ("0.0025", "0,3 %"),
        ("2/3", "66,7 %"),
        ("0.0005", "0,1 %"),
        ("1/46656", "< 0,1 %"),
        ("0.9994", "99,9 %"),
        ("0.9995", "> 99,9 %"),
    ],
)
def test_only_the_certain_reads_0_or_100_percent(chance, shown):
    assert german.percent(Fraction(chance)) == shown.replace(" ", "\u00a0")


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [("0.2352", 2, "23,52 %"), ("0.1", 0, "10 %"), ("0.001", 0, "< 1 %"), ("0.999", 0, "> 99 %")],
)
def test_percent_to_other_places(chance, places, shown):
    assert german.percent(Fraction(chance), places) == shown.replace(" ", "\u00a0")


@pytest.mark.parametrize(
    ("value", "shown"),
    [("20", "20"), ("2.25", "2,3"), ("9.96", "10"), ("-1.5", "−1,5"), ("-0.01", "0")],
)
def test_decimal(value, shown):
    assert german.decimal(Fraction(value)) == shown


def test_a_tiny_mean_does_not_pass_for_nothing():
    assert [german.mean(Fraction(n, 100)) for n in (0, 1, 5)] == ["0", "<\u00a00,1", "0,1"]


def test_signs():
    assert [german.number(n) for n in (-20, 0, 10)] == ["−20", "0", "10"]
    assert [german.signed(n) for n in (-20, 0, 10)] == ["−20", "0", "+10"]


def test_counting_and_listing():
    assert [german.counted(n, "Wunde", "Wunden") for n in (0, 1)] == ["0 Wunden", "1 Wunde"]
    assert [german.listed("abc"[:n]) for n in range(4)] == ["", "a", "a und b", "a, b und c"]


def test_quoted_text_is_short_and_printable():
    assert german.quoted("a\x1b[2J\nb") == "„a [2J b“"
    assert german.quoted("x" * 1000) == f"„{'x' * 40}…“"

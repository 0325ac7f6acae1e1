"""Tests the calculators against results that were computed independently of this project."""

import json
from pathlib import Path

import pytest

import kampfregeln

LINES = (Path(__file__).with_name("cases.jsonl")).read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['group']}-{case['calculator']}")
def test_case_comes_out_exactly(case):
    values = kampfregeln.evaluate(case["calculator"], case["params"]).values
    assert {key: str(value) for key, value in values.items()} == case["values"]

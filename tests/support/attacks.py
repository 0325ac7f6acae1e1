"""Random inputs for the two hit calculators, spelled as our links and controls spell them."""

from random import Random

from kampfregeln.calculators import calculator
from kampfregeln.inputs.fields import AnyField
from kampfregeln.inputs.kinds import Choice, whole_of
from kampfregeln.inputs.query import valid_params
from kampfregeln.inputs.reader import read

_TEXTS = {
    "entfernung": ["0", "0.5", "14.99", "15", "15.01", "30", "31", "75", "100", "150", "300"],
    "schaden": ["1W6", "20W100-999", "1W6+1W4", "2W6+9", "1W8-1W4+1", "10-1W6", "5"],
    "wurf": ["1", "38", "96", "100"],
    "parade-wurf": ["1", "38", "96", "100"],
}
_FACES = ["1", "2", "4", "5", "6", "63", "552", "666"]


def some_text(field: AnyField, dice: Random) -> str:
    kind = field.kind
    if isinstance(kind, Choice):
        return dice.choice(kind.options).id
    if whole := whole_of(kind):
        # Mostly near the default, where the chances are neither 0 nor 1.
        spread = dice.choice([2, 2, 2, whole.highest // 5, whole.highest])
        usual = whole.highest // 6 if field.default is None else field.default
        number = usual + dice.randint(-spread, spread)
        return str(min(max(number, whole.lowest), whole.highest))
    return dice.choice(_TEXTS.get(field.name, _FACES))


def own_link(name: str, dice: Random) -> dict[str, str]:
    """Its parameters, without the version."""
    chosen, share = calculator(name), dice.choice([0.15, 0.4, 0.9])
    given = {f.name: some_text(f, dice) for f in chosen.fields if dice.random() < share}
    return read(chosen, valid_params(chosen, given)[0]).params

"""`kw` works out a Taladas Kampfwurf from its four values (T2)."""

from ... import german
from ...inputs.fields import Inputs
from ...inputs.readings import RUNDUNG
from ...inputs.taladas.fighter import FOUR_VALUES, kampfwurf_of
from ...rules import Standing
from ...rules.taladas import Kampfwurf
from ..answer import Answer, Note, Sum, whole
from ..base import Calculator


def division_note(kw: Kampfwurf) -> Note:
    """Return the note that shows how the sum is divided and rounded to give the KW."""
    text = f"KW = {kw.sum.total} ÷ {len(kw.sum.terms)} = {german.decimal(kw.exact, 2)}"
    if kw.exact == kw.value:
        return Note(f"{text}.", "T2")
    way = "abgerundet" if kw.readings.rundung == "ab" else "kaufmännisch gerundet"
    return Note(f"{text}, {way} {kw.value}.", "T2", Standing.AUSLEGUNG)


class KampfwurfCalculator(Calculator[Answer]):
    """Averages St, Mu, Ge and the Waffenfertigkeit."""

    name = "kw"
    title = "Kampfwurf"
    system = "taladas"
    fields = (*FOUR_VALUES, RUNDUNG)
    example = {"st": "66", "mu": "83", "ge": "78", "fertigkeit": "85"}

    def answer(self, inputs: Inputs) -> Answer:
        kw = kampfwurf_of(inputs)
        values = f"St {kw.st}, Mu {kw.mu}, Ge {kw.ge} und Waffenfertigkeit {kw.skill}"
        return Answer(
            headline=f"Dein Kampfwurf ist {kw.value}",
            summary=f"Taladas: {values} ergeben KW {kw.value}.",
            figures=(whole("summe", "Summe", kw.sum.total), whole("kw", "Kampfwurf", kw.value)),
            sums=(Sum("Summe", kw.sum, "summe"),),
            notes=(division_note(kw),),
        )


CALCULATOR = KampfwurfCalculator()

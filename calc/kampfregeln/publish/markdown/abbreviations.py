"""Lists the abbreviations, for every page's <abbr> elements and for the glossary's table."""

from typing import NamedTuple


class Abbreviation(NamedTuple):
    """An abbreviation and its meaning. `anchor` is that of the term's heading in the glossary."""

    short: str
    meaning: str
    system: str
    anchor: str


ABBREVIATIONS = (
    Abbreviation("AU", "Ausweichen", "ReKa", "ausweichen"),
    Abbreviation("DF", "Defensivwert", "ReKa", "defensivwert"),
    Abbreviation("EWS", "Ein-Würfel-System", "ReKa", "grundsystem"),
    Abbreviation("Ge", "Gewandtheit", "Taladas", "kampfwurf"),
    Abbreviation("IN", "Initiative", "ReKa", "initiative"),
    Abbreviation("KW", "Kampfwurf", "Taladas", "kampfwurf"),
    Abbreviation("Mu", "Mut", "Taladas", "mut"),
    Abbreviation("OF", "Offensivwert", "ReKa", "offensivwert"),
    Abbreviation("RP", "Schutz durch Rüstung, Ausweichen und Parieren", "Taladas", "rp"),
    Abbreviation("SL", "Spielleitung", "ReKa", "spielleitung"),
    Abbreviation("SP", "Schadenspunkte", "ReKa", "schadenspunkte"),
    Abbreviation("St", "Stärke", "Taladas", "kampfwurf"),
    Abbreviation("W6", "sechsseitiger Würfel", "ReKa", "w6"),
    Abbreviation("W100", "Prozentwurf mit zwei zehnseitigen Würfeln", "Taladas", "w100"),
    Abbreviation("WS", "Wundschwelle", "ReKa", "wundschwelle"),
)
MEANINGS = {entry.short: entry.meaning for entry in ABBREVIATIONS}


def definitions() -> list[str]:
    """Return the list in the syntax of Markdown's `abbr` extension."""
    return [f"*[{short}]: {meaning}" for short, meaning in MEANINGS.items()]

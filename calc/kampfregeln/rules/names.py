"""Gives each rule's German name, since a number alone tells a player nothing."""

RULE_NAMES = {
    "T1": "Reihenfolge",
    "T2": "Kampfwurf",
    "T3": "Angriff",
    "T4": "Sichere Treffer",
    "T5": "Patzer",
    "T6": "Fernkampf",
    "T7": "Gezielter Angriff",
    "T8": "Parade",
    "R1": "Würfel",
    "R2": "Initiative und Ausweichen",
    "R3": "OF und DF",
    "R4": "Reihenfolge",
    "R5": "Bewegung",
    "R6": "Abwehr",
    "R7": "Ausweichen",
    "R8": "Mehrere Verteidigungen",
    "R9": "Wunden",
    "R10": "Ausrüstung",
    "R11": "Sehr lange Waffen",
    "R12": "Schildbruch",
    "R13": "Zu Pferd",
    "V1": "Enge",
    "V2": "Deckung",
    "V3": "Zurückgedrängt",
    "V4": "Relative Waffen",
    "V5": "Umschulung",
    "V6": "IN und AU als Eigenschaften",
    "V7": "Schilde nach Größe",
}


def cited(rule: str) -> str:
    """Return a reference such as "siehe Regel „Ausweichen“". Other text comes back unchanged."""
    if rule not in RULE_NAMES:
        return rule
    return f"siehe {'Vorschlag' if rule.startswith('V') else 'Regel'} „{RULE_NAMES[rule]}“"

"""How `gefecht` models each system: the fields of a group, and the fight that they describe."""

from . import reka, taladas

GroupValues = taladas.GroupValues | reka.GroupValues
MODELS: dict[str, taladas.Model | reka.Model] = {"taladas": taladas.Model(), "reka": reka.Model()}

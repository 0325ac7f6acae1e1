"""The parameters without which a calculator gives no answer."""


def least_params(name: str) -> dict[str, str]:
    """The fewest parameters that a calculator answers to."""
    return {"a1-anzahl": "1", "b1-anzahl": "1"} if name == "gefecht" else {}

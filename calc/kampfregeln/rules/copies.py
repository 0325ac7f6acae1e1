"""Numbers the names of fighters who are copies of one fighter, as „Räuber 1“ and „Räuber 2“."""


def copy_name(name: str, number: int) -> str:
    """Return „Räuber 2“, or „Ork Stufe 5 Nr. 2“ where two numbers would meet.

    The number 0 means that the fighter is no copy, and leaves the name as it is.
    """
    if not number:
        return name
    return f"{name} Nr. {number}" if name[-1].isdecimal() else f"{name} {number}"


def original_name(name: str, number: int) -> str:
    """Return the name without the number that `copy_name` added."""
    if not number:
        return name
    stem = name.removesuffix(f" {number}")
    shorter = stem.removesuffix(" Nr.")
    return shorter if shorter and copy_name(shorter, number) == name else stem

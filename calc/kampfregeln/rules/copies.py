"""The names of several fighters who are made from one."""


def copy_name(name: str, number: int) -> str:
    """Return „Räuber 2“, or „Ork Stufe 5 Nr. 2“ where two numbers would meet. 0 is no copy."""
    if not number:
        return name
    return f"{name} Nr. {number}" if name[-1].isdecimal() else f"{name} {number}"


def original_name(name: str, number: int) -> str:
    """Undo `copy_name`."""
    if not number:
        return name
    stem = name.removesuffix(f" {number}")
    shorter = stem.removesuffix(" Nr.")
    return shorter if shorter and copy_name(shorter, number) == name else stem

"""Reading and tapping the Spieltisch."""


def lined_up(table, system, *fighters):
    """A name is an example's, a dict is typed in."""
    table.press(system)
    for fighter in fighters:
        if isinstance(fighter, str):
            table.press(f"{fighter} aufstellen")
        else:
            table.press("Kämpfer eintragen").fill(**fighter).press("Aufstellen")
    return table


def begun(table, system, *fighters):
    return lined_up(table, system, *fighters).press("Kampf beginnen")


def with_class(table, name):
    return [e["text"] for e in table.page.having("class") if name in e["class"].split()]


def lead(table):
    return with_class(table, "kr-lead")[0]


def latest(table):
    return with_class(table, "kr-spieltisch__latest")[0]


def rows(table):
    """Each combatant's row, without his stat line."""
    both = (with_class(table, f"kr-spieltisch__{part}") for part in ("fighter", "values"))
    return [text.replace(values, "") for text, values in zip(*both, strict=True)]


def row(table, name):
    return next(text for text in rows(table) if name in text)


def edit(table, name):
    rows = table.page.having("class", "kr-spieltisch__fighter")
    return table.act("bearbeiten", next(each["value"] for each in rows if name in each["text"]))


def choices(table, name):
    return {
        each["value"]: "checked" in each
        for each in table.page.having("name", name)
        if "disabled" not in each and each["type"] != "text"
    }


def value(table, name):
    return table.page.having("name", name)[0]["value"]

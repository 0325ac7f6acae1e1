"""Defines the errors that reading an input can raise."""


class InputError(ValueError):
    """Input that cannot be used. `field` names the parameter; the text is German."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return self.message


class UnfinishedError(InputError):
    """Input that is right so far but has to go on, such as the first 6 of a critical roll."""


class OtherDieError(InputError):
    """A roll that only another reading's die can give."""


class OverallError(InputError):
    """Inputs that give no answer as a whole. No single value is to blame, so each of them stays."""


class UnreadableError(ValueError):
    """Text that a `Kind` cannot read. Its message, if any, says why.

    `Field.read` turns it into an `InputError`.
    """

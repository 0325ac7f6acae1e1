"""The errors for a document that cannot be read or kept. Their texts are German, for visitors."""


class DocumentError(ValueError):
    """The document is foreign, damaged or beyond a limit."""


class NewerDocumentError(DocumentError):
    """The document comes from a later release."""

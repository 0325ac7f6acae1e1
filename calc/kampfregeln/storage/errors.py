"""Why a document cannot be read or kept. Each text is German."""


class DocumentError(ValueError):
    """The document is foreign, damaged or beyond a limit."""


class NewerDocumentError(DocumentError):
    """The document comes from a later release."""

"""The errors and the log of a build. Their texts are German, like the command's."""

import errno
import logging

# This is a child of MkDocs' logger, so that its commands show our messages. Log no warnings here:
# --strict would make them fatal.
log = logging.getLogger("mkdocs.kampfregeln")

_CAUSES = {
    errno.EACCES: "Dafür fehlt die Berechtigung.",
    errno.EPERM: "Dafür fehlt die Berechtigung.",
    errno.EROFS: "Der Datenträger ist schreibgeschützt.",
    errno.ENOSPC: "Der Datenträger ist voll.",
    errno.EDQUOT: "Der Datenträger ist voll.",
    errno.ENOENT: "Eine Datei oder ein Ordner fehlt.",
    errno.ENOTDIR: "Wo ein Ordner sein müsste, liegt eine Datei.",
    errno.EEXIST: "Wo ein Ordner sein müsste, liegt eine Datei.",
    errno.EISDIR: "Wo eine Datei sein müsste, liegt ein Ordner.",
    errno.ENAMETOOLONG: "Der Name ist zu lang.",
    errno.ELOOP: "Verknüpfungen führen im Kreis.",
    errno.EBADF: "Die Ausgabe ist geschlossen.",
}


class BuildError(Exception):
    """The site cannot be built. The text is German, and says why and what to do."""


def in_german(error: OSError) -> str:
    """Return one German sentence that says what went wrong with a file."""
    code = error.errno or 0
    name = f" ({errno.errorcode[code]})" if code in errno.errorcode else ""
    return _CAUSES.get(code, f"Eine Datei lässt sich nicht lesen oder schreiben{name}.")

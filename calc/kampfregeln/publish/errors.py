class BuildError(Exception):
    """The site cannot be built. The text says why and what to do."""

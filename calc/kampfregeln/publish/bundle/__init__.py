"""Everything that turns rendered pages into a site that runs: Python, scripts, offline use."""

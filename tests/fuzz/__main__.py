"""`python -m tests.fuzz TARGET SECONDS`. A finding is left in the current folder as `crash-…`."""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

atheris = import_module("atheris")

# For the whole run, since calculators and panels are imported on first use.
with atheris.instrument_imports(include=["kampfregeln"]), tempfile.TemporaryDirectory() as corpus:
    from .targets import TARGETS

    if len(sys.argv) != 3 or sys.argv[1] not in TARGETS:
        sys.exit(f"usage: python -m tests.fuzz {'|'.join(TARGETS)} SECONDS")
    target = TARGETS[sys.argv[1]]
    for number, seed in enumerate(target.seeds()):
        Path(corpus, str(number)).write_bytes(seed)
        target.run(seed)
    options = [f"-max_total_time={sys.argv[2]}", "-timeout=20", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], corpus, *options], target.run)
    atheris.Fuzz()

"""Runs the command line for `python -m kampfregeln`."""

import sys

from .cli import main

sys.exit(main())

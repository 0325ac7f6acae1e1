"""Compiles Pyodide's whole standard library into `stdlib.zip`, without docstrings."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# This header marks an unchecked hash-based .pyc, which needs no source beside it and holds no date.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# Pyodide's start imports an event loop and a package installer. We use neither, and with all
# they import they are half of the download. These are the names that the start touches, and the
# JavaScript objects that a snapshot expects Python to hold.
STAND_INS = {
    "asyncio/__init__.py": "",
    "pyodide/__init__.py": "from pyodide_js._api import scheduleCallback",
    "pyodide/_package_loader.py": (
        "from pyodide_js import loadedPackages\n"
        "from types import SimpleNamespace\n"
        "SITE_PACKAGES = DSO_DIR = SimpleNamespace(__str__=lambda: '/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
}

if __name__ == "__main__":
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(stock) as sources, ZipFile("stdlib.zip", "w") as compiled:
        for name in sources.namelist():
            if name.endswith(".py"):
                source = STAND_INS.get(name, sources.read(name))
                code = compile(source, name, "exec", dont_inherit=True, optimize=2)
                compiled.writestr(f"{name}c", HEADER + marshal.dumps(code))

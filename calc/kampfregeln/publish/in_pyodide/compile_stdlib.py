"""Compiles Pyodide's whole standard library into `stdlib.zip`, without docstrings."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# An unchecked hash-based .pyc: it needs no source beside it and holds no date.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

if __name__ == "__main__":
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(stock) as sources, ZipFile("stdlib.zip", "w") as compiled:
        for name in sources.namelist():
            if name.endswith(".py"):
                code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
                compiled.writestr(f"{name}c", HEADER + marshal.dumps(code))

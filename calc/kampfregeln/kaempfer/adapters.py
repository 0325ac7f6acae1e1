"""Each system's adapter."""

from . import reka, taladas
from .adapter import Adapter

ADAPTERS: dict[str, Adapter] = {"taladas": taladas.ADAPTER, "reka": reka.ADAPTER}

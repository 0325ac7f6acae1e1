"""A static host on loopback for tests and benchmarks: gzip, a sub-path, a slow line, faults.

python -m tests.support.server FOLDER [--port N] [--prefix /path/]
"""

import argparse
import gzip
import mimetypes
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Literal, NamedTuple, Self
from urllib.parse import unquote, urlsplit
from zlib import crc32

# `stall` stops halfway through the body, `hang` before the headers. `cut` drops the connection
# halfway, `short` delivers half the file as if that were all. `portal` is a hotspot's login page.
# `wait` holds the answer back until that fault is lifted.
Fault = Literal["missing", "cut", "short", "altered", "stall", "hang", "portal", "wait"]

_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".html": "text/html; charset=utf-8",
}
_GZIPPED = {*_TYPES, ".css", ".json", ".svg", ".xml"}
_LOGIN_PAGE = b"<!doctype html><title>Hotspot</title><h1>Bitte anmelden</h1>"
_compressed: dict[tuple[int, int], bytes] = {}


def _gzipped(body: bytes) -> bytes:
    identity = (len(body), crc32(body))
    if identity not in _compressed:
        _compressed[identity] = gzip.compress(body, 6)
    return _compressed[identity]


class Line:
    """A connection that all responses share. Several servers may use the same one."""

    def __init__(self, bits_per_second: float, latency: float = 0) -> None:
        self.latency = latency
        # What the line delivers in one piece: a few packets, or just one if it is slow.
        self.chunk = 8192 if bits_per_second > 1e6 else 1460
        self._seconds_per_byte = 8 / bits_per_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            # A little credit for the past, or every late wake-up would slow the line.
            start = max(self._free_at, time.monotonic() - 0.02)
            self._free_at = arrival = start + size * self._seconds_per_byte
        time.sleep(max(0, arrival - time.monotonic()))


class Transfer(NamedTuple):
    """`path` is below the prefix; `size` is the body's, as sent."""

    path: str
    status: int
    size: int


@dataclass
class _Reply:
    status: int
    headers: dict[str, str]
    body: bytes = b""


class Server:
    """Serves `folder`. The folder, `faults` (glob → fault) and `line` may change while it runs."""

    def __init__(self, folder: Path, prefix: str = "/", port: int = 0) -> None:
        self.folder = folder
        self.prefix = prefix
        self.port = port
        self.faults: dict[str, Fault] = {}
        self.line: Line | None = None
        self.log: list[Transfer] = []
        self._connections: set[socket.socket] = set()
        self._http: ThreadingHTTPServer | None = None
        self.start()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    def start(self) -> None:
        """Also after `stop`, at the same address."""
        if self._http:
            return
        self._http = _QuietServer(("127.0.0.1", self.port), _handler(self, self._connections))
        self.port = self._http.server_address[1]
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        """Open connections end too, as when reception is lost."""
        if self._http:
            self._http.shutdown()
            self._http.server_close()
            self._http = None
        for connection in list(self._connections):
            self._connections.discard(connection)
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def compress_all(self) -> None:
        """Ahead of a measurement, so that no request waits for it."""
        for file in self.folder.rglob("*"):
            if file.suffix in _GZIPPED:
                _gzipped(file.read_bytes())

    def asked_for(self, glob: str) -> list[Transfer]:
        return [transfer for transfer in self.log if fnmatch(transfer.path, glob)]

    def fault_for(self, path: str) -> Fault | None:
        return next((f for glob, f in list(self.faults.items()) if fnmatch(path, glob)), None)

    def reply(self, target: str, fault: Fault | None, takes_gzip: bool, known: str) -> _Reply:
        url = urlsplit(target)
        if fault == "portal":
            headers = {"Content-Type": _TYPES[".html"], "Cache-Control": "no-store"}
            return _Reply(200, headers, _LOGIN_PAGE)
        folder = self.folder.resolve()
        file = (folder / unquote(url.path).removeprefix(self.prefix)).resolve()
        inside = url.path.startswith(self.prefix) and file.is_relative_to(folder)
        if inside and file.is_dir():
            if not url.path.endswith("/"):
                return _Reply(301, {"Location": url._replace(path=f"{url.path}/").geturl()})
            file /= "index.html"
        if not inside or not file.is_file() or fault == "missing":
            page = folder / "404.html"
            body = page.read_bytes() if page.exists() else b""
            return _Reply(404, {"Content-Type": _TYPES[".html"]}, body)

        body = file.read_bytes()
        middle = len(body) // 2
        if fault == "altered":
            body = body[:middle] + bytes([body[middle] ^ 1]) + body[middle + 1 :]
        elif fault == "short":
            body = body[:middle]
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        # GitHub Pages lets browsers keep everything for ten minutes.
        headers = {"Cache-Control": "max-age=600", "ETag": f'"{len(body)}-{crc32(body)}"'}
        if known == headers["ETag"]:
            return _Reply(304, headers)
        headers["Content-Type"] = kind or "application/octet-stream"
        if takes_gzip and file.suffix in _GZIPPED:
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        return _Reply(200, headers, body)


class _QuietServer(ThreadingHTTPServer):
    request_queue_size = 128


def _handler(
    server: Server, connections: set[socket.socket]
) -> Callable[..., BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            connections.add(self.connection)
            # Browsers drop connections whenever they like.
            with suppress(ConnectionError):
                super().handle()
            connections.discard(self.connection)

        def log_message(self, format: str, *args: object) -> None:
            """`server.log` is the log."""

        def do_GET(self) -> None:
            path = urlsplit(self.path).path.removeprefix(server.prefix)
            fault = server.fault_for(path)
            takes_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
            reply = server.reply(
                self.path, fault, takes_gzip, self.headers.get("If-None-Match", "")
            )
            server.log.append(Transfer(path, reply.status, len(reply.body)))
            while server.fault_for(path) == "wait" and self.connection in connections:
                time.sleep(0.02)
            if line := server.line:
                time.sleep(line.latency)
            if fault != "hang":
                self._send(reply, len(reply.body) // (2 if fault in ("cut", "stall") else 1))
            if fault in ("hang", "stall"):
                self.connection.recv(1)  # Until the browser gives up.
            if fault in ("hang", "stall", "cut"):
                self.close_connection = True

        def _send(self, reply: _Reply, size: int) -> None:
            self.send_response(reply.status)
            common = {"Content-Length": str(len(reply.body)), "Access-Control-Allow-Origin": "*"}
            for name, value in {**reply.headers, **common}.items():
                self.send_header(name, value)
            self.end_headers()
            sent = 0
            while sent < size:
                line = server.line
                chunk = reply.body[sent : min(size, sent + line.chunk) if line else size]
                if line:
                    line.carry(len(chunk))
                self.wfile.write(chunk)
                sent += len(chunk)

    return Handler


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Serves a built site on loopback.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--prefix", default="/")
    args = parser.parse_args()
    with Server(args.folder, args.prefix, args.port) as running, suppress(KeyboardInterrupt):
        print(running.url, flush=True)
        threading.Event().wait()

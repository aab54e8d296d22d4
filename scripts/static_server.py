#!/usr/bin/env python3
"""Serve a folder on loopback, and print its address."""

import argparse
import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

HOST = "127.0.0.1"
ANY_FREE_PORT = 0


class Handler(SimpleHTTPRequestHandler):
    """Answers with the files of a site."""

    # Browsers insist on these types, and the system's table may have them wrong.
    extensions_map = {  # noqa: RUF012 (the base class does not declare a ClassVar)
        ".js": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        """Make the browser ask again each time, so that it sees a new build."""
        self.send_header("Cache-Control", "no-cache")
        # Pages of other origins load the tag's script. A request that did not parse has no path.
        if getattr(self, "path", "").startswith("/embed/") and ".." not in unquote(self.path):
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_request(self, code: object = "-", size: object = "-") -> None:
        """Log errors only, so that the address stays on the screen."""


def listen(folder: Path, port: int) -> ThreadingHTTPServer:
    """Listen on the port, or on a free one if that fails."""
    handler = functools.partial(Handler, directory=str(folder))
    try:
        return ThreadingHTTPServer((HOST, port), handler)
    except (OSError, OverflowError) as error:
        print(f"Cannot use port {port} ({error}); taking a free one.", file=sys.stderr)
        return ThreadingHTTPServer((HOST, ANY_FREE_PORT), handler)


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("port", type=int)
    arguments = parser.parse_args()
    with listen(arguments.folder, arguments.port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Serving at http://{HOST}:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Check that no folder uses one above its row, and that only chess/ names shakmaty."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# The rows of each crate, top first. The compiler holds the command in bin/ above the library.
LAYERS = {
    "crates/chesscode/src": [
        "lib bin internals",
        "trail calls",
        "verdict convert packed",
        "import picture",
        "sheet puzzle link variant",
        "message notation",
        "render game",
        "model",
        "chess board coding",
        "wording",
    ],
    "src": ["lib bin", "screens", "components", "stores", "worker", "platform", "state"],
}


def folders_used(code: str) -> Iterator[str]:
    """Find the first name of each path from `crate`."""
    yield from re.findall(r"\bcrate::(\w+)", code)
    for paths in re.findall(r"(?s)\bcrate::\{(.*?)\};", code):
        while "{" in paths:
            paths = re.sub(r"\{[^{}]*\}", "", paths)
        yield from re.findall(r"(?:^|,)\s*(\w+)", paths)


def problems(root: Path, layers: list[str]) -> Iterator[str]:
    """Check one crate, but for its comments and tests."""
    rows = {name: row for row, names in enumerate(layers) for name in names.split()}
    for file in sorted(root.rglob("*.rs")):
        own = file.relative_to(root).parts[0].removesuffix(".rs")
        text = file.read_text(encoding="utf-8")
        code = re.sub(r"(?m)^ *//.*", "", re.split(r"#\[cfg\((?:all\()?test\b", text)[0])
        if own not in rows:
            yield f"{file}: {own} has no row in the table of layers"
            continue
        for used in set(folders_used(code)):
            if rows.get(used, len(layers)) < rows[own]:
                yield f"{file}: {used} is above {own}"
        if "shakmaty" in code and own != "chess":
            yield f"{file}: only chess/ may name shakmaty"


if __name__ == "__main__":
    project = Path(__file__).resolve().parents[1]
    found = [line for root, rows in LAYERS.items() for line in problems(project / root, rows)]
    sys.exit("\n".join(found) or None)

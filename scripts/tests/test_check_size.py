"""The check of the page's size, on small sites."""

import random
import tempfile
import unittest
from pathlib import Path

import check_size

PRELOAD = '<link rel="preload" href="app/page.wasm" as="fetch">'
PAGE = """<link rel="stylesheet" href="app/style.css"><link rel="icon" href="icon.svg">
<link rel="preload" href="app/model.bin"><script type="module" src="app/boot.js"></script>"""


def sizes(page: str, wasm_bytes: int = 10) -> dict[str, int]:
    """Measure a site whose wasm cannot be compressed."""
    files = {
        "index.html": page.encode(),
        "app/style.css": b" " * check_size.BUDGET,
        "app/boot.js": b"import { a } from './snippets/a.js'; new Worker('./worker.js');",
        "app/snippets/a.js": b"import '../boot.js';",
        "app/page.wasm": random.Random(1).randbytes(wasm_bytes),
        "app/worker.js": b"",
        "app/model.bin": b"",
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            file = Path(folder, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        return check_size.sizes(Path(folder))


class Size(unittest.TestCase):
    """What counts, and when it is too much."""

    def test_counts_the_first_load_gzipped(self) -> None:
        """Imports count; the worker, the model and the icon do not."""
        parts = sizes(PAGE + PRELOAD)
        self.assertCountEqual(
            parts,
            ["index.html", "app/style.css", "app/boot.js", "app/snippets/a.js", "app/page.wasm"],
        )
        self.assertIsNone(check_size.problem(parts))

    def test_over_the_budget(self) -> None:
        """The parts count together."""
        parts = sizes(PAGE + PRELOAD, check_size.BUDGET - 500)
        self.assertLess(max(parts.values()), check_size.BUDGET)
        self.assertIn("not under the budget", str(check_size.problem(parts)))

    def test_page_that_names_no_wasm(self) -> None:
        """It would otherwise pass at any size."""
        self.assertIn("preloads no wasm", str(check_size.problem(sizes(PAGE))))

    def test_missing_part(self) -> None:
        """It is not counted as empty."""
        with self.assertRaises(FileNotFoundError):
            sizes('<script src="gone.js"></script>')

"""Cut the page's program in two: what the first message needs, and the rest.

The cut comes between Cargo and wasm-bindgen, where Trunk has no hook, so the page's files are made
again here from what Cargo built for Trunk.
"""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from website.crates import TARGET

# The worker's link says whether and how wasm-opt runs, for the page too.
OPTIMISER = re.compile(r'data-wasm-opt="([^"0]+)"\s+data-wasm-opt-params="([^"]*)"')
PROFILES = {"release": "site", "debug": "debug"}
BINDGEN = ("--target", "web", "--no-typescript", "--keep-lld-exports", "--no-demangle")


def split_page(checkout: Path, site: Path, page: str, trunk_profile: str) -> None:
    """Write studio.js, studio_bg.wasm, later.js and split_later.wasm to the site."""

    def run(*command: str | Path) -> bytes:
        return subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.PIPE).stdout

    metadata = json.loads(run("cargo", "metadata", "--format-version", "1", "--no-deps"))
    program = Path(metadata["target_directory"], TARGET, PROFILES[trunk_profile], "studio.wasm")
    with tempfile.TemporaryDirectory() as folder:
        run("cargo", "run", "--quiet", "--package", "split-page", "--", program, folder)
        run("wasm-bindgen", *BINDGEN, "--out-dir", site, Path(folder, "studio.wasm"))
        shutil.copy(Path(folder, "later.js"), site)
        shutil.copy(Path(folder, "split_later.wasm"), site)
    optimiser = OPTIMISER.search(page)
    if optimiser and trunk_profile == "release":
        for file in (site / "studio_bg.wasm", site / "split_later.wasm"):
            run("wasm-opt", f"-O{optimiser[1]}", *optimiser[2].split(), file, "--output", file)

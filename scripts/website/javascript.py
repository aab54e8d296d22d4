"""Build the wasm programs of crates/chesscode-js, for the npm package and for the site's embed."""

import json
import shutil
import subprocess
from pathlib import Path

from website.crates import TARGET

SOURCES = Path("crates", "chesscode-js", "package")
WASM_FEATURES = ("--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd")
# Each program's Cargo profile, its Cargo features, and its level for wasm-opt.
PROGRAMS = {
    "core": ("site", "", "-Oz"),
    "embed": ("site", "", "-Oz"),
    "reader": ("reader", "pictures", "-O2"),
}


def build_program(checkout: Path, name: str, folder: Path, *, optimise: bool) -> None:
    """Write NAME.js and NAME_bg.wasm to the folder."""

    def run(*command: str | Path) -> bytes:
        return subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.PIPE).stdout

    profile, features, level = PROGRAMS[name]
    binary = f"chesscode-{name}"
    what = ("--package=chesscode-js", f"--bin={binary}", f"--features={features}")
    run("cargo", "build", *what, f"--target={TARGET}", f"--profile={profile}")
    metadata = json.loads(run("cargo", "metadata", "--format-version", "1", "--no-deps"))
    built = Path(metadata["target_directory"], TARGET, profile, f"{binary}.wasm")
    # The package's own scripts say where the wasm is, so that a bundler finds it once.
    options = ("--target=web", "--no-typescript", "--omit-default-module-path")
    run("wasm-bindgen", *options, f"--out-name={name}", "--out-dir", folder, built)
    if optimise:
        program = folder / f"{name}_bg.wasm"
        passes = (level, "--reorder-functions-by-name", "--strip-producers")
        run("wasm-opt", *WASM_FEATURES, *passes, program, "--output", program)


def write_embed(checkout: Path, folder: Path, *, optimise: bool) -> None:
    """Write chess-diagram.js, with all that it loads."""
    build_program(checkout, "embed", folder / "wasm", optimise=optimise)
    for name in ("chess-diagram.js", "files.js"):
        shutil.copy(checkout / SOURCES / name, folder)

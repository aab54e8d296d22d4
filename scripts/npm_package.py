"""Write the npm package. scripts/package-npm runs this, once the tools are there."""

import argparse
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from website.crates import CrateError, linked_crates
from website.javascript import PROGRAMS, SOURCES, build_program

CHECKOUT = Path(__file__).resolve().parent.parent
VERSION = re.compile(r'^\[workspace\.package\]\nversion = "(.+)"$', re.MULTILINE)


def notices() -> str:
    """Give the credits, and the licences of the libraries that the wasm holds."""
    parts = [(CHECKOUT / "docs" / "credits.md").read_text(encoding="utf-8")]
    holders: dict[str, list[str]] = {}
    for crate in linked_crates(CHECKOUT, "chesscode-js/pictures", "chesscode-js"):
        for text in crate.texts:
            holders.setdefault(text, []).append(f"{crate.title} ({crate.licence})")
    parts += [f"## {', '.join(titles)}\n\n{text}" for text, titles in holders.items()]
    return "\n\n".join(parts)


def write_package(folder: Path, *, optimise: bool) -> None:
    """Replace the folder with the package."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(CHECKOUT / SOURCES, folder)
    for name in PROGRAMS:
        build_program(CHECKOUT, name, folder / "wasm", optimise=optimise)
    shutil.copy(CHECKOUT / "crates/chesscode/assets/models/moves-1.bin", folder / "wasm")
    shutil.copy(CHECKOUT / "LICENSE", folder)
    shutil.copy(CHECKOUT / "docs" / "javascript.md", folder / "README.md")
    (folder / "NOTICES.md").write_text(notices(), encoding="utf-8")
    manifest = folder / "package.json"
    (version,) = VERSION.findall((CHECKOUT / "Cargo.toml").read_text(encoding="utf-8"))
    fields = {**json.loads(manifest.read_text(encoding="utf-8")), "version": version}
    manifest.write_text(json.dumps(fields, indent=2) + "\n", encoding="utf-8")


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--optimise", action="store_true", help="run wasm-opt")
    arguments = parser.parse_args()
    try:
        write_package(arguments.folder.resolve(), optimise=arguments.optimise)
    except (CrateError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not write the package: {error}")


if __name__ == "__main__":
    main()

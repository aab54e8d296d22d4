"""Find the crates that are linked into the wasm programs, and their licence texts."""

from __future__ import annotations

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TARGET = "wasm32-unknown-unknown"
STANDARD_TEXTS = Path(__file__).parent / "licences"
PROJECT_LICENCE = "GPL-3.0-or-later"

LICENCE_FILE = re.compile(r"(?:un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
EMAIL = re.compile(r"\s*<[^<>]*@[^<>]*>")


class CrateError(Exception):
    """The notices would be incomplete."""


@dataclass(frozen=True)
class Crate:
    """A library by others. Its texts hold its copyright lines, if it has any."""

    title: str
    licence: str
    authors: list[str]
    repository: str | None
    texts: list[str]


def linked_crates(checkout: Path, features: str = "web", only: str | None = None) -> list[Crate]:
    """List those of all programs, or of one package's, by name after the standard library."""
    metadata = json.loads(
        _cargo(checkout, features, "metadata", "--format-version", "1", "--filter-platform", TARGET)
    )
    programs = [metadata["resolve"]["root"]] + [
        package["id"]
        for package in metadata["packages"]
        if package["id"] in metadata["workspace_members"]
        and any(needed["name"] == "wasm-bindgen" for needed in package["dependencies"])
    ]
    packages = [f"--package={program}" for program in dict.fromkeys([only] if only else programs)]
    # Unlike the metadata, the tree leaves out what only a macro or a build script uses.
    edges = ("--edges", "normal,no-proc-macro", "--prefix", "none")
    tree = _cargo(checkout, features, "tree", *packages, "--target", TARGET, *edges)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = [
        _crate(package, checkout)
        for package in metadata["packages"]
        if (package["name"], f"v{package['version']}") in linked
        and package["id"] not in metadata["workspace_members"]
    ]
    standard_library = Crate(
        title="The Rust standard library",
        licence="MIT OR Apache-2.0",
        authors=["The Rust Project Contributors"],
        repository=None,
        texts=[_read(STANDARD_TEXTS / "MIT.txt")],
    )
    return [standard_library, *sorted(crates, key=lambda crate: crate.title)]


def _cargo(checkout: Path, features: str, *arguments: str) -> str:
    command = ["cargo", *arguments, "--no-default-features", f"--features={features}"]
    command += ["--locked", "--color", "never"]
    result = subprocess.run(command, cwd=checkout, capture_output=True, encoding="utf-8")
    if result.returncode != 0:
        raise CrateError(f"cargo {arguments[0]} failed: {result.stderr.strip()}")
    return result.stdout


def _crate(package: dict[str, Any], checkout: Path) -> Crate:
    title = f"{package['name']} {package['version']}"
    licence = package["license"] or "See its text"
    return Crate(
        title=title,
        licence=licence,
        authors=[EMAIL.sub("", author) for author in package["authors"]],
        repository=package["repository"],
        texts=[*map(_read, _licence_files(package) or [_standard_text(title, licence, checkout)])],
    )


def _licence_files(package: dict[str, Any]) -> list[Path]:
    """Search the whole crate: tables and borrowed code may have a licence beside them."""
    folder = Path(package["manifest_path"]).parent
    files = {
        path
        for path in folder.rglob("*")
        if (LICENCE_FILE.match(path.name) or path.parent == folder / "LICENSES")
        and path.suffix != ".rs"
        and path.is_file()
    }
    if package["license_file"]:
        files.add(folder / package["license_file"])
    return sorted(files)


def _standard_text(title: str, licence: str, checkout: Path) -> Path:
    """Stand in for the file that a crate lacks, with any one licence that it offers."""
    choices = [] if " AND " in licence else re.split(r" OR |/", licence)
    for name in choices:
        path = checkout / "LICENSE" if name == PROJECT_LICENCE else STANDARD_TEXTS / f"{name}.txt"
        if path.is_file():
            return path
    raise CrateError(f"{title} ships no licence file, and {STANDARD_TEXTS} has none for: {licence}")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")

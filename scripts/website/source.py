"""Pack the project's source, which the GPL asks the site to offer."""

import gzip
import io
import os
import stat
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

TOP_FOLDER = "chesscode-studio"
# The first date that a zip can hold, as some tools refuse or warn of an earlier one.
FIXED_TIME = 315_532_800


def write_archive(checkout: Path, archive: Path) -> None:
    """Write a tar.gz that depends on nothing but the files' names, contents and execute bits."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.PAX_FORMAT) as tar:
        for name in sorted(_source_files(checkout, archive.parent.resolve())):
            _add(tar, checkout / name, f"{TOP_FOLDER}/{name}")
    # Unlike gzip.compress, this writes the same header on each system and Python.
    with archive.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as zipped:
        zipped.write(packed.getvalue())


def _add(tar: tarfile.TarFile, path: Path, name: str) -> None:
    """Add a file or a link. Git also lists files that have been deleted."""
    entry = tarfile.TarInfo(name)
    entry.mtime = FIXED_TIME
    if path.is_symlink():
        entry.type, entry.linkname = tarfile.SYMTYPE, path.readlink().as_posix()
        tar.addfile(entry)
    elif path.is_file():
        content = path.read_bytes()
        entry.size = len(content)
        entry.mode = 0o755 if path.stat().st_mode & stat.S_IXUSR else 0o644
        tar.addfile(entry, io.BytesIO(content))


def _source_files(checkout: Path, site: Path) -> set[str]:
    # Without this test, Git would answer for any repository that the folder lies in.
    if (checkout / ".git").exists():
        try:
            listing = subprocess.check_output(["git", "ls-files", "-z"], cwd=checkout)
            return {os.fsdecode(name) for name in listing.split(b"\0") if name}
        except (OSError, subprocess.CalledProcessError) as error:
            print(f"The source archive takes untracked files too: {error}", file=sys.stderr)
    ignore_file = checkout / ".gitignore"
    lines = ignore_file.read_text(encoding="utf-8").splitlines() if ignore_file.exists() else []
    patterns = [".git", *(line.strip() for line in lines if line.strip())]
    return set(_walk(checkout.resolve(), "", patterns, site))


def _walk(folder: Path, prefix: str, patterns: list[str], site: Path) -> Iterator[str]:
    for path in folder.iterdir():
        name = prefix + path.name
        if path == site or any(_ignores(pattern, name, path.is_dir()) for pattern in patterns):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _walk(path, f"{name}/", patterns, site)
        else:
            yield name


def _ignores(pattern: str, name: str, is_folder: bool) -> bool:
    """Match a line of .gitignore. Exceptions, the lines that begin with "!", are not read."""
    if pattern.endswith("/") and not is_folder:
        return False
    pattern = pattern.rstrip("/")
    if "/" in pattern:
        return fnmatchcase(name, pattern.lstrip("/"))
    return fnmatchcase(name.rpartition("/")[2], pattern)

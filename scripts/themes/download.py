"""Fetch packages into the tool cache, without root and without installing them."""

import functools
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from themes.cache import DOWNLOADS

TIMEOUT_SECONDS = 300


class DownloadError(Exception):
    """A package could not be fetched."""


def debian_package(name: str) -> Path:
    """Return the folder that holds the files of a Debian package."""
    unpacked = DOWNLOADS / name
    if unpacked.is_dir():
        return unpacked
    if not shutil.which("apt-get") or not shutil.which("dpkg-deb"):
        raise DownloadError("this system has no apt")
    DOWNLOADS.mkdir(parents=True, exist_ok=True)
    # Unpacked aside and then renamed, so that an interrupted run leaves no half package.
    with tempfile.TemporaryDirectory(dir=DOWNLOADS) as scratch:
        try:
            _run(["apt-get", "download", name], scratch)
        except DownloadError:
            _run(["apt-get", *_fresh_apt_lists(), "download", name], scratch)
        (archive,) = Path(scratch).glob("*.deb")
        _run(["dpkg-deb", "-x", archive.name, name], scratch)
        Path(scratch, name).rename(unpacked)
    return unpacked


def wheel(requirement: str) -> bytes:
    """Return the bytes of a Python wheel."""
    # For a source archive pip would run the package's build script.
    only_wheel = ["--no-deps", "--only-binary=:all:", "--ignore-requires-python"]
    with tempfile.TemporaryDirectory() as scratch:
        _run([sys.executable, "-m", "pip", "download", *only_wheel, requirement], scratch)
        (archive,) = Path(scratch).glob("*.whl")
        return archive.read_bytes()


@functools.cache
def _fresh_apt_lists() -> list[str]:
    """Fetch package lists of our own, and return the options that make apt use them.

    The system's lists are often missing or stale, and only root may refresh them.
    """
    lists = DOWNLOADS / "apt-lists"
    (lists / "partial").mkdir(parents=True, exist_ok=True)
    options = ["-o", f"Dir::State::lists={lists}", "-o", f"Dir::Cache={lists}"]
    _run(["apt-get", *options, "update"], str(lists))
    return options


def _run(command: list[str], folder: str) -> None:
    try:
        subprocess.run(
            command, cwd=folder, check=True, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
        )
    except subprocess.CalledProcessError as error:
        raise DownloadError(error.stderr.strip().rpartition("\n")[2] or str(error)) from error
    except subprocess.TimeoutExpired as error:
        raise DownloadError(f"no answer in {TIMEOUT_SECONDS} seconds") from error

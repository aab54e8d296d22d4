"""The pack format: a flat zip of piece images and theme.txt, listed in index.txt."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

ORTHODOX = {"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen", "k": "king"}


def build(description: Mapping[str, str], images: Mapping[str, str]) -> bytes:
    """Zip a theme. Images are keyed by colour and root, as in `wknight`."""
    files = {f"{piece}.svg": image for piece, image in images.items()}
    files["theme.txt"] = "".join(f"{key} = {value}\n" for key, value in description.items())
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in sorted(files.items()):
            # A fixed date and order keep the site's digest the same from build to build.
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


def save(path: Path, packed: bytes) -> None:
    """Write a pack whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(packed)
    partial.replace(path)


def write_index(folder: Path) -> None:
    """List the packs in a folder, because a static site cannot list a folder itself."""
    lines = [f"{path.stem}\t{_title(path)}\n" for path in sorted(folder.glob("*.zip"))]
    (folder / "index.txt").write_text("".join(lines), encoding="utf-8")


def _title(path: Path) -> str:
    """Read a pack's title. A zip of the user's own may have none."""
    try:
        with zipfile.ZipFile(path) as archive:
            lines = archive.read("theme.txt").decode(errors="replace").splitlines()
    except (KeyError, zipfile.BadZipFile):
        return path.stem
    pairs = (line.partition("=") for line in lines)
    return next((value.strip() for key, _, value in pairs if key.strip() == "title"), path.stem)

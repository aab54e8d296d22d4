"""The theme that comes from Debian's xboard package."""

from themes import pack, svg
from themes.download import debian_package

DESCRIPTION = {
    "title": "XBoard",
    "credit": "GNU XBoard, copyright Free Software Foundation, Inc.",
    "licence": "GPL-3.0-or-later",
    "light": "C8C365",
    "dark": "77A26D",
    "white": "FFFFCC",
    "black": "202020",
}

# XBoard names a file for its picture, which is not always the piece that it stands for.
ROOTS = {
    "advisor": "ferz",
    "canon": "cannon",
    "commoner": "man",
    "crownedbishop": "dragonhorse",
    "crownedrook": "dragonking",
    "gnu": "wildebeest",
    "gold": "wazir",
    "tower": "dabbaba",
}


def xboard() -> bytes:
    """Pack XBoard's default pieces."""
    folder = debian_package("xboard") / "usr/share/games/xboard/themes/default"
    images = {}
    for path in folder.iterdir():
        colour, name = path.stem[:5].lower(), path.stem[5:].lower()
        if colour in {"white", "black"}:
            images[colour[0] + ROOTS.get(name, name)] = svg.tidy(path.read_bytes())
    return pack.build(DESCRIPTION, images)

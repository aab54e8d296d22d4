"""The themes that come from Debian's pychess package."""

import sys
from pathlib import Path

from themes import pack, svg
from themes.download import debian_package

# Debian's copyright file gives this licence for the whole package.
LICENCE = "GPL-3.0-or-later"
# The fonts' author did not choose it, so the label names who says so.
FONT_LICENCE = (
    f"{LICENCE}, according to Debian's copyright file for PyChess. The original fonts are freeware"
)
COLOURS = {"white": "FFFFFF", "black": "202020"}
MOTIF_GLYPHS = {"w": "pnbrqk", "b": "omvtwl"}


def cburnett() -> bytes:
    """Pack the pieces known from Wikipedia."""
    return pack.build(_description("Cburnett", "Colin M. L. Burnett", LICENCE), _images("cburnett"))


def magnetic() -> bytes:
    """Pack the pieces traced from the font Chess Magnetic."""
    description = _description("Magnetic", "Armando H. Marroquin", FONT_LICENCE)
    return pack.build(description, _images("magnetic"))


def motif() -> bytes:
    """Pack the glyphs of the font Chess Motif."""
    sys.path.append(str(debian_package("python3-fonttools") / "usr/lib/python3/dist-packages"))
    # Imported late, as fontTools was not on the path until now.
    from themes.font import piece_image

    images = {
        colour + root: piece_image(_pieces() / "ttf/motif.ttf", glyphs[index])
        for colour, glyphs in MOTIF_GLYPHS.items()
        for index, root in enumerate(pack.ORTHODOX.values())
    }
    return pack.build(_description("Motif", "Armando H. Marroquin", FONT_LICENCE), images)


def _description(title: str, artist: str, licence: str) -> dict[str, str]:
    return {"title": title, "credit": f"{artist}, by way of PyChess", "licence": licence, **COLOURS}


def _images(theme: str) -> dict[str, str]:
    return {
        colour + root: svg.tidy((_pieces() / theme / f"{colour}{letter}.svg").read_bytes())
        for colour in "wb"
        for letter, root in pack.ORTHODOX.items()
    }


def _pieces() -> Path:
    return debian_package("pychess") / "usr/share/pychess/pieces"

"""Draw the glyphs of a chess font as piece images. Needs fontTools."""

from collections.abc import Iterator
from pathlib import Path

from fontTools.pens.areaPen import AreaPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from themes.svg import SVG


def piece_image(font_file: Path, character: str) -> str:
    """Draw a glyph in black over its silhouette in white: a glyph's interior is a hole."""
    font = TTFont(font_file)
    side = font["head"].unitsPerEm
    glyph = RecordingPen()
    font.getGlyphSet()[font.getBestCmap()[ord(character)]].draw(glyph)
    contours = list(_contours(glyph))
    # Holes wind the opposite way from the largest contour.
    outward = max(map(_area, contours), key=abs)
    silhouette = [contour for contour in contours if _area(contour) * outward > 0]
    return (
        f'<svg xmlns="{SVG}" viewBox="0 0 {side} {side}">'
        f'<g transform="matrix(1 0 0 -1 0 {side})">'
        f'<path fill="#ffffff" d="{_path(silhouette)}"/>'
        f'<path fill="#000000" d="{_path(contours)}"/>'
        "</g></svg>"
    )


def _contours(glyph: RecordingPen) -> Iterator[RecordingPen]:
    contour = RecordingPen()
    for operation, points in glyph.value:
        getattr(contour, operation)(*points)
        if operation == "closePath":
            yield contour
            contour = RecordingPen()


def _area(contour: RecordingPen) -> float:
    pen = AreaPen()
    contour.replay(pen)
    return float(pen.value)


def _path(contours: list[RecordingPen]) -> str:
    pen = SVGPathPen(None, ntos="{:g}".format)
    for contour in contours:
        contour.replay(pen)
    return str(pen.getCommands())

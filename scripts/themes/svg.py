"""Shrink an editor's SVG file to its drawing.

This only saves bytes. Making an image safe is the job of the app's theme reader.
"""

import re
from xml.etree import ElementTree as ET

SVG = "http://www.w3.org/2000/svg"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"

SHAPES = {"circle", "ellipse", "line", "path", "polygon", "polyline", "rect"}
ELEMENTS = SHAPES | {"defs", "g", "marker", "style", "use"}
PAINT_PROPERTY = re.compile(r"fill|stroke|marker-|opacity|overflow|visibility")
REFERENCE = re.compile(r'(?:url\(|href=")#([^)"]+)')
LONG_DECIMAL = re.compile(r"(?<![\d.])(?:0|[1-9]\d*)\.\d{4,}(?![\deE])")


def tidy(source: bytes) -> str:
    """Return the drawing alone, in a square view box."""
    root = ET.fromstring(source)
    _prune(root, set(REFERENCE.findall(source.decode())))
    view_box = _square_view_box(root)
    for name in ("width", "height", "x", "y", "version"):
        root.attrib.pop(name, None)
    # Set by hand, as some sources lack the namespace.
    root.attrib.update(xmlns=SVG, viewBox=view_box)
    return ET.tostring(root, encoding="unicode")


def _square_view_box(root: ET.Element) -> str:
    box = root.get("viewBox") or f"0 0 {root.get('width')} {root.get('height')}"
    left, top, width, height = map(float, box.split())
    # The few oblong sources are drawn in the middle of a blank page, so crop rather than pad.
    side = min(width, height)
    return f"{left + (width - side) / 2:g} {top + (height - side) / 2:g} {side:g} {side:g}"


def _prune(element: ET.Element, used_ids: set[str]) -> None:
    element.tag = _tag(element)
    element.text = element.text if element.tag == "style" else None
    element.tail = None
    element.attrib = _attributes(element, used_ids)
    for child in list(element):
        unused = element.tag == "defs" and child.get("id") not in used_ids
        hidden = _style(child).get("display") == "none"
        if unused or hidden or _tag(child) not in ELEMENTS:
            element.remove(child)
            continue
        _prune(child, used_ids)
        if child.tag in {"defs", "g"} and len(child) == 0:
            element.remove(child)


def _attributes(element: ET.Element, used_ids: set[str]) -> dict[str, str]:
    # An attribute in a namespace is the editor's own, except for a link.
    kept = {name: value for name, value in element.items() if not name.startswith("{")}
    if link := element.get(XLINK_HREF):
        kept["href"] = link
    if kept.get("id") not in used_ids:
        kept.pop("id", None)
    if path := kept.get("d"):
        kept["d"] = LONG_DECIMAL.sub(lambda number: f"{float(number[0]):.3f}", path)
    style = _style(element)
    kept["style"] = ";".join(f"{key}:{style[key]}" for key in filter(PAINT_PROPERTY.match, style))
    return {name: value for name, value in kept.items() if value}


def _style(element: ET.Element) -> dict[str, str]:
    declarations = (text.partition(":") for text in element.get("style", "").split(";"))
    return {key.strip(): value.strip() for key, _, value in declarations}


def _tag(element: ET.Element) -> str:
    return element.tag.removeprefix(f"{{{SVG}}}")

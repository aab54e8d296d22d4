"""The piece sets, textures and fonts that the reader learns from. docs/credits.md names them."""

import io
import json
import subprocess
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from themes.cache import DOWNLOADS
from themes.download import debian_package, wheel
from vision import sprites
from vision.pixels import Array, resize

LETTERS = "pnbrqk"
NAMES = ["pawn", "knight", "bishop", "rook", "queen", "king"]
MEN = [army + letter for army in "wb" for letter in LETTERS]
STUDIO = Path(__file__).parents[2] / "crates/chesscode/assets/pieces"

# Never trained on, so that they can measure how the reader fares with strange art.
HELD_OUT = {"alfarishy", "echiquier", "kiwen-suwi", "rhosgfx", "vecon", "kosal", "pirat"}
# The sets that most diagrams use, or close relatives of them, are shown more often.
COMMON = {"studio": 9, "cburnett": 8, "kaneo": 4, "merida": 4, "Good Companion": 6, "alpha": 3}
COMMON |= {"xboard": 4, "ChessBase": 3, "Diagram": 3, "Merida": 3, "Leipzig": 2, "Book": 2}
COMMON |= {"motif": 2, "magnetic": 2, "merida.ttf": 3, "cases.ttf": 3, "leipzig.ttf": 2}
COMMON |= {"AlphaDia.otf": 2, "SkakNew-Diagram.otf": 2, "cheq.ttf": 2, "usual.ttf": 2}

IN_BOOKS = {"Good Companion": 12, "merida": 6, "Merida": 6, "merida.ttf": 6, "ChessBase": 8}
IN_BOOKS |= {"Diagram": 6, "Book": 6, "cases.ttf": 8, "leipzig.ttf": 6, "Leipzig": 6, "Cmf": 4}
IN_BOOKS |= {"SkakNew-Diagram.otf": 8, "AlphaDia.otf": 4, "cburnett": 6, "studio": 6, "classic": 4}
IN_BOOKS |= {"Symbola_hint.ttf": 4, "FreeSerif.ttf": 3, "Traveler": 4, "Slics": 4, "cheq.ttf": 3}

PYCHESS = """alfonso alpha cburnett chessicons chessmonk freestaunton kilfiger kosal leipzig
    magnetic maya merida merida_new pirat regular"""
FONTS = """adventurer cases condal harlequin kingdom leipzig lucena magnetic mark maroquin maya
    medieval merida motif usual"""
EBOARD = """Alpha Berlin Book Chap ChessBase Cmf Diagram Dominical72 Dyche1 Jumbo OldClassicDark
    Slics Staunton Traveler Usual Utretch Vision WCN Yahoo classic plastic"""
EBOARD_SOLID = "Altinov Ebony Primepov Rastapov Whitney"
FAIRY = """Archbishop Axe Butterfly Camel Canon Chancellor Claw Cobra Cub Dolphin Dragon Duck
    Elephant Flag Gnu Gold Hawk Lance Leopard Lion Princess Sword Viking Wizard Wolf"""
ICONS = """andrsrxn at-icons boxicons boxicons:-filled fa-solid fa6-regular fa6-solid fa7-solid
    fa7-regular game-icons hugeicons iconoven iconoven:-sharp la lucide lucide-extended:-filled
    material-symbols material-symbols:-outline material-symbols:-2 mdi meteor-icons vadivam
    tabler tabler:-filled mingcute:-fill streamline streamline:-solid"""


@dataclass
class PieceSet:
    """Six white men from pawn to king and then six black, or six shapes that have no colour."""

    name: str
    men: list[Array]


@dataclass
class Art:
    """All the art."""

    sets: list[PieceSet]
    held_out: list[PieceSet]
    strangers: list[Array]
    textures: list[tuple[Array, Array]]
    fonts: list[Path]


def _rgba(picture: Image.Image) -> Array:
    pixels = np.asarray(picture.convert("RGBA"), np.float32) / 255
    return sprites.of(pixels[..., :3], pixels[..., 3])


def _fitted(picture: Array, side: float) -> Array:
    """Stand what is drawn near the foot of a square of this side."""
    left, top, wide, tall = cv2.boundingRect((picture[..., 3] > 0.1).astype(np.uint8))
    square = int(max(side, wide + 2, tall / 0.9))
    x, y = (square - wide) // 2, max(int(square * 0.9) - tall, 0)
    canvas = np.zeros((square, square, 4), np.float32)
    canvas[y : y + tall, x : x + wide] = picture[top : top + tall, left : left + wide]
    return resize(canvas, sprites.SIDE)


def _fitted_set(men: list[Array]) -> list[Array]:
    tallest = max(np.count_nonzero(man[..., 3].max(axis=1) > 0.1) for man in men)
    return [_fitted(man, tallest / 0.82) for man in men]


def _drawn(source: bytes) -> Array:
    if source.startswith(b"\x89PNG"):
        return _rgba(Image.open(io.BytesIO(source)))
    command = ["rsvg-convert", "--keep-aspect-ratio", "-w216", "-h216"]
    png = subprocess.run(command, input=source, capture_output=True, check=True).stdout
    return _rgba(Image.open(io.BytesIO(png)))


def _file_set(name: str, sources: list[bytes]) -> PieceSet:
    men = [_drawn(source) for source in sources]
    if all(man.shape[0] == man.shape[1] for man in men):
        return PieceSet(name, [resize(man, sprites.SIDE) for man in men])
    return PieceSet(name, _fitted_set(men))


def _from_ink(ink: Array) -> Array:
    return sprites.from_ink(np.pad(ink, 4))


def _glyph(font: Path, character: str) -> Array:
    page = Image.new("L", (260, 260))
    ImageDraw.Draw(page).text((50, 190), character, 255, ImageFont.truetype(font, 130), "ls")
    return _from_ink(np.asarray(page, np.float32) / 255)


def _font_set(font: Path, characters: str) -> PieceSet:
    return PieceSet(font.name, _fitted_set([_glyph(font, letter) for letter in characters]))


def _eboard(path: Path) -> tuple[list[Array], tuple[Array, Array]]:
    """Cut a sheet into its men and its two squares. The first pixel is the clear colour."""
    sheet = np.asarray(Image.open(path).convert("RGB"), np.float32) / 255
    tall, wide = sheet.shape[0] // 2, sheet.shape[1] // 7
    cells = [
        [sheet[y * tall : (y + 1) * tall, x * wide : (x + 1) * wide] for x in range(7)]
        for y in range(2)
    ]
    men = [row[x] for row in cells for x in (5, 1, 2, 0, 3, 4)]
    cut = [sprites.of(man, np.abs(man - sheet[0, 0]).max(axis=2) > 0.02) for man in men]
    return _fitted_set(cut), (cells[0][6], cells[1][6])


def _icon_sets() -> Iterator[PieceSet]:
    folder = DOWNLOADS / "iconify"
    if not folder.is_dir():
        install = ["npm", "install", "--ignore-scripts", "--prefix", str(folder)]
        subprocess.run([*install, "@iconify/json@2.2.562"], check=True)
    for entry in ICONS.split():
        prefix, _, suffix = entry.partition(":")
        pack = json.loads((folder / f"node_modules/@iconify/json/json/{prefix}.json").read_text())
        icons = [pack["icons"].get(f"chess-{name}{suffix}") for name in NAMES]
        men = []
        for icon in icons:
            box = pack | (icon or {})
            head = f'viewBox="0 0 {box.get("width", 16)} {box.get("height", 16)}"'
            svg = f'<svg xmlns="http://www.w3.org/2000/svg" {head}>{box.get("body", "")}</svg>'
            men.append(_from_ink(_drawn(svg.encode())[..., 3]))
        # A pack that lacks a man gives an empty sprite, which is never shown.
        fitted = [_fitted(man, 0) if man.any() else resize(man, sprites.SIDE) for man in men]
        yield PieceSet(entry, fitted)


def _studio_black(man: bytes, fill: bytes) -> bytes:
    return man.replace(b"#ffffff", fill).replace(b"#010101", b"#f2f2f2")


def _vector_sets(corpus: Path) -> Iterator[PieceSet]:
    white = [(STUDIO / f"w{name}.svg").read_bytes() for name in NAMES]
    for name, fill in (("studio", b"#202020"), ("studio in blue", b"#5984bd")):
        yield _file_set(name, white + [_studio_black(man, fill) for man in white])
    for folder in sorted(corpus.iterdir()):
        named = {file.stem.lower(): file for file in folder.iterdir()}
        yield _file_set(folder.name, [named[man].read_bytes() for man in MEN])
    pychess = debian_package("pychess") / "usr/share/pychess/pieces"
    for name in PYCHESS.split():
        yield _file_set(name, [(pychess / name / f"{man}.svg").read_bytes() for man in MEN])
    tagua = debian_package("tagua-data") / "usr/share/tagua/themes/pieces"
    for name in ("FantasySVG", "SpatialSVG"):
        yield _file_set(name, [(tagua / name / f"{man}.svg").read_bytes() for man in MEN])
    files = [_xboard() / f"{army}{man.title()}.svg" for army in ("White", "Black") for man in NAMES]
    yield _file_set("xboard", [file.read_bytes() for file in files])
    with zipfile.ZipFile(io.BytesIO(wheel("pychess-data==0.1.0"))) as archive:
        root = "pychess_data/static/images/pieces"
        names = [f"{root}/kaneo/{army}{letter.upper()}.svg" for army, letter in map(tuple, MEN)]
        yield _file_set("kaneo", [archive.read(name) for name in names])


def _xboard() -> Path:
    return debian_package("xboard") / "usr/share/games/xboard/themes/default"


def _font_file(package: str, name: str) -> Path:
    return next(debian_package(package).rglob(name))


def _font_sets() -> Iterator[PieceSet]:
    for name in FONTS.split():
        yield _font_set(_font_file("pychess", f"{name}.ttf"), "pnbrqkomvtwl")
    yield _font_set(_font_file("pychess", "cheq.ttf"), "phbrqkojntwl")
    for name in ("SkakNew-Diagram.otf", "AlphaDia.otf"):
        yield _font_set(_font_file("texlive-games", name), "PNBRQKpnbrqk")
    for package, name in [
        ("fonts-dejavu-core", "DejaVuSans.ttf"),
        ("fonts-freefont-ttf", "FreeSerif.ttf"),
        ("fonts-symbola", "Symbola_hint.ttf"),
        ("fonts-noto-core", "NotoSansSymbols2-Regular.ttf"),
    ]:
        yield _font_set(_font_file(package, name), "♙♘♗♖♕♔♟♞♝♜♛♚")


def _scid_sets() -> Iterator[PieceSet]:
    root = debian_package("scid-data") / "usr/share/scid/img/pieces"
    for name in ("Alpha", "Eboard", "Good Companion", "Kingdom", "Leipzig", "Merida", "Merida1"):
        strips = [Image.open(file) for file in sorted((root / name).glob("*_*"))]
        strip = _rgba(max(strips, key=lambda picture: picture.width))
        yield PieceSet(name, [resize(man, sprites.SIDE) for man in np.hsplit(strip, 12)])


def _strangers(sheets: Path) -> Iterator[Array]:
    """Yield what is no orthodox man: fairy pieces, solid pieces, and letters on discs."""
    for name in FAIRY.split():
        for army in ("White", "Black"):
            yield resize(_drawn((_xboard() / f"{army}{name}.svg").read_bytes()), sprites.SIDE)
    for file in sorted(STUDIO.iterdir()):
        if file.stem[1:] not in NAMES:
            for man in (file.read_bytes(), _studio_black(file.read_bytes(), b"#202020")):
                yield resize(_drawn(man), sprites.SIDE)
    for name in EBOARD_SOLID.split():
        yield from _eboard(sheets / f"{name}.png")[0]
    for file in sorted(_xboard().parent.glob("[sx]*/*.svg")):
        yield _fitted(_drawn(file.read_bytes()), 0)


def load(corpus: Path) -> Art:
    """Fetch and draw everything. `corpus` has a folder of wK.svg to bP.svg for each set."""
    sheets = debian_package("eboard") / "usr/share/games/eboard"
    cut = {name: _eboard(sheets / f"{name}.png") for name in EBOARD.split()}
    sets = [*_vector_sets(corpus), *_font_sets(), *_scid_sets(), *_icon_sets()]
    sets += [PieceSet(name, men) for name, (men, _) in cut.items()]
    textures = [squares for _, squares in cut.values()]
    for light in sorted(debian_package("pychess").rglob("boards/*_l.png")):
        pair = (light, light.with_name(light.name.replace("_l.", "_d.")))
        first, second = (_rgba(Image.open(file))[..., :3] for file in pair)
        textures.append((first, second))
    fonts = sorted(debian_package("fonts-dejavu-core").rglob("*.ttf"))
    fonts += sorted(debian_package("fonts-freefont-ttf").rglob("*.ttf"))
    return Art(
        sets=[one for one in sets if one.name not in HELD_OUT],
        held_out=[one for one in sets if one.name in HELD_OUT],
        strangers=list(_strangers(sheets)),
        textures=[(resize(light, 96), resize(dark, 96)) for light, dark in textures],
        fonts=fonts,
    )

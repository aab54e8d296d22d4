"""Solid men: three chess sets, and any number of shapes that are turned on a lathe."""

import lzma
from dataclasses import dataclass
from pathlib import Path

import fast_simplification
import numpy as np
from numpy.random import Generator

from themes.download import debian_package
from vision.pixels import Array

NAMES = ["pawn", "knight", "bishop", "rook", "queen", "king"]
# Of each man, beside the king's.
HEIGHTS = [0.52, 0.64, 0.72, 0.58, 0.88, 1.0]
_FACES = 900


@dataclass
class ChessSet:
    """Six meshes from pawn to king. Each row is a corner's place and normal, in a box of 1."""

    men: list[Array]
    is_flat: bool = False


def _mesh(points: Array, faces: Array) -> Array:
    """Stand a mesh on the origin, one high and one wide at its foot."""
    points, faces = np.unique(points[faces].reshape(-1, 3).round(5), axis=0, return_inverse=True)
    faces = faces.reshape(-1, 3)
    if len(faces) > _FACES:
        points, faces = fast_simplification.simplify(points, faces, target_count=_FACES)
    points[:, 2] = (points[:, 2] - points[:, 2].min()) / np.ptp(points[:, 2])
    foot = points[points[:, 2] < 0.15, :2]
    points[:, :2] = (points[:, :2] - (foot.min(0) + foot.max(0)) / 2) / np.ptp(foot, axis=0).max()
    corners = points[faces]
    of_faces = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    of_faces /= np.linalg.norm(of_faces, axis=1, keepdims=True) + 1e-12
    of_points = np.zeros_like(points)
    np.add.at(of_points, faces, of_faces[:, None])
    normals = of_points[faces] + of_faces[:, None]
    return np.concatenate([corners, normals], 2).reshape(-1, 6).astype(np.float32)


def _stl(path: Path) -> Array:
    face = [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")]
    points = np.frombuffer(lzma.decompress(path.read_bytes())[84:], face)["corners"].reshape(-1, 3)
    # The longest side is the height.
    points = np.roll(points, 2 - np.ptp(points, axis=0).argmax(), 1)
    return _mesh(points, np.arange(len(points)).reshape(-1, 3))


def _obj(path: Path) -> Array:
    rows = [line.split() for line in path.read_text().splitlines() if line.strip()]
    points = np.array([row[1:4] for row in rows if row[0] == "v"], np.float32)
    faces = [[int(word.split("/")[0]) for word in row[1:4]] for row in rows if row[0] == "f"]
    return _mesh(np.roll(points, 1, 1), np.array(faces) - (np.array(faces) > 0))


def _dcm(path: Path) -> Array:
    """Read DreamChess's points, normals and texture places, and then its strips and triangles."""
    words = path.read_text().split()[2:]
    count = int(words[0])
    points = np.array(words[1 : 1 + 3 * count], np.float32).reshape(-1, 3)
    faces = []
    groups = " ".join(words[2 + 8 * count :]).replace("TRIANGLES", "STRIP *").split("STRIP")
    for group in groups[1:]:
        corners = [int(word) for word in group.replace("*", "").split()[1:]]
        for at in range(0, len(corners) - 2, 3 if "*" in group else 1):
            # Every other triangle of a strip goes round the other way.
            faces.append(corners[at : at + 3][:: -1 if at % 2 and "*" not in group else 1])
    return _mesh(points, np.array(faces))


def _turned(profile: list[tuple[float, float]], sides: int = 14) -> Array:
    """Turn pairs of a radius and a height round the axis."""
    radii, heights = np.array([*profile, (0, profile[-1][1])], np.float32).T
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    across, down = np.outer(radii, np.cos(angles)), np.outer(radii, np.sin(angles))
    points = np.stack([across, down, np.outer(heights, np.ones(sides))], 2).reshape(-1, 3)
    here = np.arange(sides * (len(radii) - 1))
    beside = here - here % sides + (here + 1) % sides
    faces = [here, beside, beside + sides, here, beside + sides, here + sides]
    return _mesh(points, np.stack(faces, 1).reshape(-1, 3))


def lathe_set(rng: Generator) -> ChessSet:
    """Return men with a foot, a stem, a collar and a head, in random proportions."""
    foot, waist, sides = rng.uniform(0.06, 0.2), rng.uniform(0.12, 0.33), rng.choice([6, 14, 14])
    men = []
    for _ in NAMES:
        neck, head = rng.uniform(0.5, 0.75), rng.uniform(0.2, 0.42)
        profile = [(0.5, 0), (0.5, foot / 2), (rng.uniform(0.3, 0.5), foot)]
        profile += [(waist * rng.uniform(1, 1.5), foot + 0.12), (waist, neck - 0.06)]
        profile += [(rng.uniform(waist, 0.4), neck - 0.03), (waist, neck)]
        bulge = np.sin(np.linspace(0.6, rng.uniform(1.5, 3), 5))
        profile += zip(head * bulge, np.linspace(neck + 0.03, 1, 5))
        men.append(_turned(profile, sides))
    return ChessSet(men)


def draughts(rng: Generator) -> ChessSet:
    """Return discs with rings, which also stand for coins."""
    rings = [(radius, rng.uniform(0.8, 1)) for radius in (0.4, 0.33, 0.26, 0.18, 0.1)]
    return ChessSet([_turned([(0.5, 0), (0.5, 0.85), (0.46, 1), *rings], 20)] * 6, is_flat=True)


def for_training(rng: Generator, folder: Path) -> list[ChessSet]:
    """Return the sets, each as often as it should be seen. `folder` has pawn.stl.xz and so on."""
    staunton = ChessSet([_stl(folder / f"{name}.stl.xz") for name in NAMES])
    models = debian_package("brutalchess") / "usr/share/games/brutalchess/models"
    brutal = ChessSet([_obj(models / f"{name}.obj") for name in NAMES])
    turned = [lathe_set(rng) for _ in range(24)]
    return [*[staunton] * 20, *[brutal] * 14, *turned, *(draughts(rng) for _ in range(6))]


def held_out() -> ChessSet:
    """Return a set that is never trained on."""
    folder = debian_package("dreamchess-data") / "usr/share/games/dreamchess/pieces/classic"
    return ChessSet([_dcm(folder / f"{name}.dcm") for name in NAMES])

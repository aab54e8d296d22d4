"""Solid men on a board, lit and seen from somewhere, but not yet in any colours.

Places are in squares: across, towards the camera, and up from the board's far left corner.
"""

from dataclasses import dataclass

import cv2
import moderngl
import numpy as np
from numpy.random import Generator

from vision.meshes import HEIGHTS, ChessSet
from vision.pixels import Array

_VERTICES = """#version 330
uniform mat3 view; uniform vec3 eye, size, spot;
in vec3 place, normal; out vec3 facing, towards; out float height;
void main() {
    mat2 turn = mat2(cos(spot.z), sin(spot.z), -sin(spot.z), cos(spot.z));
    vec3 at = vec3(turn * (place.xy * size.xy) + spot.xy, place.z * size.z);
    facing = normal / size; facing.xy = turn * facing.xy;
    towards = eye - at; height = at.z;
    vec3 seen = view * vec3(at.xy * eye.z - eye.xy * at.z, eye.z - at.z);
    gl_Position = vec4(seen.xy, seen.z - 1.0, seen.z);
}"""
_PIXELS = """#version 330
uniform vec3 lamp, other; uniform vec2 army; uniform float ambient, polish, gamma;
in vec3 facing, towards; in float height; out vec4 layers;
void main() {
    vec3 eye = normalize(towards), n = normalize(facing);
    n *= dot(n, eye) < -0.3 ? -1.0 : 1.0;
    float direct = 0.75 * max(dot(n, lamp), 0.0) + 0.35 * max(dot(n, other), 0.0);
    float sky = (0.72 + 0.28 * n.z) * (0.8 + 0.2 * min(height * 4.0, 1.0));
    float shine = pow(max(dot(n, normalize(lamp + eye)), 0.0), polish)
        + 0.6 * pow(max(dot(n, normalize(other + eye)), 0.0), polish)
        + 0.25 * pow(1.0 - max(dot(n, eye), 0.0), 3.0);
    layers = vec4(army * pow(mix(direct, sky, ambient), gamma), shine, 1.0);
}"""


@dataclass
class Man:
    """Its place among `meshes.NAMES`, whether it is dark, and where it stands."""

    kind: int
    is_dark: bool
    spot: tuple[float, float]


@dataclass
class Staging:
    """The men, how large they are, and where the lamps are."""

    chess_set: ChessSet
    men: list[Man]
    width: float
    height: float
    lamps: Array

    def size(self, man: Man) -> tuple[float, float]:
        """Return a man's width and height."""
        if self.chess_set.is_flat:
            return self.width, self.height / 8
        share = HEIGHTS[man.kind]
        return self.width * (0.55 + 0.45 * share), self.height * share


def direction(elevation: float, azimuth: float) -> Array:
    """Return a unit vector. The angles are in degrees, and azimuth 0 is the near side."""
    up, round_ = np.radians([elevation, azimuth])
    return np.array([np.sin(round_) * np.cos(up), np.cos(round_) * np.cos(up), np.sin(up)])


def stage(rng: Generator, chess_set: ChessSet, squares: dict[int, tuple[int, bool]]) -> Staging:
    """Put a kind and a colour on each numbered square, a little off centre, and others beside."""
    slack = rng.uniform(0.02, 0.11)
    men = []
    for square, (kind, is_dark) in squares.items():
        x, y = np.clip(rng.normal(0, slack, 2), -0.27, 0.27) + 0.5
        men.append(Man(kind, is_dark, (square % 8 + x, square // 8 + y)))
    for _ in range(rng.choice([0, 0, 0, 3, 8])):
        along, out = rng.uniform(0, 8), rng.uniform(0.7, 1.8)
        spot = [(-out, along), (8 + out, along), (along, -out)][rng.integers(3)]
        men.append(Man(int(rng.integers(5)), rng.random() < 0.5, spot))
    lamps = np.array([direction(rng.uniform(28, 88), rng.uniform(0, 360)) for _ in range(2)])
    return Staging(chess_set, men, rng.uniform(0.58, 0.88), rng.uniform(1.15, 2.05), lamps)


class Painter:
    """Draws with OpenGL, on the CPU and without a screen."""

    def __init__(self) -> None:
        """Start OpenGL."""
        self.gl = moderngl.create_standalone_context(backend="egl")
        self.gl.enable(moderngl.DEPTH_TEST)
        self.program = self.gl.program(vertex_shader=_VERTICES, fragment_shader=_PIXELS)
        self.meshes: dict[int, moderngl.VertexArray] = {}

    def _loaded(self, mesh: Array) -> moderngl.VertexArray:
        if id(mesh) not in self.meshes:
            content = [(self.gl.buffer(mesh.tobytes()), "3f 3f", "place", "normal")]
            self.meshes[id(mesh)] = self.gl.vertex_array(self.program, content)
        return self.meshes[id(mesh)]

    def men(self, rng: Generator, staging: Staging, eye: Array, view: Array, side: int) -> Array:
        """Return four layers of bytes: the light on each army, the shine, and the cover.

        `view` takes a place on the board to the picture, whose sides go from -1 to 1.
        """
        frame = self.gl.simple_framebuffer((side * 2, side * 2))
        frame.use()
        frame.clear(0, 0, 0, 0)
        values = {"view": tuple(view.T.flat), "eye": tuple(eye), "ambient": rng.uniform(0.25, 0.9)}
        values |= {"lamp": tuple(staging.lamps[0]), "other": tuple(staging.lamps[1])}
        values |= {"polish": np.exp(rng.uniform(2, 4.6)), "gamma": rng.uniform(0.4, 1)}
        for name, value in values.items():
            self.program[name].value = value
        for man in staging.men:
            width, height = staging.size(man)
            self.program["size"].value = (width, width, height * rng.uniform(0.93, 1.07))
            self.program["spot"].value = (*man.spot, rng.uniform(0, 7))
            self.program["army"].value = (0, 1) if man.is_dark else (1, 0)
            self._loaded(staging.chess_set.men[man.kind]).render()
        layers = np.frombuffer(frame.read(components=4), np.uint8).reshape(side * 2, side * 2, 4)
        for part in (*frame.color_attachments, frame.depth_attachment, frame):
            part.release()
        return cv2.resize(layers, (side, side), interpolation=cv2.INTER_AREA)


def shadows(staging: Staging, square: int, margin: int) -> Array:
    """Return three layers of bytes, as seen from above: each lamp's shadows, and the men's feet."""
    layers = np.zeros((3, *[(8 + 2 * margin) * square] * 2), np.uint8)
    for man in staging.men:
        (width, height), foot = staging.size(man), (np.array(man.spot) + margin) * square
        centre = tuple(foot.astype(int))
        for layer, lamp in zip(layers, staging.lamps):
            away = -lamp[:2] / lamp[2] * height * square
            for reach, share in ((0.15, 0.9), (0.9, 0.45)):
                end = tuple((foot + away * reach).astype(int))
                cv2.line(layer, centre, end, 255, max(int(width * square * share), 1))
        cv2.circle(layers[2], centre, int(width * square * 0.56), 255, -1)
    return layers

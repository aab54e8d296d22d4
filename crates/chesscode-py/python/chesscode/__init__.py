"""Compact codes for chess positions and games, hidden messages and diagrams.

Wherever a position or a game is wanted, it may be text in any notation, or a board or a game of
python-chess. Bad input raises a ValueError, and a doubt about it is a ChesscodeWarning.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, TypeAlias, TypeVar, cast, overload

from . import _native
from ._inputs import GAME_NOTATIONS, Chess, Options, as_bytes, as_list, as_text, is_one
from ._native import notations, schemes

__all__ = [
    "Chess",
    "ChesscodeWarning",
    "Diagram",
    "Message",
    "Moment",
    "convert",
    "decode",
    "decode_all",
    "encode",
    "from_bytes",
    "notations",
    "render",
    "schemes",
    "to_bytes",
]
__version__ = _native.VERSION

Moment: TypeAlias = Literal["start", "end", "every", "task"] | int
_Bytes: TypeAlias = bytes | bytearray | memoryview
_T = TypeVar("_T")


class ChesscodeWarning(UserWarning):
    """Something in the input was doubtful, or was left out."""


@dataclass(frozen=True)
class Message:
    """What some boards or games hide."""

    text: str
    scheme: str
    data: bytes | None = None
    """The file, if the message is one and not a text."""


class Diagram(str):
    """The text of an SVG image, which shows itself in Jupyter."""

    description: str = ""
    """The diagram in words."""

    def _repr_svg_(self) -> str:
        return str(self)


def _warned(outcome: tuple[_T, list[str]]) -> _T:
    result, doubts = outcome
    for doubt in doubts:
        warnings.warn(doubt, ChesscodeWarning, stacklevel=3)
    return result


def _moment(at: Moment | None) -> str | None:
    return None if at is None else str(at)


def _at_least(least: int, name: str, number: int | None) -> None:
    if number is not None and not least <= number < 2**32:
        raise ValueError(f"{name} must be a whole number from {least}")


def encode(
    text: str,
    scheme: str = "auto",
    passphrase: str | None = None,
    *,
    boards: int | None = None,
    variant: int = 0,
) -> list[str]:
    """Hide a text, and return one string for each board or game.

    ``boards`` spreads it over so many, and ``variant`` picks another position or game for it.
    """
    _at_least(1, "boards", boards)
    _at_least(0, "variant", variant)
    options = Options(scheme=scheme, passphrase=passphrase)
    return _warned(_native.encode(text, boards, variant, options))


def _decode(
    boards: Chess | Iterable[Chess], passphrase: str | None, scheme: str, at: Moment | None
) -> tuple[list[Message], list[str]]:
    items = [boards] if is_one(boards) else as_list(cast("Iterable[Chess]", boards))
    options = Options(scheme=scheme, passphrase=passphrase, at=_moment(at))
    found, doubts = _native.decode([as_text(item, with_moves=True) for item in items], options)
    return [Message(*message) for message in found], doubts


def decode_all(
    boards: Chess | Iterable[Chess],
    passphrase: str | None = None,
    *,
    scheme: str = "auto",
    at: Moment | None = None,
) -> list[Message]:
    """Read every message in some boards or games, which may come in any order."""
    return _warned(_decode(boards, passphrase, scheme, at))


def decode(
    boards: Chess | Iterable[Chess],
    passphrase: str | None = None,
    *,
    scheme: str = "auto",
    at: Moment | None = None,
) -> Message:
    """Read the message in one board or game, or in several."""
    found, doubts = _decode(boards, passphrase, scheme, at)
    if len(found) > 1:
        doubts.append(f"there are {len(found)} messages; decode_all gives them all")
    return _warned((found[0], doubts))


def convert(
    item: Chess,
    to: str,
    *,
    source: str = "auto",
    at: Moment | None = None,
    letters: str | None = None,
) -> str:
    """Write the positions or games of a text in another notation. Binary codes are hex here.

    ``at`` picks a game's position, and ``letters`` says what those of the input mean.
    """
    text = as_text(item, with_moves=to in GAME_NOTATIONS or at is not None)
    options = Options(source=source, at=_moment(at), letters=letters)
    return _warned(_native.convert(text, to, options))


@overload
def to_bytes(
    items: Iterable[Chess],
    to: str = ...,
    *,
    source: str = ...,
    at: Moment | None = ...,
    jobs: int | None = ...,
) -> list[bytes]: ...
@overload
def to_bytes(
    items: Iterable[Chess | None],
    to: str = ...,
    *,
    source: str = ...,
    at: Moment | None = ...,
    jobs: int | None = ...,
) -> list[bytes | None]: ...
def to_bytes(
    items: Iterable[Chess | None],
    to: str = "predicted",
    *,
    source: str = "auto",
    at: Moment | None = None,
    jobs: int | None = None,
) -> list[Any]:
    """Write each position or game in a code. None stays None.

    It works on ``jobs`` cores, by default on all, and lets other threads run meanwhile.
    """
    _at_least(1, "jobs", jobs)
    spell = partial(as_text, with_moves=to in GAME_NOTATIONS or at is not None)
    options = Options(source=source, at=_moment(at))
    return _warned(_native.to_bytes(as_list(items), to, spell, jobs, options))


@overload
def from_bytes(
    codes: Iterable[_Bytes],
    source: str = ...,
    *,
    to: str | None = ...,
    at: Moment | None = ...,
    jobs: int | None = ...,
) -> list[str]: ...
@overload
def from_bytes(
    codes: Iterable[_Bytes | None],
    source: str = ...,
    *,
    to: str | None = ...,
    at: Moment | None = ...,
    jobs: int | None = ...,
) -> list[str | None]: ...
def from_bytes(
    codes: Iterable[_Bytes | None],
    source: str = "predicted",
    *,
    to: str | None = None,
    at: Moment | None = None,
    jobs: int | None = None,
) -> list[Any]:
    """Read each code, and give a FEN for a position and PGN for a game unless ``to`` is named.

    It works as ``to_bytes`` does.
    """
    _at_least(1, "jobs", jobs)
    options = Options(at=_moment(at))
    return _warned(_native.from_bytes(as_list(codes), source, to, as_bytes, jobs, options))


def render(
    query: Chess,
    *,
    style: str | None = None,
    at: Moment | None = None,
    letters: str | None = None,
) -> Diagram:
    """Draw a position, a game or a diagram's query. ``style`` is a query such as ``s=33``."""
    text = as_text(query, with_moves=at is not None)
    svg, words = _warned(_native.draw(text, style, Options(at=_moment(at), letters=letters)))
    diagram = Diagram(svg)
    diagram.description = words
    return diagram

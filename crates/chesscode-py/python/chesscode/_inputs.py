"""What the functions take besides text: python-chess's objects, and the columns of data frames."""

from __future__ import annotations

import importlib
from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol, TypeAlias


class Board(Protocol):
    """A ``chess.Board`` or a ``chess.BaseBoard``."""

    def board_fen(self) -> str:
        """Return the first field of its FEN."""


class Game(Protocol):
    """A ``chess.pgn.Game``, or one of its nodes, which stands for its position."""

    def board(self) -> Any:  # noqa: ANN401
        """Return its position."""


Chess: TypeAlias = str | Board | Game


class Options(NamedTuple):
    """Those of a call, in the command's words."""

    scheme: str | None = None
    passphrase: str | None = None
    source: str | None = None
    at: str | None = None
    letters: str | None = None


GAME_NOTATIONS = ("pgn", "uci", "predicted-game")


def as_text(item: object, *, with_moves: bool = False) -> str:
    """Spell a board as FEN and a game as PGN. With its moves, a board counts as a game."""
    if isinstance(item, str):
        # This fails for a lone surrogate, which no notation has.
        return item.encode().decode()
    if hasattr(item, "headers") and hasattr(item, "mainline_moves"):
        return str(item)
    if hasattr(item, "mainline_moves") and hasattr(item, "board"):
        item = item.board()
    if with_moves and getattr(item, "move_stack", None):
        return str(importlib.import_module("chess.pgn").Game.from_board(item))
    for name in ("fen", "board_fen"):
        if callable(spell := getattr(item, name, None)):
            return str(spell())
    kind = type(item).__name__
    raise TypeError(f"expected a str, or a board or a game of python-chess, and not {kind}")


def as_bytes(item: object) -> bytes:
    """Copy any other buffer."""
    if isinstance(item, memoryview):
        return item.tobytes()
    hint = "; bytes.fromhex reads hex" if isinstance(item, str) else ""
    raise TypeError(f"expected bytes, and not {type(item).__name__}{hint}")


def is_one(items: object) -> bool:
    """Tell one position, game or code from a collection of them."""
    is_chess = hasattr(items, "board_fen") or hasattr(items, "mainline_moves")
    return is_chess or isinstance(items, (str, bytes, bytearray, memoryview))


def as_list(items: Iterable[object]) -> list[Any]:
    """Make a list of one's own. What is missing from a column becomes None."""
    if is_one(items):
        raise TypeError("expected a list, and not one item; put it in [ ]")
    if hasattr(items, "to_pylist"):
        return list(items.to_pylist())
    if hasattr(items, "notna") and hasattr(items, "astype"):
        return list(items.astype(object).where(items.notna(), None))
    return list(items.to_list() if hasattr(items, "to_list") else items)

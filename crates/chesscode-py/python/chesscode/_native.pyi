from collections.abc import Callable
from typing import Any

from ._inputs import Options

_Warnings = list[str]

VERSION: str

def notations() -> list[str]: ...
def schemes() -> list[str]: ...
def encode(
    text: str, boards: int | None, variant: int, options: Options
) -> tuple[list[str], _Warnings]: ...
def decode(
    items: list[str], options: Options
) -> tuple[list[tuple[str, str, bytes | None]], _Warnings]: ...
def convert(text: str, to: str, options: Options) -> tuple[str, _Warnings]: ...
def draw(text: str, style: str | None, options: Options) -> tuple[tuple[str, str], _Warnings]: ...
def to_bytes(
    items: list[Any], to: str, as_text: Callable[[Any], str], jobs: int | None, options: Options
) -> tuple[list[Any], _Warnings]: ...
def from_bytes(
    items: list[Any],
    source: str,
    to: str | None,
    as_bytes: Callable[[Any], bytes],
    jobs: int | None,
    options: Options,
) -> tuple[list[Any], _Warnings]: ...

"""The manual's examples, and packed files in the hands of other programs."""

import datetime
import re
import subprocess
import sys
from pathlib import Path

import duckdb
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

CHECKOUT = Path(__file__).parents[2]
GAMES = """[White "A"]
[WhiteElo "1500"]
[BlackElo "1400"]

1. e4 { [%clk 0:03:00] } e5 2. Qh5 (2. Nf3) Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

[WhiteElo "2200"]

1. d4 d5 1/2-1/2
"""
FENS = "".join(f"r3k3/8/8/8/8/8/8/7K b q - {move % 50} {move}\n" for move in range(1, 70_001))
EXAMPLES = [
    example
    for page in ("README.md", "docs/python.md")
    for example in re.findall(r"(?ms)^```python\n(.*?)^```$", (CHECKOUT / page).read_text("utf-8"))
]


@pytest.fixture(scope="module")
def folder(command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    command("pack", "-o", folder / "games.parquet", stdin=GAMES)
    command("pack", "--to", "uci", "-o", folder / "uci.parquet", stdin=GAMES)
    command("pack", "-o", folder / "positions.parquet", stdin=FENS + "rnb~kc/5/5/RNB~KC\n")
    return folder


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_prints_what_it_says(command, folder, example):
    words = [sys.executable, "-c", example]
    done = subprocess.run(words, cwd=folder, text=True, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == re.findall(r"print\(.*\)  # (.*)", example)
    if "dask" in example:
        parts = sorted((folder / "lichess").iterdir())
        assert len(parts) == 2
        assert "".join(command("unpack", part).stdout for part in parts) == FENS


def test_the_pages_have_parquets_own_checksums(folder):
    sound = (folder / "games.parquet").read_bytes()
    assert pq.read_table(pa.BufferReader(sound), page_checksum_verification=True).num_rows == 2
    metadata = pq.read_metadata(pa.BufferReader(sound))
    assert metadata.metadata[b"chesscode.code"] == b"predicted-game"
    assert metadata.metadata[b"chesscode.code_version"] == b"1"
    column, damaged = metadata.row_group(0).column(0), bytearray(sound)
    damaged[column.data_page_offset + column.total_compressed_size - 1] ^= 1
    with pytest.raises(OSError, match="CRC"):
        pq.read_table(pa.BufferReader(damaged), page_checksum_verification=True)


@pytest.mark.parametrize(
    "copy",
    [
        lambda old, new: duckdb.read_parquet(str(old)).write_parquet(str(new)),
        lambda old, new: pl.read_parquet(old).write_parquet(new),
        lambda old, new: pq.write_table(pq.read_table(old), new),
        lambda old, new: pq.read_table(old).to_pandas().to_parquet(new),
    ],
    ids=["duckdb", "polars", "arrow", "pandas"],
)
@pytest.mark.parametrize("name", ["games.parquet", "uci.parquet", "positions.parquet"])
def test_another_programs_copy_unpacks_the_same(command, folder, tmp_path, copy, name):
    copy(folder / name, tmp_path / name)
    assert command("unpack", tmp_path / name).stdout == command("unpack", folder / name).stdout


@pytest.mark.parametrize("compression", ["none", "snappy", "gzip", "brotli", "lz4", "zstd"])
def test_other_peoples_games(command, tmp_path, compression):
    games = {
        "UTCDate": [datetime.date(2020, 3, 1), None],
        "UTCTime": [datetime.time(0, 10, 0), None],
        "WhiteElo": pa.array([1500, None], pa.int16()),
        "engine": [{"name": "none", "depths": [1, 2]}, None],
        "moves_san": [["e4", "e5"], ["d4"]],
    }
    pq.write_table(pa.table(games), tmp_path / "games.parquet", compression=compression)
    pgn = command("unpack", tmp_path / "games.parquet").stdout
    tags = '[UTCDate "2020.03.01"]\n[UTCTime "00:10:00"]\n[WhiteElo "1500"]\n'
    assert tags + '[engine_name "none"]\n[engine_depths "1 2"]\n\n1. e4 e5 *' in pgn
    assert '[Result "*"]\n\n1. d4 *' in pgn


def test_a_choice_of_columns_keeps_their_tags(command, folder, tmp_path):
    games = pl.read_parquet(folder / "games.parquet")
    games.select("predicted_game", "White").write_parquet(tmp_path / "few.parquet")
    pgn = command("unpack", tmp_path / "few.parquet").stdout
    assert '[White "A"]' in pgn
    assert "Elo" not in pgn


def test_pack_keeps_other_peoples_columns(command, tmp_path):
    columns = {
        "words": [["a b", "c"], None],
        "nested": [[[1, 2], [3]], [[4]]],
        "text": ["  x ", ""],
        "score": [0.5, 1.0],
    }
    table = pa.table({"fen": [FENS.splitlines()[0], "no position"], **columns})
    pq.write_table(table, tmp_path / "old.parquet")
    command("pack", tmp_path / "old.parquet", "-o", tmp_path / "new.parquet", check=False)
    assert pq.read_table(tmp_path / "new.parquet", columns=list(columns)).to_pydict() == {
        **columns,
        "words": ['["a b","c"]', None],
        "nested": ["[[1,2],[3]]", "[[4]]"],
    }

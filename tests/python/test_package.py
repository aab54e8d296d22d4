import io
import multiprocessing
import pickle
import random
import sys
import threading

import chess
import chess.pgn
import chesscode
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

KINGS = "k7/8/8/8/8/8/8/7K b - - 0 1"


def random_games(count):
    chance = random.Random(1)
    for _ in range(count):
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 60:
            board.push(chance.choice(list(board.legal_moves)))
        yield board


@pytest.fixture(scope="module")
def fens():
    found = []
    for board in random_games(30):
        while board.move_stack:
            found.append(board.fen())
            board.pop()
    return found


@pytest.mark.parametrize("code", ["predicted", "lichess", "gap", "fen"])
@pytest.mark.parametrize("jobs", [1, 3])
def test_lists_agree_with_the_command(command, fens, code, jobs):
    lines = command("convert", "--to", code, stdin="\n".join(fens)).stdout
    codes = chesscode.to_bytes(fens, to=code, jobs=jobs)
    assert [one.decode() if code == "fen" else one.hex() for one in codes] == lines.splitlines()
    back = command("convert", "--from", code, "--to", "fen", stdin=lines).stdout
    assert chesscode.from_bytes(codes, source=code, jobs=jobs) == back.splitlines()


def test_boards_and_games_of_python_chess():
    boards = list(random_games(20))
    games = [chess.pgn.Game.from_board(board) for board in boards]
    codes = chesscode.to_bytes(games, to="predicted-game")
    assert codes == chesscode.to_bytes(boards, to="predicted-game")
    pgns = chesscode.from_bytes(codes, source="predicted-game")
    for board, pgn in zip(boards, pgns, strict=True):
        assert list(chess.pgn.read_game(io.StringIO(pgn)).mainline_moves()) == board.move_stack
    ends = chesscode.to_bytes([board.fen() for board in boards])
    assert chesscode.to_bytes(boards) == chesscode.to_bytes(games) == ends
    assert chesscode.to_bytes(game.end() for game in games) == ends
    assert chesscode.convert(boards[0], to="fen", at="start") == chess.STARTING_FEN
    assert chesscode.convert(chess.BaseBoard(), to="fairy") == chess.STARTING_BOARD_FEN


@pytest.mark.parametrize("column", [list, tuple, iter, pa.array, pl.Series, pd.Series])
def test_columns_keep_their_gaps(column):
    codes = chesscode.to_bytes(column([KINGS, None]), to="gap")
    assert codes == [bytes.fromhex("c1f0ff3e60"), None]
    assert chesscode.from_bytes(column(codes), source="gap") == [KINGS, None]


def test_errors_have_the_commands_words_and_the_place(command):
    said = command("convert", "--to", "gap", stdin="k7/7/8 w", check=False).stderr.strip()
    with pytest.raises(ValueError) as error:
        chesscode.convert("k7/7/8 w", to="gap")
    assert str(error.value) == said
    with pytest.raises(ValueError) as error:
        chesscode.to_bytes([KINGS] * 40_000 + ["k7/7/8 w", ""], to="gap", jobs=2)
    assert str(error.value) == said.replace("line 1", "index 40000")
    for call, cause in [
        (lambda: chesscode.from_bytes([b""]), "index 0: there is no text"),
        (lambda: chesscode.from_bytes([b"\0" * 99], source="predicted-game"), "index 0: byte"),
        (lambda: chesscode.to_bytes([f"{KINGS}\n{KINGS}"]), "several positions"),
        (lambda: chesscode.to_bytes([""]), "no position"),
        (lambda: chesscode.to_bytes(["\ud800"]), "surrogate"),
        (lambda: chesscode.to_bytes([], to="zip"), "is no notation"),
        (lambda: chesscode.to_bytes([], jobs=0), "jobs must be"),
        (lambda: chesscode.encode("x", scheme="rot13"), "scheme: "),
        (lambda: chesscode.encode("x", boards=-1), "boards must be"),
        (lambda: chesscode.decode([]), "1 to 64 boards"),
        (lambda: chesscode.render("f=k7/7"), "rank"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()
    for call, cause in [
        (lambda: chesscode.to_bytes(KINGS), "not one item"),
        (lambda: chesscode.to_bytes([KINGS, 5]), "index 1: .* not int"),
        (lambda: chesscode.from_bytes(["c1f0"]), "bytes.fromhex"),
    ]:
        with pytest.raises(TypeError, match=cause):
            call()


def test_a_doubt_is_a_warning():
    with pytest.warns(chesscode.ChesscodeWarning, match="index 1: .*castling"):
        chesscode.to_bytes([KINGS, "k7/8/8/8/8/8/8/7K w K - 0 1"])


@pytest.mark.parametrize("scheme", ["auto", "dense", "natural", "tabletop", "game"])
def test_messages(command, scheme):
    boards = chesscode.encode("Grüße!", scheme=scheme)
    assert "\n".join(boards) == command("encode", "--scheme", scheme, "Grüße!").stdout.strip()
    locked = chesscode.encode("Grüße!", scheme=scheme, passphrase="owl")
    message = chesscode.decode(locked, passphrase="owl")
    assert (message.text, message.scheme) == ("Grüße!", scheme.replace("auto", "dense"))


def test_a_message_on_a_board_of_python_chess():
    [board] = chesscode.encode("HELLO", scheme="classic")
    assert chesscode.decode(chess.BaseBoard(board)).text == "HELLO"


def test_a_diagram_shows_itself(command, tmp_path):
    query = "f=k7/8/8/8/8/8/8/7K&s=40"
    diagram = chesscode.render(query)
    command("render", query, "-o", tmp_path / "board.svg")
    assert str(diagram) == diagram._repr_svg_() == (tmp_path / "board.svg").read_text()
    assert "a8" in pickle.loads(pickle.dumps(diagram)).description


def test_other_threads_run_meanwhile(fens):
    """With the longest interval, a thread that keeps the GIL is never made to give it up."""
    go, order = threading.Event(), []
    other = threading.Thread(target=lambda: (go.wait(), order.append("other")))
    other.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        go.set()
        chesscode.to_bytes(fens * 100, jobs=1)
        order.append("done")
    finally:
        sys.setswitchinterval(interval)
    other.join()
    assert order == ["other", "done"]


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_forked_process_has_threads_too(fens):
    codes = chesscode.to_bytes(fens)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(chesscode.to_bytes, [fens]).get(60) == codes

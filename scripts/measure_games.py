"""Measures games: the size of predicted-game, and how the game scheme passes.

    pip install chess scikit-learn
    python3 scripts/measure_games.py path/to/chesscode GAMES SENTENCES [path/to/huffman]

GAMES has one game a line in UCI moves; only every twentieth, which the model never learnt from, is
measured. The last program is the one in scripts/peers/huffman. Nothing is asserted.
"""

from __future__ import annotations

import importlib
import statistics
import subprocess
import sys
import time
from pathlib import Path

HELD_OUT = 20
VALUES = (0, 1, 3, 3, 5, 9, 0)
chess = importlib.import_module("chess")


def run(command: list[str], lines: list[str]) -> tuple[list[str], float]:
    """Return a command's lines of output for these lines of input, and the seconds that it took."""
    start = time.perf_counter()
    done = subprocess.run(
        command, input="\n".join(lines) + "\n", text=True, capture_output=True, check=False
    )
    return done.stdout.splitlines(), time.perf_counter() - start


def habits(game: str, plies: int) -> list[float]:
    """Count what moves, captures, recaptures, checks, pieces left hanging, and material."""
    board, counts, last_capture = chess.Board(), [0.0] * 15, None
    for move in map(chess.Move.from_uci, game.split()[:plies]):
        is_capture, mover = board.is_capture(move), board.turn
        counts[board.piece_type_at(move.from_square) - 1] += 1
        counts[6] += is_capture
        counts[7] += is_capture and move.to_square == last_capture
        counts[8] += last_capture is not None and move.to_square != last_capture
        counts[9] += board.is_castling(move)
        counts[10] += board.gives_check(move)
        last_capture = move.to_square if is_capture else None
        board.push(move)
        for square, piece in board.piece_map(mask=board.occupied_co[mover]).items():
            value = VALUES[piece.piece_type]
            attackers = [board.piece_type_at(at) for at in board.attackers(not mover, square)]
            is_cheaper = any(0 < VALUES[kind] < value for kind in attackers)
            is_loose = attackers and not board.is_attacked_by(mover, square)
            counts[11 + (value > 1)] += bool(is_cheaper or is_loose)
    material = [
        sum(VALUES[kind] * len(board.pieces(kind, side)) for kind in chess.PIECE_TYPES)
        for side in chess.COLORS
    ]
    counts[13:] = sum(material), abs(material[0] - material[1])
    return counts


def separation(real: list[str], made: list[str], plies: int) -> str:
    """Give the cross-validated AUC of two classifiers on games of at least so many plies."""
    sklearn = {
        name: importlib.import_module(f"sklearn.{name}")
        for name in ("ensemble", "linear_model", "model_selection")
    }
    groups = [[game for game in games if len(game.split()) >= plies] for games in (real, made)]
    rows = [habits(game, plies) for games in groups for game in games]
    labels = [label for label, games in enumerate(groups) for _ in games]
    models = {
        "logistic": sklearn["linear_model"].LogisticRegression(max_iter=5000),
        "boosted trees": sklearn["ensemble"].GradientBoostingClassifier(random_state=1),
    }
    score = sklearn["model_selection"].cross_val_score
    scores = (
        f"{name} {score(model, rows, labels, scoring='roc_auc').mean():.3f}"
        for name, model in models.items()
    )
    return f"{', '.join(scores)} ({len(groups[0])} real, {len(groups[1])} made)"


def measure_codes(command: str, games: list[str], peer: str | None) -> None:
    """Print the size of each code."""
    plies = sum(len(game.split()) for game in games)
    programs = {"predicted-game": [command, "convert", "--to", "predicted-game"]}
    programs |= {"chess-huffman": [peer]} if peer else {}
    for name, program in programs.items():
        codes, _ = run(program, games)
        bits = sum(len(code) * 4 for code in codes) / plies
        print(f"{name}: {bits:.3f} bits a ply")


def measure_messages(command: str, games: list[str], texts: list[str]) -> None:
    """Print each scheme's length for 40 characters, and how well its games pass."""
    for scheme in ("game", "chess-steg"):
        written, seconds = run([command, "encode", "--scheme", scheme, "--lines"], texts)
        made, _ = run([command, "convert", "--to", "uci"], [line for line in written if line])
        read, _ = run([command, "decode", "--lines"], written)
        median = statistics.median(len(game.split()) for game in made)
        right = sum(text == back for text, back in zip(texts, read, strict=True))
        print(f"{scheme}: median {median} plies, {seconds / len(texts) * 1000:.1f} ms a text")
        print(f"{scheme}: {right} of {len(texts)} read back")
        print(f"{scheme}: AUC over 30 plies: {separation(games, made, 30)}")


def main() -> None:
    """Run the measurements."""
    command, games_file, sentences, *peer = sys.argv[1:]
    everything = Path(games_file).read_text(encoding="utf-8").splitlines()
    lines = Path(sentences).read_text(encoding="utf-8").splitlines()
    measure_codes(command, everything[::HELD_OUT], next(iter(peer), None))
    texts = list(dict.fromkeys(line[:40] for line in lines if len(line) >= 40))
    measure_messages(command, everything[::HELD_OUT], texts)
    found, _ = run([command, "decode", "--lines"], everything)
    print(f"text found in {sum(map(bool, found))} of {len(found)} real games")


if __name__ == "__main__":
    main()

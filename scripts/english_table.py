#!/usr/bin/env python3
"""Derive english-1.txt, the table of English word frequencies.

Usage: pip install wordfreq==3.1.1 && scripts/english_table.py

Encoded boards depend on every weight, so a table that differs needs a new file name.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import wordfreq

TABLE = Path(__file__).resolve().parents[1] / "crates/chesscode/assets/models/english-1.txt"
WORD_COUNT = 40_000
WORD = re.compile(r"[a-z]+('[a-z]+)?")
HEADER = """\
# English word frequencies, derived from wordfreq 3.1.1 by Robyn Speer.
# Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
# Its sources include Google Books Ngrams, Wikipedia, OpenSubtitles, ParaCrawl, the Leeds
# Internet Corpus, and SUBTLEX by Marc Brysbaert et al., which is freely available data.
# Each line: occurrences in 10^8 words, then the words that have that frequency.
"""


def buckets() -> Iterator[tuple[int, list[str]]]:
    """Yield each weight with its words, most frequent first."""
    room = WORD_COUNT
    # A bucket's index in wordfreq is its frequency in centibels below 1.
    for centibels, bucket in enumerate(wordfreq.get_frequency_list("en", "large")):
        words = sorted(filter(WORD.fullmatch, bucket))[:room]
        room -= len(words)
        if words:
            yield max(1, round(10 ** (8 - centibels / 100))), words


def main() -> None:
    """Write the table."""
    lines = (f"{weight} {' '.join(words)}\n" for weight, words in buckets())
    TABLE.write_bytes((HEADER + "".join(lines)).encode("ascii"))


if __name__ == "__main__":
    main()

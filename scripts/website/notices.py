"""Write the page of licences, credits and the way to the source."""

from __future__ import annotations

import os
import shutil
from html import escape
from pathlib import Path
from string import Template

from website.crates import Crate, linked_crates
from website.credits import credits_html
from website.layout import SOURCE_ARCHIVE

PAGE = Path(__file__).with_suffix(".html")
STYLESHEET = Path(__file__).with_suffix(".css")


class Texts:
    """Numbers licence texts. Those that differ only in white space count as one."""

    def __init__(self) -> None:
        """Start with none."""
        self._numbers: dict[str, int] = {}
        self._sections: list[str] = []

    def add(self, text: str) -> int:
        """Return the text's number."""
        words = " ".join(text.split())
        if words not in self._numbers:
            number = self._numbers[words] = len(self._numbers) + 1
            self._sections.append(
                f'<h3 id="text-{number}">Text {number}</h3>\n<pre>{escape(text.rstrip())}</pre>'
            )
        return self._numbers[words]

    def html(self) -> str:
        """Render each text once."""
        return "\n".join(self._sections)


def write_notices(checkout: Path, site: Path) -> None:
    """Write notices.html, and its stylesheet: the Content Security Policy forbids inline styles."""
    texts = Texts()
    own_text = texts.add((checkout / "LICENSE").read_text(encoding="utf-8"))
    rows = [_crate_row(crate, texts) for crate in linked_crates(checkout)]
    page = Template(PAGE.read_text(encoding="utf-8")).substitute(
        own_text=own_text,
        archive=SOURCE_ARCHIVE,
        repository=_repository(),
        credits=credits_html(checkout),
        crates="\n".join(rows),
        texts=texts.html(),
    )
    (site / PAGE.name).write_text(page, encoding="utf-8")
    shutil.copyfile(STYLESHEET, site / STYLESHEET.name)


def _repository() -> str:
    """Name no commit, or each one would change the page and so be offered as an update."""
    server, name = os.environ.get("GITHUB_SERVER_URL"), os.environ.get("GITHUB_REPOSITORY")
    if not (server and name):
        return ""
    address = f"{server}/{name}"
    return f"<p>Its repository is {_link(address, address)}.</p>"


def _crate_row(crate: Crate, texts: Texts) -> str:
    numbers = sorted({texts.add(text) for text in crate.texts})
    cells = [
        _link(crate.title, crate.repository),
        escape(", ".join(crate.authors)),
        escape(crate.licence),
        ", ".join(f'<a href="#text-{number}">Text&nbsp;{number}</a>' for number in numbers),
    ]
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def _link(words: str, address: str | None) -> str:
    if address and address.startswith(("https://", "http://")):
        return f'<a href="{escape(address)}">{escape(words)}</a>'
    return escape(words)

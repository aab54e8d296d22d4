"""Turn docs/credits.md into HTML, so that the site and the docs cannot disagree.

It knows only the Markdown of that page: headings, tables, paragraphs, code, bold and links.
"""

import re
from html import escape

# The notices list the libraries themselves.
OMITTED_SECTIONS = {"Libraries"}

LINK = re.compile(r"\[([^\]]+)\]\(([^)]+)\)")


def credits_html(markdown: str) -> str:
    """Render the page's sections, with headings of the third level."""
    parts = []
    for section in re.split(r"^## ", markdown, flags=re.MULTILINE)[1:]:
        title, *blocks = section.strip().split("\n\n")
        if title not in OMITTED_SECTIONS:
            parts += [f"<h3>{_inline(title)}</h3>", *map(_block, blocks)]
    return "\n".join(parts)


def _block(text: str) -> str:
    if not text.startswith("|"):
        return f"<p>{_inline(text)}</p>"
    head, _rule, *rows = text.splitlines()
    return "\n".join(["<table>", _row(head, "th"), *(_row(row, "td") for row in rows), "</table>"])


def _row(line: str, tag: str) -> str:
    cells = (f"<{tag}>{_inline(cell.strip())}</{tag}>" for cell in line.strip("| ").split("|"))
    return f"<tr>{''.join(cells)}</tr>"


def _inline(text: str) -> str:
    text = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
    text = re.sub(r"\*\*([^*]+)\*\*", r"<b>\1</b>", text)
    return LINK.sub(_link, text)


def _link(match: re.Match[str]) -> str:
    """Keep only the words of a link to another page of the docs, which the site lacks."""
    words, address = match.groups()
    return f'<a href="{address}">{words}</a>' if address.startswith("https://") else words

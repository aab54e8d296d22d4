"""Turn docs/credits.md into HTML, so that the site and the docs cannot disagree."""

import re
from pathlib import Path

from website.manual import markdown_html

# The notices list the libraries themselves.
OMITTED_SECTIONS = ("Libraries",)
OTHER_DOCUMENT = re.compile(r"\[([^\]]+)\]\((?!https://)[^)]+\)")


def credits_html(checkout: Path) -> str:
    """Render the page's sections, with headings of the third level."""
    markdown = (checkout / "docs/credits.md").read_text(encoding="utf-8")
    sections = re.split(r"^## ", markdown, flags=re.MULTILINE)[1:]
    kept = (f"### {section}" for section in sections if not section.startswith(OMITTED_SECTIONS))
    return markdown_html(OTHER_DOCUMENT.sub(r"\1", "".join(kept)))

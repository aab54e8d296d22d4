"""Put the README and docs/ into the site, so that the manual is there offline too."""

import re
import shutil
import subprocess
from html import unescape
from pathlib import Path
from string import Template

PAGE = Path(__file__).with_name("manual.html")

HEADING = re.compile(r"<h([1-4])>(.*?)</h\1>")
TAG = re.compile(r"<[^>]+>")
LINK = re.compile(r'<a href="(?!https?:|#)([^"#]*)(#[^"]*)?">(.*?)</a>', re.DOTALL)
ALIGNMENT = re.compile(r' style="text-align: \w+"')


def markdown_html(markdown: str) -> str:
    """Render Markdown, without the inline styles that the Content Security Policy forbids."""
    command = ["cargo", "run", "--quiet", "--package", "manual"]
    done = subprocess.run(
        command,
        cwd=PAGE.parent,
        input=markdown,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return ALIGNMENT.sub("", done.stdout)


def _anchored(heading: re.Match[str]) -> str:
    """Give a heading the id that GitHub does."""
    level, words = heading.groups()
    name = re.sub(r"[^\w\- ]", "", unescape(TAG.sub("", words))).lower().replace(" ", "-")
    return f'<h{level} id="{name}">{words}</h{level}>'


def _relinked(link: re.Match[str]) -> str:
    """Lead to the page of another document. Other files of the source are not in the site."""
    path, fragment, words = Path(link[1]), link[2] or "", link[3]
    if path.suffix == ".png":
        return f'<a href="{path.name}">{words}</a>'
    return f'<a href="{_page_name(path)}{fragment}">{words}</a>' if path.suffix == ".md" else words


def _page_name(source: Path) -> str:
    return "index.html" if source.name == "README.md" else f"{source.stem}.html"


def write_manual(checkout: Path, folder: Path) -> None:
    """Write a page for each document, and copy their pictures."""
    folder.mkdir()
    template = Template(PAGE.read_text(encoding="utf-8"))
    for source in [checkout / "README.md", *sorted((checkout / "docs").glob("*.md"))]:
        body = markdown_html(source.read_text(encoding="utf-8"))
        title = next(TAG.sub("", heading[2]) for heading in HEADING.finditer(body))
        body = LINK.sub(_relinked, HEADING.sub(_anchored, body)).replace('src="docs/', 'src="')
        # What scrolls sideways must be within reach of the keyboard.
        body = re.sub(r"<(pre|table)>", r'<\1 tabindex="0">', body)
        page = template.substitute(title=title, body=body)
        (folder / _page_name(source)).write_text(page, encoding="utf-8")
    for picture in (checkout / "docs").glob("*.png"):
        shutil.copy(picture, folder)

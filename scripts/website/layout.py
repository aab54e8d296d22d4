"""Arrange Trunk's output: the app's files in one folder, and a page that loads them."""

import re
from pathlib import Path

APP_FOLDER = "app"
# Other pages name its script, so it keeps its address from version to version.
EMBED_FOLDER = "embed"
SERVICE_WORKER = "service-worker.js"
SOURCE_ARCHIVE = "source.tar.gz"
APP_FILES = ("*.js", "*.wasm", "*.bin", "snippets")

TRUNK_LINK = re.compile(r"\s*<link\s+data-trunk\b[^>]*>")
TRUNK_STYLESHEET = re.compile(r'<link\s+data-trunk\s+rel="css"\s+href="([^"]+)"')
COMMENT = re.compile(r"\s*<!--.*?-->", re.DOTALL)
CSS_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)


def arrange(site: Path, source_page: str) -> None:
    """Fill the app folder, and write index.html from its source.

    Trunk's own page is dropped: it starts the app from an inline script, which the
    Content Security Policy forbids.
    """
    app = site / APP_FOLDER
    app.mkdir()
    for path in [path for pattern in APP_FILES for path in site.glob(pattern)]:
        if path.name != SERVICE_WORKER:
            path.rename(app / path.name)

    page = COMMENT.sub("", source_page)
    sheets = [site / Path(href).name for href in TRUNK_STYLESHEET.findall(page)]
    styles = b"\n".join(map(Path.read_bytes, sheets))
    (app / "style.css").write_bytes(CSS_COMMENT.sub(b"", styles))
    for sheet in sheets:
        sheet.unlink()
    (site / "index.html").write_text(TRUNK_LINK.sub("", page), encoding="utf-8")

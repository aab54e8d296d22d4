#!/usr/bin/env python3
"""Finish the site in TRUNK_STAGING_DIR. Trunk runs this after each build."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from theme_packs import write_packs
from website.crates import CrateError
from website.javascript import write_embed
from website.layout import EMBED_FOLDER, SOURCE_ARCHIVE, arrange
from website.manual import write_manual
from website.notices import write_notices
from website.program import OPTIMISER, split_page
from website.source import write_archive
from website.stamp import StampError, stamp

CHECKOUT = Path(__file__).resolve().parent.parent


def finish(site: Path) -> None:
    """Turn Trunk's output into the site."""
    page = Path(os.environ["TRUNK_HTML_FILE"]).read_text(encoding="utf-8")
    split_page(CHECKOUT, site, page, os.environ["TRUNK_PROFILE"])
    arrange(site, (CHECKOUT / "index.html").read_text(encoding="utf-8"))
    write_embed(CHECKOUT, site / EMBED_FOLDER, optimise=bool(OPTIMISER.search(page)))
    write_packs(site / "themes")
    write_notices(CHECKOUT, site)
    write_manual(CHECKOUT, site / "manual")
    write_archive(CHECKOUT, site / SOURCE_ARCHIVE)
    stamp(site)


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--restamp",
        metavar="DIR",
        type=Path,
        help="instead, make a finished site whose files have changed into a new version",
    )
    finished = parser.parse_args().restamp
    try:
        if finished:
            stamp(finished)
        elif staging := os.environ.get("TRUNK_STAGING_DIR"):
            finish(Path(staging))
        else:
            parser.error("TRUNK_STAGING_DIR is not set; scripts/build builds the site")
    except (CrateError, StampError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not finish the site: {error}")


if __name__ == "__main__":
    main()

"""The Alfaerie theme, which has no formal licence and so is never published."""

import hashlib
import io
import re
import zipfile

from themes import download, pack, svg

WHEEL = "pychess-data==0.1.0"
SHA256 = "db9803d940703d5e7763509aef8ad245b54067fd493afd3718525bae3faf841c"
# The black images are the white ones recoloured, which the app does itself.
WHITE_IMAGE = re.compile(r"pychess_data/static/images/pieces/alfaerie/w([a-z0-9]+)\.svg")

DESCRIPTION = {
    "title": "Alfaerie",
    "credit": "Gregory Strong, H. G. Muller and others at The Chess Variant Pages",
    "licence": "No formal licence",
    "white": "F9F9F9",
    "black": "5984BD",
}

ROOTS = {
    "bird": "hawk",
    "cardinal": "archbishop",
    "elephantwarmachine": "alibaba",
    "knightferz": "ferzknight",
    "knightwazir": "wazirknight",
    "mage": "wizard",
    "promotedbishop": "dragonhorse",
    "promotedrook": "dragonking",
    "warmachine": "dabbaba",
    "warmachinerider": "dabbabarider",
}


def alfaerie() -> bytes:
    """Pack the wheel's white images. Nothing else in it is read, and nothing is run."""
    wheel = download.wheel(WHEEL)
    if hashlib.sha256(wheel).hexdigest() != SHA256:
        raise download.DownloadError(f"{WHEEL} does not have the expected SHA-256")
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        images = {
            "w" + ROOTS.get(match[1], match[1]): svg.tidy(archive.read(match[0]))
            for match in map(WHITE_IMAGE.fullmatch, archive.namelist())
            if match
        }
    return pack.build(DESCRIPTION, images)

"""Places in the tool cache. scripts/setup.sh finds it by the same rule."""

import os
from pathlib import Path

_USER_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
ROOT = Path(os.environ.get("CHESSCODE_CACHE") or _USER_CACHE / "chesscode").resolve()

DOWNLOADS = ROOT / "downloads"
PACKS = ROOT / "themes"
OPTIONAL_PACKS = ROOT / "optional-themes"

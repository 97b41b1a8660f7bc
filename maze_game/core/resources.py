"""Where the assets are: inside the package once installed or frozen, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
LICENCES = ASSETS / "maze-game-licences.txt"  # of what is bundled; only the executable has it

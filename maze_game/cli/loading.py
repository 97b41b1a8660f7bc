"""The rule that keeps the start short: a module of the game loads when it is first used.

`from maze_game.formats import booklet` costs nothing until `booklet.make_booklet` is looked up.
`from maze_game.formats.booklet import make_booklet` looks it up, and so loads it at once.

Only the command does this. The API's callers may have threads, which `LazyLoader` does not guard.
"""

from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader


class OnFirstUse:
    """A finder for `sys.meta_path`. It leaves other people's modules alone."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith("maze_game.") else None
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
        return spec

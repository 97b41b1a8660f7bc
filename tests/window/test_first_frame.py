"""What the command loads before its first frame."""

import ast
import subprocess
import sys
from fnmatch import filter as matching
from pathlib import Path

import maze_game

FIRST_FRAME = """
import sys, tkinter, types
from maze_game.cli import main

def report(root):
    update(root)
    print(*(name for name in sys.modules if type(sys.modules[name]) is types.ModuleType))
    sys.exit()

update, tkinter.Misc.update = tkinter.Misc.update, report
main([])
"""
# Of each of these packages, only the modules named. Blocks' tiles are named in its description.
NEEDED = {
    "solver.*.*": "physics",
    "modes.*.*": "rules sketching animation",
    "importing.*": "image",
    "play.packs.*": "pack listed campaign finding",
    "ui.screens.*": "screen play walk play_panels status_line drawing lesson",
    "cli.*": "loading arguments console play",
}
MOST_MODULES = 135


def test_the_first_frame_loads_only_what_it_shows(launch):
    launch().app.quit()  # skips where there is no display
    done = subprocess.run([sys.executable, "-c", FIRST_FRAME], capture_output=True, text=True)
    loaded = done.stdout.split()
    assert "maze_game.ui.screens.walk" in loaded, done.stderr
    for pattern, needed in NEEDED.items():
        names = {name.rpartition(".")[2] for name in matching(loaded, f"maze_game.{pattern}")}
        assert names <= set(needed.split())
    assert matching(loaded, "maze_game.modes.*.rules") == ["maze_game.modes.paint.rules"]
    assert len(matching(loaded, "maze_game.*")) <= MOST_MODULES
    assert not {"maze_game.api", "miniaudio", "filelock", "dataclasses"} & set(loaded)


def test_no_function_imports_a_module_of_the_game():
    for path in Path(maze_game.__file__).parent.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        for node in ast.parse(text).body if "    from maze_game" in text else ():
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                assert "from maze_game" not in ast.unparse(node), path

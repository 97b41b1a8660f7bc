import io
import random
import subprocess
import sys

import pytest

from maze_game.core.message import InputError
from maze_game.formats import share_code
from maze_game.importing.load import Options, load, load_bytes
from maze_game.importing.text.judge import PROBLEMS, read_judge
from maze_game.modes import MODES

from boards import level_of, rows_of

WIDE = level_of("escape", ("S" + "." * 99, *["." * 100] * 98, "." * 99 + "E"), "Wide")


def test_a_path_standard_input_and_a_code(tmp_path, monkeypatch):
    code = share_code.encode(WIDE)
    path = tmp_path / "code.txt"
    path.write_text(f"Try this:\n{code}\n", encoding="utf-8")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(code.encode())))
    assert load(code).level == load(str(path)).level == load("-").level == WIDE


def test_a_file_named_like_a_code_wins(tmp_path, monkeypatch):
    code = share_code.encode(level_of("paint", ("S.",)))
    monkeypatch.chdir(tmp_path)
    (tmp_path / code).write_bytes(b"S..E")
    assert rows_of(load(code).level) == ("S..E",)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        load(str(tmp_path / "mz1-maze.txt"))
    with pytest.raises(InputError, match="folder"):
        load(str(tmp_path))


def test_text_is_read_without_pillow():
    script = (
        "import sys, maze_game.cli; from maze_game.importing.load import load_bytes;"
        "load_bytes(b'S.E', 'x'); sys.exit('PIL' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_damaged_text_is_read_or_refused_but_never_crashes():
    chance = random.Random(1)
    samples = [
        "Title\n#####\n#S E#\n#####\n",
        "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n",
        "2 3\n110\n011\n",
        "2 3\n1 -1\n0 3\n",
        '[[1, 2],\n [0, "3"]]',
        '["S.", "#E"]',
        "S,.\n#,E\n",
        "maze-game level 1\nmode: paint\nS.\n..\n",
        share_code.encode(level_of("paint", ("S.", ".."), "x")),
    ]
    for _ in range(6000):
        letters = list(chance.choice(samples))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(letters) + 1)
            letters[at : at + chance.randint(0, 4)] = chance.choice('#. SE*01239-+o|,;\t\n\n[]":é')
        raw = "".join(letters).encode()
        ends = chance.choices([None, None, (0, 0), (1, 2)], k=2)
        try:
            load_bytes(raw, "x", Options(chance.choice([None, None, *MODES]), *ends))
            read_judge(chance.choice(PROBLEMS), raw, "x")
        except InputError as error:
            assert "\n" not in str(error) + error.message.render("ko")

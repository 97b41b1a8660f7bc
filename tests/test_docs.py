"""The docs' commands and examples are run, and must print what the docs say.

In a `console` block, `$ cat NAME` makes that file, and `< NAME` feeds it to a command.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text("utf-8"), re.S | re.M)


def pages_with(language):
    pages = [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]
    assert pages
    return pages


def lines(text):
    return [line.rstrip() for line in text.strip().splitlines()]


def output_of(arguments, folder):
    typed = b""
    if "<" in arguments:
        *arguments, _, name = arguments
        typed = (folder / name).read_bytes()
    done = subprocess.run(
        [sys.executable, "-m", "maze_game", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"},
        input=typed,
        capture_output=True,
    )
    return (done.stdout + done.stderr).decode()


@pytest.mark.parametrize("page", pages_with("console"))
def test_commands_print_what_is_shown(page, tmp_path):
    for entry in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        line, _, shown = entry.partition("\n")
        program, *arguments = shlex.split(line)
        if program == "cat":
            (tmp_path / arguments[0]).write_text(shown, "utf-8")
        else:
            assert program == "maze-game"
            assert lines(output_of(arguments, tmp_path)) == lines(shown)


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_examples_give_what_is_shown(page):
    source = "\n".join(blocks(page, "pycon"))
    example = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_file_that_is_named_exists(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"\]\(([^)#]+)", text)]
    paths = re.findall(
        r"(?<![\w/])((?:maze_game|tests|scripts|benchmarks|assets)/[\w./-]*\w)", text
    )
    assert [path for path in (*links, *map(ROOT.joinpath, paths)) if not path.exists()] == []

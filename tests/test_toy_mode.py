"""A mode that lives wholly in this file. Once registered, it has all that the others have."""

import io
import sys
from typing import NamedTuple

import pytest

from maze_game.cli import main
from maze_game.core import grid
from maze_game.core.level import WALL, Mark, filled
from maze_game.core.message import LANGUAGES, Message, catalogue
from maze_game.core.scene import Note
from maze_game.formats import share_code
from maze_game.modes import MODES
from maze_game.modes.editing import WALKING_TOOLS, Editing, open_room
from maze_game.modes.generator import Generator
from maze_game.modes.mode import Mode
from maze_game.modes.request import Made
from maze_game.modes.rules import Verdict
from maze_game.modes.symbol import GOAL, WALKING_SYMBOLS
from maze_game.modes.walking import Walking

from boards import level_of, rows_of

SENTENCES = {
    **dict.fromkeys(["mode.slide", "title.slide"], "Slide"),
    **dict.fromkeys(["goal.slide", "motto.slide", "help.slide.1"], "Right or down"),
    **dict.fromkeys(["tally.slide", "solved.slide", "editor.par.slide"], "{n} slid"),
    "counter.slide": "Slid",
    "status.on_par.slide": "Sliding well",
    "won.slide": "Slid home!",
    "lost.slide": "Slid too far.",
    "hint.slide": "Look at the door.",
}


class Sliding(NamedTuple):
    at: tuple[int, int]
    steps: int = 0


class SlideRules(Walking):
    """The cat slides to the next wall, and only right or down."""

    slides = True

    def __init__(self, level):
        super().__init__(level)
        self.start = Sliding(level.start)

    def path(self, cell, move):
        ahead = grid.step(cell, move)
        return [] if self.level.tile(ahead) == WALL else [ahead, *self.path(ahead, move)]

    def cover(self, state, path):
        return Sliding(path[-1], state.steps + 1) if path[-1] > state.at else None

    def is_over(self, state):
        return state.at in self.level.cells("goal")

    def cost(self, state):
        return state.steps

    def verdict(self, state, earlier):
        ways = [(state, "")]
        for here, moves in ways:
            yield
            if self.is_over(here):
                return Verdict(moves, here.steps)
            ways += [(self.play(here, move), moves + move) for move in self.moves(here)]
        return Verdict(lost=Note(Message("lost.slide")), is_plain=True)

    def hint(self, state, verdict):
        yield
        return Note(Message("hint.slide"), dict.fromkeys(self.level.cells("goal"), "go"))


class SlideGenerator(Generator):
    default_size = 3, 3
    endless_sizes = (3, 3), (3, 4), (4, 4)
    largest_side = 6
    smallest_squares = 3, 3, 3, 3, 3

    def make(self, request, rng):
        yield
        goal = request.height - 1, request.width - 1
        level = filled("slide", request.height, request.width)
        level = level.with_tiles([(1, 1 + rng.below(request.width - 1))], WALL)
        level = level.with_marks([Mark((0, 0), "start"), Mark(goal, "goal")])
        return Made(level, "DR", 2)


class Slide(Mode):
    name = "slide"
    rules = SlideRules
    symbols = WALKING_SYMBOLS
    sample = ("S.", ".E"), "R"
    generator = SlideGenerator()
    editing = Editing(WALKING_TOOLS | {"exit": GOAL}, open_room(name, has_exit=True))


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(MODES, "slide", Slide())
    for language in LANGUAGES:
        for key, sentence in SENTENCES.items():
            monkeypatch.setitem(catalogue(language), key, sentence)


@pytest.fixture
def level(registered):
    return level_of("slide", ("S..", ".#.", "#.E"), "Hill")


def test_it_is_played_in_the_window_with_undo_hints_and_resume(launch, level):
    window = launch(level)
    window.walk("D")
    assert "Slid too far." in window.texts()
    window.press("z", "Right", "h")
    assert "Look at the door." in window.texts()
    window.press("F1")
    assert "Right or down" in window.texts()
    window.app.quit()
    window = launch()
    window.walk("D")
    assert "Slid home!" in window.texts() and window.progress.stars(level) == 2


def test_it_has_endless_play(launch):
    window = launch()
    for name in ("chip:menu", "endless", f"mode:{len(MODES) - 1}", "start"):
        window.click(name)
    window.walk(window.game.position.verdict.moves)
    window.press("Return")
    assert window.game.level.mode == "slide" and window.progress.wins("slide") == 1


def test_it_has_the_editor_and_a_shelf(launch):
    window = launch()
    for name in ("chip:menu", "slide", "editor"):
        window.click(name)
    window.drag((2, 2), (2, 4))
    assert rows_of(window.progress.draft("slide"))[2] == "..###.." and "2 slid" in window.texts()


def test_it_is_played_at_the_prompt(level, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"d\nundo\nhint\nr\nd\n")))
    assert main(["play", "--terminal", share_code.encode(level)]) == 0
    said = capsys.readouterr().out
    assert all(words in said for words in ("too far", "the door", "Slid home!", "Stars: 2"))


def test_what_is_generated_for_it_is_read_again(tmp_path, capsys):
    assert main(["generate", "slide", "--seed", "1"]) == 0
    (tmp_path / "slide.txt").write_text(capsys.readouterr().out)
    assert main(["solve", "--mode", "slide", str(tmp_path / "slide.txt")]) == 0
    assert "2 slid" in capsys.readouterr().out


def test_a_swipe_or_a_click_in_line_moves_it_all_the_way(launch, level):
    window = launch(level, reduced_motion=False)
    window.drag((1, 0), (1, 0.5), (1, 1), (1, 2))
    assert window.game.position.moves() == ["R"] and window.game.cat == (0, 2)
    window.drag((1, 2))
    assert window.game.is_won


def test_with_no_campaign_it_begins_in_endless_play(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"d\nr\nnext\n")))
    assert main(["play", "--terminal", "--mode", "slide"]) == 0
    assert capsys.readouterr().out.count("Slide - Endless") == 2


def test_it_needs_neither_a_generator_nor_an_editor(launch, monkeypatch, capsys):
    for part in ("generator", "editing"):
        monkeypatch.setattr(Slide, part, None)
    assert main(["generate", "slide"]) == main(["play", "--terminal", "--mode", "slide"]) == 2
    assert "no generated levels" in capsys.readouterr().err
    window = launch()
    for screen in ("endless", "editor", "daily"):
        window.press("m")
        window.click(screen)
        assert "Slide" not in window.texts()
    window.press("m")
    window.click("slide")
    assert all(target.name != "editor" for target in window.navigator.targets)

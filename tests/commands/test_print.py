"""Booklets and black-and-white pictures."""

from itertools import pairwise, product
from unicodedata import normalize

import pytest
from PIL import Image

from maze_game.art.paper.board import BORDER, PaperBoard
from maze_game.art.paper.pages import MM, Figure, Layout
from maze_game.art.paper.route import LANE
from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.core.level import Mark
from maze_game.core.message import catalogue
from maze_game.formats.level_file import write_levels
from maze_game.importing.load import load
from maze_game.modes import MODES, generator_of
from maze_game.modes.request import Request

from boards import campaign, level_of, paint
from printed import pages_of

ROOM = paint(("S..", "...", "..."))
PENCIL_MODES = [name for name, mode in MODES.items() if mode.walks]
TILE = 100


@pytest.fixture
def printed(run, tmp_path):
    """The pages that these levels give, and what the command said."""

    def printed(levels, *flags):
        path, text = tmp_path / "out.pdf", write_levels((level, {}) for level in levels)
        code, output, warnings = run("print", "-", "--out", path, *flags, typed=text)
        assert code == 0, warnings
        return pages_of(path), output + warnings

    return printed


def board_of(level):
    return PaperBoard(MODES[level.mode].scene(level), level.step)


def is_inked(picture, row, column):
    """At a spot in tiles from the middle of the first."""
    return picture.getpixel([int((at + 0.5 + BORDER) * TILE) for at in (column, row)]) < 128


def test_a_booklet_has_its_puzzles_and_then_its_answers_in_little_ink(printed):
    pages, said = printed([ROOM] * 9, "--per-page", 2)
    assert len(pages) == 5 + 1 and "6 pages" in said
    assert {(page.mode, page.size) for page in pages} == {("1", (2481, 3508))}  # A4 at 300 dpi
    for page in pages:
        assert 0.001 < page.histogram()[0] / (page.width * page.height) < 0.05


def test_a_hidden_picture_and_its_name_show_only_in_the_answer(printed):
    def hiding(name, cell):
        return ROOM.with_marks([Mark(cell, "colour", 0xFF0000)])._replace(name=name)

    (puzzle, answer), _ = printed([hiding("Dot", (1, 1))])
    (other_puzzle, other_answer), _ = printed([hiding("Corner", (2, 2))])
    assert puzzle == other_puzzle and answer != other_answer


def test_a_korean_title_prints_however_it_is_stored(printed):
    def page(title):
        (only,), said = printed([ROOM], "--title", title, "--no-answers")
        if "no font" in said:
            pytest.skip("no Korean font is installed")
        return only

    assert page("가을") == page(normalize("NFD", "가을")) != page("겨울")


def test_what_could_not_be_printed_is_named(printed):
    levels = [ROOM, campaign("blocks")[0].level, paint((".S.",)), paint(("S" + "." * 50,))]
    _, said = printed(levels, "--no-answers", "--title", "\U0010fffd")
    for warning in ("Left out: 2. Blocks", "Puzzle 3 has no solution", "puzzle 4 has tiles under"):
        assert warning in said
    assert "no font was found" in said


@pytest.mark.parametrize(
    ("mode", "flags", "cause"),
    [
        ("blocks", ["--out", "out.pdf"], "cannot be played with a pencil"),
        ("paint", ["--out", "in.txt"], "written as .pdf"),
        ("paint", ["--out", "out.pdf", "--level", 2], "there is no level 2"),
        ("paint", ["--out", "out.pdf", "--per-page", 3], "invalid choice"),
    ],
)
def test_a_refusal_writes_nothing(run, tmp_path, monkeypatch, mode, flags, cause):
    monkeypatch.chdir(tmp_path)
    text = write_levels([(campaign(mode)[0].level, {})])
    (tmp_path / "in.txt").write_text(text)
    code, _, said = run("print", "in.txt", *flags)
    assert code == 2 and cause in said
    assert (tmp_path / "in.txt").read_text() == text and not (tmp_path / "out.pdf").exists()


def test_a_board_too_large_for_its_place_gets_a_page():
    layout, large = Layout("a4", 4, "Title", ["Rule"]), paint(["S" + "." * 24, *["." * 25] * 24])
    figures = [Figure(board_of(level), n, "") for n, level in enumerate([ROOM, large, *[ROOM] * 5])]
    places = list(map(layout.puzzle_place, figures))
    pages = [[place.figure.number for *_, place in page.places] for page in layout.pages(places)]
    assert pages == [[0], [1], [2, 3, 4, 5], [6]]
    for place in places:
        assert layout.answer_place(place.figure).tile < place.tile >= round(5 * MM)


def test_an_answer_joins_just_the_tiles_of_its_route():
    route = finish(MODES["paint"].solve(ROOM)).route
    picture, joined = board_of(ROOM).picture(TILE, route), set(map(frozenset, pairwise(route)))
    for cell, way in product(route, "RD"):
        if ROOM.inside(other := grid.step(cell, way)):
            row, column = (0.6 * a + 0.4 * b for a, b in zip(cell, other, strict=True))
            assert is_inked(picture, row, column) == ({cell, other} in joined)


def test_a_route_that_comes_back_has_a_lane_each_way():
    level = level_of("escape", ("E.S...*",))
    picture = board_of(level).picture(TILE, finish(MODES["escape"].solve(level)).route)
    lanes = [[is_inked(picture, row, column) for row in (-LANE, 0, LANE)] for column in (1, 5)]
    assert lanes == [[True, False, False], [True, False, True]]


@pytest.mark.parametrize("mode", PENCIL_MODES)
def test_a_mode_has_its_rule_and_can_grade_a_level(mode):
    assert catalogue("en")[f"rule.{mode}"].count(".") == 1
    assert MODES[mode].rules.has_par == (f"print.par.{mode}" in catalogue("en"))
    made = finish(generator_of(mode).generate(Request(mode, 7, 7, 3), seed=1))
    assert finish(generator_of(mode).grade(made.level, made.par)) == 3


def test_an_unsolved_picture_is_black_on_white_and_opens_again(run, tmp_path):
    path, text = tmp_path / "puzzle.png", write_levels([(ROOM._replace(name="Room"), {})])
    assert run("solve", "-", "--picture", path, "--unsolved", typed=text)[0] == 0
    with Image.open(path) as picture:
        middle = picture.width // 2
        assert picture.mode == "L" and picture.getpixel((middle, middle)) == 255
    assert load(str(path)).level.board == ROOM
    assert run("solve", "-", "--unsolved", typed=text)[0] == 2

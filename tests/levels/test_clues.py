"""Generated Paint levels with numbers, fences or symmetry."""

import pytest

from maze_game import count_paint
from maze_game.core.job import finish
from maze_game.core.seeded import SeededRandom
from maze_game.formats import share_code
from maze_game.modes import MODES, generator_of
from maze_game.modes.paint.making.clues import SLOW_CHECK_BUDGET, force_stroke
from maze_game.modes.paint.making.grading import GRADE_TECHNIQUES, assess
from maze_game.modes.request import Request

import brute
from boards import is_symmetric, paint, rows_of


def generated(size, grade, seed=1, **extras):
    level, moves, _ = finish(
        generator_of("paint").generate(Request("paint", *size, grade, **extras), seed)
    )
    rows, numbers, fences = rows_of(level), level.cells("number"), level.fences
    MODES["paint"].check(level)
    assert brute.wins(rows, moves, numbers, fences)
    assert count_paint(rows, limit=2, numbers=numbers, fences=fences) == 1
    assert finish(assess(level)).grade == grade
    assert [bool(numbers), bool(fences)] == ["numbers" in extras, "fences" in extras]
    assert len(level.cells("goal")) == extras.get("flag", 0)
    assert len(level.portals) == 2 * extras.get("portals", 0)
    return level


@pytest.mark.parametrize(
    ("grade", "kinds"),
    [(1, "numbers fences"), (2, "numbers"), (3, "numbers"), (4, "numbers fences"), (5, "numbers")],
)
def test_an_open_board_has_no_number_that_its_grade_can_do_without(grade, kinds):
    level = generated((6, 6), grade, **dict.fromkeys(kinds.split(), True))
    assert "#" not in "".join(rows_of(level))
    for clue in level.marked("number"):
        found = finish(assess(level._replace(marks=level.marks - {clue}), GRADE_TECHNIQUES[grade]))
        assert found is None or found.grade > grade


@pytest.mark.parametrize(
    ("size", "grade", "extras"),
    [
        ((7, 7), 2, {}),
        ((8, 8), 2, {}),
        ((7, 8), 3, {"flag": True}),
        ((7, 7), 2, {"flag": True, "portals": 2}),
        ((6, 6), 3, {"numbers": True}),
        ((5, 7), 2, {"numbers": True, "flag": True}),
        ((6, 6), 2, {"fences": True}),
        ((7, 7), 2, {"fences": True, "portals": 1}),
        ((6, 7), 4, {"numbers": True, "fences": True, "flag": True, "portals": 1}),
    ],
)
def test_symmetric_boards_match_under_a_mirror_or_a_half_turn(size, grade, extras):
    assert is_symmetric(generated(size, grade, symmetric=True, **extras))


def test_a_portal_never_takes_the_number_opposite_an_end():
    for seed in range(12):
        generated((5, 5), 1, seed, numbers=True, symmetric=True, flag=True, portals=2)


def test_other_boards_do_not():
    assert not is_symmetric(generated((7, 7), 2))
    assert not is_symmetric(generated((6, 6), 2, numbers=True))
    assert not is_symmetric(generated((6, 6), 2, fences=True))


def test_a_given_stroke_is_forced_and_the_clues_that_were_there_stay():
    rows = ("S...", "....", "....", "#...")
    moves = "DDRUURRDLDRDLL"
    stroke, number, fence = brute.route(rows, moves), (2, 2), ((1, 0), (1, 1))
    level = finish(force_stroke(paint(rows, [number], [fence]), stroke, 2, SeededRandom(1)))
    numbers, fences = level.cells("number"), level.fences
    assert number in numbers and fence in fences
    assert brute.wins(rows, moves, numbers, fences)
    assert len(list(brute.strokes(rows, numbers, fences))) == 1
    assert finish(force_stroke(paint(rows), stroke, 5, SeededRandom(1), kinds=())) is None


@pytest.mark.parametrize(
    ("side", "grade", "extras", "code"),
    [
        (7, 2, {"flag": True}, "MZ1-03G724H224424HGGK603NMJ4W4"),
        (
            6,
            2,
            {"numbers": True, "fences": True, "flag": True},
            "MZ2-01G365T9MZ00H227N504252106T56ZG00DKSZAM",
        ),
    ],
)
def test_a_seed_gives_the_same_symmetric_level_everywhere(side, grade, extras, code):
    level = generated((side, side), grade, 7, symmetric=True, **extras)
    assert share_code.encode(level) == code


def test_a_board_with_too_many_clues_to_check_still_reaches_its_grade():
    assert len(generated((12, 12), 3, 7, fences=True).fences) > SLOW_CHECK_BUDGET // 144**2


@pytest.mark.parametrize("grade", [3, 4])
def test_a_large_board_with_numbers_has_the_grade_that_full_deduction_gives(grade):
    generated((12, 15), grade, numbers=True, symmetric=True, flag=True)

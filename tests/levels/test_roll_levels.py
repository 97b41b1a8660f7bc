import pytest

from maze_game.core.job import finish
from maze_game.core.level import BoardError, Mark
from maze_game.core.message import LANGUAGES
from maze_game.modes import MODES, generator_of
from maze_game.modes.request import Request

import brute
from boards import campaign, chapters_of, fields_of, is_symmetric, level_of, rows_of


def nearest_first(rows):
    """The rolls that it takes always to go for the nearest unpainted tile, or None if stuck."""
    floor, (ball,), left = brute.tiles(rows), brute.where(rows, "S"), set(brute.where(rows, "."))
    total = 0
    while left:
        paths, seen = [([ball], 0)], set()
        for path, rolls in paths:
            if left.intersection(path):
                break
            if path[-1] not in seen:
                seen.add(path[-1])
                paths += [(brute.roll(floor, path[-1], move), rolls + 1) for move in "UDLR"]
        else:
            return None
        ball, left, total = path[-1], left.difference(path), total + rolls
    return total


def test_the_campaign_has_four_chapters_of_symmetric_boards_and_pictures():
    chapters = chapters_of("roll")
    assert list(map(len, chapters)) == [10] * 4
    assert all(any(entry.level.palette for entry in chapter) for chapter in chapters)
    for entry in campaign("roll")[2:]:  # the first two are drawn to teach
        assert entry.level.palette or is_symmetric(entry.level), entry
    for entry in campaign("roll"):
        assert all(entry.pack.tip(entry.number).render(language) for language in LANGUAGES)


def test_from_grade_3_of_the_campaign_the_nearest_tile_misleads():
    for entry in campaign("roll"):
        fields = fields_of(entry)
        if int(fields["grade"]) >= 3:
            assert nearest_first(rows_of(entry.level)) != int(fields["par"]), entry


@pytest.mark.parametrize("grade", range(1, 6))
def test_generated_levels_are_symmetric_and_from_grade_3_mislead(grade):
    level, moves, par = finish(generator_of("roll").generate(Request("roll", 7, 7, grade), 1))
    rows = rows_of(level)
    floor, route = brute.tiles(rows), [level.start]
    for move in moves:
        route += brute.roll(floor, route[-1], move)
    assert set(route) == set(floor) and len(moves) == par and is_symmetric(level)
    assert grade < 3 or nearest_first(rows) != par


def test_a_picture_with_too_many_colours_is_refused():
    level = level_of("roll", ["S" + "." * 9])
    with pytest.raises(BoardError, match="more than 8 colours"):
        MODES["roll"].check(level.with_marks(Mark((0, n), "colour", n) for n in range(9)))


def test_a_tall_narrow_board_can_be_generated():
    level = finish(generator_of("roll").generate(Request("roll", 12, 3, 3), 0)).level
    assert (level.height, level.width) == (12, 3) and is_symmetric(level)

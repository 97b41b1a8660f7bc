from itertools import pairwise

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.core.level import FLOOR
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.longest import largest_part, longest_stroke
from maze_game.modes.paint.making.picture import picture_level


def longest_by_brute_force(area, stroke=()):
    onward = set(area).intersection(grid.neighbours(stroke[-1])) if stroke else set(area)
    longer = [longest_by_brute_force(area, (*stroke, cell)) for cell in onward - set(stroke)]
    return max(longer, default=len(stroke))


def test_the_stroke_is_the_longest_on_small_ragged_shapes(monkeypatch):
    monkeypatch.setattr("maze_game.modes.paint.making.longest.PATIENCE", 1000)
    for seed in range(20):
        rng = SeededRandom(seed)
        area = largest_part([(r, c) for r in range(4) for c in range(5) if rng.chance(72)])
        stroke = finish(longest_stroke(area, rng))
        assert all(grid.direction_between(*step) for step in pairwise(stroke))
        assert len(set(stroke) & set(area)) == len(stroke) == longest_by_brute_force(area)


def test_the_largest_part_is_played_and_the_rest_keeps_its_colour():
    pixels = [[7, None, 1, 2], [7, None, 3, 4]]
    level, stroke = finish(picture_level(pixels, SeededRandom(1), flag=True))
    assert [[tile == FLOOR for tile in row] for row in level.tiles] == [[0, 0, 1, 1]] * 2
    assert level.cells("colour") == [(0, 2), (0, 3), (1, 2), (1, 3), (0, 0), (1, 0)]
    assert [level.start, *level.cells("goal")] == [stroke[0], stroke[-1]]

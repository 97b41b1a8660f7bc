"""The edits that turn one stroke into another."""

from itertools import pairwise

import pytest

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.stir import WINDING, stir, zigzag
from maze_game.modes.paint.making.stroke import Stroke, add_portal, detours, reshape, reverse_end
from maze_game.modes.symmetry import NO_MIRROR, mirrors

AREA = {(row, column) for row in range(5) for column in range(5)}


def jumps(cells):
    return [step for step in pairwise(cells) if not grid.direction_between(*step)]


def turns(cells):
    moves = [grid.direction_between(*step) for step in pairwise(cells)]
    return sum(one != other for one, other in pairwise(moves))


def test_a_reversed_end_is_run_backwards():
    assert reverse_end(grid.walk((0, 0), "RRDL"), 1) == grid.walk((0, 0), "RDRU")


def test_detours_keep_to_free_cells_and_to_the_length():
    above, below = ((0, 1), (0, 2)), ((2, 1), (2, 2))
    assert detours((1, 1), (1, 2), AREA, 3) == [(), above, below]
    assert detours((1, 1), (1, 2), AREA - {(0, 2)}, 3) == [(), below]
    assert detours((1, 1), (1, 2), AREA, 2) == [()]


def test_an_edited_stroke_stays_one_stroke_that_jumps_only_at_its_portals():
    for seed in range(5):
        rng, stroke = SeededRandom(seed), Stroke(((2, 1), (2, 2), (2, 3)))
        for _ in range(300):
            if len(stroke.portals) < 4:
                stroke = add_portal(stroke, rng) or stroke
            stroke = reshape(stroke, AREA, rng) or stroke
            assert len(AREA.intersection(stroke.cells)) == len(stroke.cells)
            assert not {stroke.cells[0], stroke.cells[-1]} & set(stroke.portals)
            pairs = zip(stroke.portals[::2], stroke.portals[1::2], strict=True)
            assert set(map(frozenset, jumps(stroke.cells))) == set(map(frozenset, pairs))
        assert len(stroke.portals) == 4 and len(stroke.cells) > 10


@pytest.mark.parametrize("mirror", [NO_MIRROR, *mirrors(4, 6)[:2], mirrors(5, 5)[2]])
def test_a_stirred_stroke_keeps_its_tiles_and_its_symmetry(mirror):
    first = zigzag(5, 5, mirror) if all(mirror) else zigzag(4, 6, mirror)
    cells = finish(stir(first, SeededRandom(2), WINDING, mirror))
    assert sorted(cells) == sorted(first) and not jumps(cells) and cells != first
    assert mirror == NO_MIRROR or list(map(mirror.twin, cells)) == cells[::-1]


def test_refusing_bends_keeps_a_stroke_straighter_but_never_straight():
    first = zigzag(9, 9, NO_MIRROR)
    straight, winding = (finish(stir(first, SeededRandom(1), bends)) for bends in (0, WINDING))
    assert 0.38 * len(first) < turns(straight) < 0.45 * len(first) < turns(winding)

"""A Blocks pick in motion leads, with no jump, from one board to the next."""

from itertools import pairwise
from math import dist

import pytest

from maze_game.modes.blocks.animation import FALL, LOOK, SECONDS, TURN, VANISH
from maze_game.play.game import Game
from maze_game.solver.blocks.physics import GAP

from boards import level_of

RULES = Game(level_of("blocks", ("2345", "3#12", "1154", "2453"))).rules
PICK = "2,0"
INSTANT = 1e-6


def frame(elapsed):
    return RULES.animate(RULES.start, PICK, elapsed)


def shown(elapsed):
    return {tuple(round(at, 2) for at in block.spot): block.look for block in frame(elapsed)}


def looks(state):
    return {divmod(at, 4): LOOK[block] for at, block in enumerate(state.board) if block not in GAP}


def test_it_begins_as_the_board_was_and_ends_as_it_is():
    assert shown(0) == looks(RULES.start)
    assert shown(SECONDS - INSTANT) == looks(RULES.play(RULES.start, PICK))
    assert {block.scale for block in frame(0) + frame(SECONDS - INSTANT)} == {1}
    assert frame(SECONDS) is None


def test_only_the_group_shrinks_and_then_it_is_gone():
    scales = {block.spot: block.scale for block in frame(VANISH / 2) if block.scale != 1}
    assert scales == {(2, 0): 0.5, (2, 1): 0.5}
    assert shown(VANISH + INSTANT) == {
        cell: look for cell, look in shown(0).items() if cell not in scales
    }


@pytest.mark.parametrize("moment", [VANISH + FALL, VANISH + FALL + TURN])
def test_one_part_ends_where_the_next_begins(moment):
    assert shown(moment - INSTANT) == shown(moment + INSTANT)


def test_the_turning_board_moves_smoothly_and_shrinks_to_stay_in_its_square():
    frames = [frame(VANISH + FALL + TURN * step / 40) for step in range(1, 40)]
    assert all(-0.001 < at < 3.001 for blocks in frames for block in blocks for at in block.spot)
    assert all(0.5 < block.scale < 0.75 for block in frames[19])
    for before, after in pairwise(frames):
        assert max(dist(a.spot, b.spot) for a, b in zip(before, after, strict=True)) < 0.25

"""Turning a held key or a dragged pointer into moves, without making choices for the player."""

from typing import Any

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import WALL
from maze_game.play.game import Game

LONGEST_CORNER = 4  # moves: a pointer further round a corner than this is not followed


def may_repeat(game: Game, direction: str) -> bool:
    """A held key walks on only while there is no other way to go, and never breaks a wall."""
    back = grid.OPPOSITE.get(game.position.move)
    state = game.position.state
    ways = (way for way in game.rules.moves(state) if not _breaks_a_wall(game, state, way))
    return [way for way in ways if way != back] == [direction]


def rewind_to(game: Game, cell: Cell) -> bool:
    """Go back to where the cat stood on this tile of the ribbon, in a mode that retracts."""
    if game.rules.retracts:
        for position in game.position.line():
            if position.state.at == cell:
                return game.rewind(position.depth)
    return False


def follow_pointer(game: Game, cell: Cell) -> bool:
    """Walk to the cell if the way is plain. False if a portal or a sketch led elsewhere."""
    earlier = game.position.parent
    for _ in range(2):  # two, since a quick drag back cuts corners
        if game.rules.retracts and earlier and not game.is_over:
            if earlier.state.at == cell and (
                earlier is game.position.parent or _is_diagonal(game, cell)
            ):
                return game.rewind(earlier.depth)
            earlier = earlier.parent
    for moves in _plain_ways(game, cell):
        if _is_open(game, moves):
            depth = game.position.depth
            for made, move in enumerate(moves, 1):
                if not game.move(move) or game.position.depth != depth + made:
                    break  # a sketch has been taken up
            return game.cat == cell
    way = grid.direction_between(game.position.state.at, cell)
    if way and game.rules.refusal(game.position.state, way):
        game.move(way)  # to be told why not
    return True


def _is_diagonal(game: Game, cell: Cell) -> bool:
    at: Cell = game.position.state.at
    return at[0] != cell[0] and at[1] != cell[1]


def _plain_ways(game: Game, cell: Cell) -> list[str]:
    row, column = game.position.state.at
    (down, between_rows), (right, between_columns) = (
        divmod(offset, game.level.step) for offset in (cell[0] - row, cell[1] - column)
    )
    if between_rows or between_columns:
        return []
    upright, level = "UD"[down > 0] * abs(down), "LR"[right > 0] * abs(right)
    if down and right and abs(down) + abs(right) > LONGEST_CORNER:
        return []
    ways = [upright + level, level + upright]
    return sorted(ways, key=lambda way: way[:1] != game.position.move)  # straight on first


def _is_open(game: Game, moves: str) -> bool:
    state = game.position.state
    for number, move in enumerate(moves, 1):
        ahead = grid.step(state.at, move)
        breaks = _breaks_a_wall(game, state, move)
        state = game.rules.play(state, move)
        if (
            state is None
            or (breaks and len(moves) > 1)
            or (game.rules.retracts and state.at != ahead and number < len(moves))
        ):
            return False
    return True


def _breaks_a_wall(game: Game, state: Any, direction: str) -> bool:
    after = game.rules.play(state, direction)
    is_wall = game.level.tile(grid.step(state.at, direction)) == WALL
    return is_wall and after is not None and game.rules.cost(after) > game.rules.cost(state)

"""Blocks levels whose proved best beats the shark. Harder ones part from its choice more often."""

from maze_game.core import grid
from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.blocks.rules import tiles_of
from maze_game.modes.generator import Generator
from maze_game.modes.request import Made, Request
from maze_game.solver.blocks.best import PROOF_EFFORT, best_line
from maze_game.solver.blocks.physics import BLACK, COLOURS, RAINBOW, groups, pick, shark_score

COLOURS_USED = {1: 3, 2: 3, 3: 3, 4: 4, 5: 4}
LOOSE_BLOCKS = {3: 8, 4: 14, 5: 23, 6: 27, 7: 31, 8: 35}  # the rest are black, for a quick proof
RAINBOW_PERCENT = 8
EDITS = 12


class BlocksGenerator(Generator):
    default_size = 5, 5
    endless_sizes = (4, 4), (5, 5), (6, 6), (7, 7), (8, 8)
    largest_side = 8
    smallest_squares = 3, 4, 4, 5, 5
    attempts = 500
    is_square = True

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        side, difficulty = request.width, request.difficulty
        area = side * side
        colours = COLOURS[: COLOURS_USED[difficulty] + (side > 5)]
        loose = LOOSE_BLOCKS[side]
        blocks = [
            RAINBOW[0] if rng.chance(RAINBOW_PERCENT) else rng.choice(colours) for _ in range(loose)
        ]
        board = bytes(rng.shuffled([*blocks, *BLACK * (area - loose)]))

        for _ in range(EDITS):
            best = yield from best_line(board, PROOF_EFFORT // 30)
            departures = _departures(board, best.picks)
            if best.proved and min(departures, 5) == difficulty:
                if best.score <= (yield from shark_score(board)):
                    return None
                picks = tuple(grid.written(divmod(anchor, side)) for anchor in best.picks)
                return Made(Level(request.mode, tiles_of(board)), picks, best.score)
            # One more black block shortens both the game and the proof.
            is_too_long = not best.proved or departures > difficulty
            if is_too_long and side < 6:
                return None
            place = rng.choice([at for at in range(area) if board[at] not in BLACK])
            block = BLACK if is_too_long else bytes([rng.choice(colours)])
            board = board[:place] + block + board[place + 1 :]
        return None


def _departures(board: bytes, picks: tuple[int, ...]) -> int:
    """How many of these picks pass over a larger group, as the shark never would."""
    count = 0
    for anchor in picks:
        options = groups(board)
        chosen = next(group for group in options if group.anchor == anchor)
        count += chosen != max(options)
        board = pick(board, chosen)
    return count

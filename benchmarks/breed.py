"""Breeds open boards with a few numbers on which `solve_paint` is slow, and races CaDiCaL on them.

A board changes by one piece at a time, and keeps each change that makes the solver no quicker.
"""

import argparse
import gc
import json
import time
from pathlib import Path
from statistics import geometric_mean

from paint_solver import OWN_PEER, attempt, load_peer, ours, print_faults, race

from maze_game.core.seeded import SeededRandom
from maze_game.formats.notation import put

from measure import print_table
from positions import square

NUMBERS, WALLS = range(3, 10), (0, 0, 1, 2, 4)
FLAG_PERCENT = 75
FRESH_SHARE = 0.25  # of the time goes to wholly new boards, to find one worth changing
NUDGE = 2  # a piece moves at most this many rows and columns


def position(side, pieces, cells):
    """A board with `pieces` on the first of the cells, and numbers on the rest."""
    rows = ["." * side] * side
    for piece, cell in zip(pieces, cells, strict=False):
        rows = put(rows, [cell], piece)
    return {"family": "bred", "rows": rows, "numbers": cells[len(pieces) :], "fences": []}


def nudged(rng, side, cells):
    place = rng.below(len(cells))
    row, column = cells[place]
    near = [at for at in square(side) if max(abs(at[0] - row), abs(at[1] - column)) <= NUDGE]
    free = [at for at in near if at not in cells] or [cells[place]]
    return [*cells[:place], rng.choice(free), *cells[place + 1 :]]


def breed(rng, side, seconds, limit):
    """The slowest board found in so many seconds of processor time."""
    pieces = "S" + "E" * rng.chance(FLAG_PERCENT) + "#" * rng.choice(WALLS)
    count = len(pieces) + rng.choice(NUMBERS)
    slowest, best, began = 0, None, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        if best is None or spent < FRESH_SHARE * seconds:
            cells = rng.shuffled(square(side))[:count]
        else:
            cells = nudged(rng, side, best)
        taken, _ = attempt(ours, position(side, pieces, cells), limit, time.process_time)
        if taken >= slowest:
            slowest, best = taken, cells
    return position(side, pieces, best)


def report(cases, peer, limit):
    solvers = {"Maze Game": ours, peer.stem: load_peer(peer)}
    seconds, verdicts = race(solvers, cases, limit, time.process_time)
    pairs = list(zip(*seconds.values(), strict=True))
    row = (
        len(cases),
        f"{1000 * geometric_mean(own for own, _ in pairs):.0f}",
        f"{1000 * max(own for own, _ in pairs):.0f}",
        f"{geometric_mean(theirs / own for own, theirs in pairs):.1f}x",
        sum(own > theirs for own, theirs in pairs),
        sum(own > 1 > theirs for own, theirs in pairs),
    )
    header = [
        "Boards",
        "Mean, ms",
        "Slowest, ms",
        "Peer takes",
        "Peer wins",
        "Only ours over 1 s",
    ]
    print_table(header, [row])
    print_faults(cases, seconds, verdicts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=32)
    parser.add_argument("--sides", type=int, nargs="+", default=[7, 8, 9, 10])
    parser.add_argument("--seconds", type=float, default=8, help="to breed one board")
    parser.add_argument("--seed", type=int, default=0, help="of the first board")
    parser.add_argument("--limit", type=float, default=20, help="seconds for one verdict")
    parser.add_argument("--save", type=Path, help="write the boards here, one a line")
    parser.add_argument("--load", type=Path, help="race on these boards, and breed none")
    parser.add_argument("--peer", type=Path, default=OWN_PEER)
    given = parser.parse_args()
    gc.freeze()
    if given.load:
        lines = given.load.read_text(encoding="utf-8").splitlines()
        boards = [json.loads(line) for line in lines]
    else:
        boards = [
            breed(SeededRandom(seed, "bred"), side, given.seconds, given.limit)
            for seed in range(given.seed, given.seed + given.boards)
            for side in [given.sides[seed % len(given.sides)]]
        ]
    if given.save:
        given.save.write_text("".join(f"{json.dumps(board)}\n" for board in boards), "utf-8")
    report(boards, given.peer, given.limit)

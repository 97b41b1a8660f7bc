"""Roll's solver beside a peer, in processor time: `roll.py LEVELS.jsonl PEER.py`.

Each line of the levels has a `family`, `rows`, and `moves`: a shortest solution, or null.
The peer has `solve(rows)`, which returns the same.
"""

import json
import runpy
import sys
from pathlib import Path
from statistics import geometric_mean, median
from time import process_time
from typing import NamedTuple

from maze_game.core.job import finish
from maze_game.core.level import FLOOR
from maze_game.formats import notation
from maze_game.modes import MODES
from maze_game.solver.roll.graph import Graph
from maze_game.solver.roll.parts import can_paint

from measure import print_table

PROOF_SECONDS = 2


class Result(NamedTuple):
    is_right: bool
    verdict_seconds: float
    is_proved: bool
    excess: float  # of its par over the shortest, as a share
    seconds: float
    peer_seconds: float


def timed(function, rows):
    began = process_time()
    result = function(rows)
    return process_time() - began, result


def is_winnable(rows):
    level = notation.read("roll", rows)
    floor = set(level.where(FLOOR))
    return finish(can_paint(Graph(floor, level.start), floor - {level.start}))


def solve(rows):
    return finish(MODES["roll"].solve(notation.read("roll", rows)))


def race(case, peer):
    rows, shortest = case["rows"], case["moves"]
    verdict_seconds, can_win = timed(is_winnable, rows)
    seconds, (verdict, route, _) = timed(solve, rows)
    paints_all = set(route) == set(notation.find(rows, "S."))
    is_right = can_win == paints_all == (shortest is not None)
    excess = verdict.cost / len(shortest) - 1 if shortest else 0
    is_proved = verdict.proved and not excess and seconds < PROOF_SECONDS
    return Result(is_right, verdict_seconds, is_proved, excess, seconds, timed(peer, rows)[0])


def summary(results):
    speed = geometric_mean(result.peer_seconds / result.seconds for result in results)
    return {
        "Levels": len(results),
        "Right verdicts": sum(result.is_right for result in results),
        "Slowest verdict, ms": f"{1000 * max(r.verdict_seconds for r in results):.1f}",
        f"Proved in {PROOF_SECONDS} s": sum(result.is_proved for result in results),
        "Most over the shortest": f"{max(result.excess for result in results):.0%}",
        "Median, ms": f"{1000 * median(result.seconds for result in results):.0f}",
        "Slowest, s": f"{max(result.seconds for result in results):.2f}",
        "Times as fast as the peer": f"{speed:.1f}",
    }


if __name__ == "__main__":
    levels, peer_path = sys.argv[1:]
    peer = runpy.run_path(peer_path)["solve"]
    families = {}
    for case in map(json.loads, Path(levels).read_text(encoding="utf-8").splitlines()):
        families.setdefault(case["family"], []).append(race(case, peer))
    columns = list(map(summary, families.values()))
    print_table(["", *families], ([name, *(c[name] for c in columns)] for name in columns[0]))

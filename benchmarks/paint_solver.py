"""`solve_paint` and its peers, on a folder with `SET/positions.jsonl` and `SET/peers/`."""

import argparse
import gc
import runpy
import time
from itertools import pairwise
from pathlib import Path
from statistics import geometric_mean

from maze_game import solve_paint
from maze_game.core import grid
from maze_game.formats.notation import find

from measure import positions, print_table

PEERS = {"cadical": "CaDiCaL", "cpsat": "CP-SAT", "dfs": "Pruned DFS"}
# For each set its families, and how many of them are also reported together.
SETS = {
    "paint": (("play", "large", "open", "subtle", "hard", "huge"), 4),
    "numbers": (("published", "astray", "unique", "loose"), 3),
}
EXPECTED_TO_BE_SLOW = "huge", "loose"
FRAME_SECONDS = 0.016


def clues(case):
    return {key: case[key] for key in ("numbers", "fences") if key in case}


def wins(case, moves):
    rows, numbers = case["rows"], list(map(tuple, case.get("numbers", ())))
    fences = {grid.pair(*map(tuple, sides)) for sides in case.get("fences", ())}
    route = grid.walk(next(find(rows, "S")), moves)
    return (
        sorted(route) == sorted(find(rows, "S.E"))
        and list(find(rows, "E")) in ([], route[-1:])
        and [cell for cell in route if cell in numbers] == numbers
        and fences.isdisjoint(grid.pair(*step) for step in pairwise(route))
    )


def race(solve, cases, limit, clock):
    """Seconds for each case, and the numbers of time-outs and wrong answers."""
    seconds, timeouts, wrong = {}, 0, 0
    for case in cases:
        try:
            given, began = clues(case), clock()
            moves = solve(case["rows"], given, limit)
            seconds[case["id"]] = clock() - began
            wrong += case["winnable"] if moves is None else not wins(case, moves)
        except TimeoutError:
            seconds[case["id"]], timeouts = limit, timeouts + 1
    return seconds, timeouts, wrong


def load_peer(path):
    solve = runpy.run_path(str(path))["solve"]
    return lambda rows, clues, limit: solve(rows, **clues, deadline=time.monotonic() + limit)


def report(material, name, peers, limit, clock):
    cases, (families, together) = positions(material, name), SETS[name]
    paths = {PEERS[peer]: material / name / "peers" / f"{peer}.py" for peer in peers}
    peers = {peer: load_peer(path) for peer, path in paths.items() if path.exists()}
    solvers = {"Maze Game": lambda rows, clues, limit: solve_paint(rows, limit, **clues), **peers}
    gc.freeze()
    results = {solver: race(solve, cases, limit, clock) for solver, solve in solvers.items()}
    ours, *theirs = (seconds for seconds, _, _ in results.values())

    def family_row(*chosen):
        ids = [case["id"] for case in cases if case["family"] in chosen]
        times = [1000 * ours[case] for case in ids]
        ratios = (geometric_mean(peer[case] / ours[case] for case in ids) for peer in theirs)
        own = f"{geometric_mean(times):.2f}", f"{max(times):.1f}"
        label = ", ".join(f"`{family}`" for family in chosen)
        return label, len(ids), *own, *(f"{ratio:.1f}x" for ratio in ratios)

    header = ["Family", "Cases", "Mean, ms", "Slowest, ms", *peers]
    print_table(header, [*map(family_row, families), family_row(*families[:together])])
    usual = [case["id"] for case in cases if case["family"] not in EXPECTED_TO_BE_SLOW]
    print_table(
        ["Solver", f"Over 16 ms, `{families[-1]}` apart", f"Time-outs at {limit:g} s", "Wrong"],
        (
            (solver, sum(seconds[case] > FRAME_SECONDS for case in usual), timeouts, wrong)
            for solver, (seconds, timeouts, wrong) in results.items()
        ),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("material", type=Path)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS))
    parser.add_argument("--limit", type=float, default=2, help="seconds for one case")
    parser.add_argument("--processor-time", action="store_true", help="for a busy machine")
    given = parser.parse_args()
    clock = time.process_time if given.processor_time else time.perf_counter
    for name in given.sets:
        report(given.material, name, given.peers, given.limit, clock)

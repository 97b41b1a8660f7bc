"""Times `solve_paint` against its peers, on positions that are made here or read from a folder."""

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

from measure import print_table
from positions import FAMILIES, positions

OWN_PEER = Path(__file__).with_name("cadical.py")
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


def attempt(solve, case, limit, clock):
    """The seconds taken, and the verdict: won, lost, wrong or timeout."""
    given, began = clues(case), clock()
    try:
        moves = solve(case["rows"], given, limit)
    except TimeoutError:
        return limit, "timeout"
    taken = clock() - began
    return taken, "lost" if moves is None else "won" if wins(case, moves) else "wrong"


def race(solvers, cases, limit, clock):
    """Each solver's seconds and verdicts. They take turns on each case, so none runs warm."""
    seconds, verdicts = {name: [] for name in solvers}, {name: [] for name in solvers}
    for case in cases:
        for name, solve in solvers.items():
            taken, verdict = attempt(solve, case, limit, clock)
            seconds[name].append(taken)
            verdicts[name].append(verdict)
    return seconds, verdicts


def ours(rows, clues, limit):
    return solve_paint(rows, limit, **clues)


def load_peer(path):
    solve = runpy.run_path(str(path))["solve"]
    return lambda rows, clues, limit: solve(rows, **clues, deadline=time.monotonic() + limit)


def print_speeds(cases, seconds):
    mine, *theirs = seconds.values()

    def row(label, chosen):
        times = [1000 * mine[case] for case in chosen]
        ratios = (geometric_mean(peer[case] / mine[case] for case in chosen) for peer in theirs)
        own = f"{geometric_mean(times):.2f}", f"{max(times):.1f}"
        return label, len(chosen), *own, *(f"{ratio:.1f}x" for ratio in ratios)

    families = {}
    for place, case in enumerate(cases):
        families.setdefault(f"`{case['family']}`", []).append(place)
    families["All"] = range(len(cases))
    header = ["Family", "Cases", "Mean, ms", "Slowest, ms", *list(seconds)[1:]]
    print_table(header, (row(*family) for family in families.items()))


def print_faults(cases, seconds, verdicts):
    """A loss is wrong if the position is known to be winnable, or any solver won it."""
    winnable = [
        case.get("winnable") or "won" in found
        for case, *found in zip(cases, *verdicts.values(), strict=True)
    ]
    rows = []
    for solver, found in verdicts.items():
        slow = sum(taken > FRAME_SECONDS for taken in seconds[solver])
        missed = sum(can and got == "lost" for can, got in zip(winnable, found, strict=True))
        wrong = found.count("wrong") + missed
        rows.append((solver, found.count("won"), slow, found.count("timeout"), wrong))
    print_table(["Solver", "Won", "Over 16 ms", "Time-outs", "Wrong"], rows)


def report(name, folder, peers, limit, clock):
    cases = positions(name, folder)
    solvers = {"Maze Game": ours}
    paths = sorted(Path(folder, name, "peers").glob("*.py")) if folder else []
    for path in paths or [OWN_PEER]:
        if peers is None or path.stem in peers:
            solvers[path.stem] = load_peer(path)
    gc.freeze()
    seconds, verdicts = race(solvers, cases, limit, clock)
    print_speeds(cases, seconds)
    print_faults(cases, seconds, verdicts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", help="with SET/positions.jsonl, and maybe SET/peers/")
    parser.add_argument("--sets", nargs="+", choices=FAMILIES, default=list(FAMILIES))
    parser.add_argument("--peers", nargs="*", help="their file names without .py; default: all")
    parser.add_argument("--limit", type=float, default=2, help="seconds for one case")
    parser.add_argument("--processor-time", action="store_true", help="for a busy machine")
    given = parser.parse_args()
    clock = time.process_time if given.processor_time else time.perf_counter
    for name in given.sets:
        report(name, given.folder, given.peers, given.limit, clock)

"""`solve_paint` and three peers, on a folder with `paint/positions.jsonl` and `paint/peers/`."""

import argparse
import gc
import runpy
import time
from pathlib import Path
from statistics import geometric_mean

from maze_game import solve_paint
from maze_game.core import grid
from maze_game.formats import notation

from measure import positions, print_table, timed

PEERS = {"cadical": "CaDiCaL", "cpsat": "CP-SAT", "dfs": "Pruned DFS"}
FAMILIES = ("play", "large", "open", "subtle", "hard", "huge")
FRAME_SECONDS = 0.016


def wins(rows, moves):
    route = grid.walk(next(notation.find(rows, "S")), moves)
    return sorted(route) == sorted(notation.find(rows, "S."))


def race(solve, cases, limit):
    """Seconds for each case, and the numbers of time-outs and wrong answers."""
    seconds, timeouts, wrong = {}, 0, 0
    for case in cases:
        try:
            seconds[case["id"]], moves = timed(solve, case["rows"], limit)
            wrong += case["winnable"] if moves is None else not wins(case["rows"], moves)
        except TimeoutError:
            seconds[case["id"]], timeouts = limit, timeouts + 1
    return seconds, timeouts, wrong


def load_peer(path):
    solve = runpy.run_path(str(path))["solve"]
    return lambda rows, limit: solve(rows, time.monotonic() + limit)


def main(material, peers, limit):
    cases = positions(material)
    solvers = {"Maze Game": solve_paint}
    solvers |= {PEERS[name]: load_peer(material / "paint/peers" / f"{name}.py") for name in peers}
    gc.freeze()
    results = {name: race(solve, cases, limit) for name, solve in solvers.items()}
    ours, *theirs = (seconds for seconds, _, _ in results.values())

    def family_row(*families):
        ids = [case["id"] for case in cases if case["family"] in families]
        times = [1000 * ours[name] for name in ids]
        ratios = (geometric_mean(peer[name] / ours[name] for name in ids) for peer in theirs)
        own = f"{geometric_mean(times):.2f}", f"{max(times):.1f}"
        label = ", ".join(f"`{family}`" for family in families)
        return label, len(ids), *own, *(f"{ratio:.1f}x" for ratio in ratios)

    header = ["Family", "Cases", "Mean, ms", "Slowest, ms", *(PEERS[name] for name in peers)]
    print_table(header, [*map(family_row, FAMILIES), family_row(*FAMILIES[:4])])
    usual = [case["id"] for case in cases if case["family"] != "huge"]
    print_table(
        ["Solver", "Over 16 ms, `huge` apart", f"Time-outs at {limit:g} s", "Wrong"],
        (
            (name, sum(seconds[case] > FRAME_SECONDS for case in usual), timeouts, wrong)
            for name, (seconds, timeouts, wrong) in results.items()
        ),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("material", type=Path)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS))
    parser.add_argument("--limit", type=float, default=2, help="seconds for one case")
    main(**vars(parser.parse_args()))

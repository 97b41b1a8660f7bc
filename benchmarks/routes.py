"""`find_path` beside networkx and pathfinding, how its cost grows, and `judge` at full size."""

import random
import subprocess
import sys
import tracemalloc
from functools import partial

import networkx
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder

from maze_game import find_path
from maze_game.core import grid

from measure import print_table, timed

SIDE, TENTH = 1001, 317


def maze(side):
    rng, cells, trail = random.Random(1), [[1] * side for _ in range(side)], [(1, 1)]
    cells[1][1] = 0
    while trail:
        row, column = trail[-1]
        ahead = [(row + 2 * down, column + 2 * right) for down, right in grid.STEPS.values()]
        if fresh := [(r, c) for r, c in ahead if 0 < r < side and 0 < c < side and cells[r][c]]:
            r, c = rng.choice(fresh)
            cells[r][c] = cells[(r + row) // 2][(c + column) // 2] = 0
            trail.append((r, c))
        else:
            trail.pop()
    return cells


def field(side):
    return [[0] * side for _ in range(side)]


def with_networkx_grid(cells, start, end):
    graph = networkx.grid_2d_graph(len(cells), len(cells[0]))
    graph.remove_nodes_from([(row, column) for row, column in graph if cells[row][column]])
    return networkx.shortest_path(graph, start, end)


def with_networkx_edges(cells, start, end):
    graph = networkx.Graph()
    graph.add_edges_from(
        ((row, column), (r, c))
        for row, line in enumerate(cells)
        for column, wall in enumerate(line)
        if not wall
        for r, c in ((row + 1, column), (row, column + 1))
        if r < len(cells) and c < len(line) and not cells[r][c]
    )
    return networkx.shortest_path(graph, start, end)


def with_pathfinding(finder, cells, start, end):
    nodes = Grid(matrix=cells, inverse=True)
    return finder().find_path(nodes.node(*start[::-1]), nodes.node(*end[::-1]), nodes)[0]


def crossing(solve, cells, runs=1):
    corners = (1, 1), (len(cells) - 2,) * 2
    seconds, path = min((timed(solve, cells, *corners) for _ in range(runs)), key=lambda r: r[0])
    return seconds, len(path)


def peak_bytes(cells):
    tracemalloc.start()
    crossing(find_path, cells)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def path_row(make):
    large, small = make(SIDE), make(TENTH)
    ours, length = crossing(find_path, large, runs=3)
    ratios = []
    for peer in (
        with_networkx_grid,
        with_networkx_edges,
        *(partial(with_pathfinding, f) for f in (AStarFinder, BreadthFirstFinder)),
    ):
        seconds, their_length = crossing(peer, large)
        assert their_length == length
        ratios.append(seconds / ours)
    growth = ours / crossing(find_path, small, runs=3)[0], peak_bytes(large) / peak_bytes(small)
    figures = *ratios[:2], min(ratios[2:]), *growth
    return make.__name__, f"{1000 * ours:.0f}", *(f"{figure:.1f}x" for figure in figures)


def judge_rows():
    rng = random.Random(1)

    def noise(side, corner):
        cells = corner + "".join(rng.choices("01", k=side * side - 2)) + corner
        return [cells[first : first + side] for first in range(0, len(cells), side)]

    blocks = [" ".join(rng.choices([*"01122334455", "-1"], k=20)) for _ in range(20)]
    inputs = {
        "2178": ["100 100", *["1" * 100] * 100],
        "2665": ["50", *noise(50, "1")],
        "1261": ["100 100", *noise(100, "0")],
        "21609": ["20 5", *blocks],
    }
    for problem, lines in inputs.items():
        run = partial(
            subprocess.run, input="\n".join(lines).encode(), capture_output=True, check=True
        )
        command = [sys.executable, "-m", "maze_game", "judge", problem]
        yield problem, f"{max(timed(run, command)[0] for _ in range(3)):.2f}"


if __name__ == "__main__":
    header = ["1001 x 1001", "ms", "networkx, grid", "networkx, edge list", "pathfinding"]
    print_table([*header, "Time, 10x cells", "Memory, 10x cells"], map(path_row, (maze, field)))
    print_table(["Judge problem", "Seconds, start-up included"], judge_rows())

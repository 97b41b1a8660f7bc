from itertools import pairwise

import pytest

from maze_game import find_path
from maze_game.core.job import finish
from maze_game.modes import MODES
from maze_game.solver.routes.watch import SEARCHES

import brute
from boards import level_of


def solved(mode, rows):
    return finish(MODES[mode].solve(level_of(mode, rows))).verdict


def watch(name, rows):
    level = level_of("escape", rows)
    *visits, ending = SEARCHES[name](level, level.start, level.cells("goal"))
    return visits, ending


@pytest.mark.parametrize("pieces", ["SE", "SEE", "SE*", "SE****"])
def test_escape_par_is_the_fewest_moves(pieces):
    for seed in range(120):
        rows = brute.random_board(seed, pieces, sides=(3, 7), walls=0.28)
        solution, par = solved("escape", rows), brute.escape_par(rows)
        assert bool(solution.lost) == (par is None), rows
        if par is not None:
            route = brute.route(rows, solution.moves)
            assert solution.cost == len(solution.moves) == par, rows
            assert set(brute.where(rows, "*")) <= set(route) <= set(brute.tiles(rows)), rows
            assert route[-1] in brute.where(rows, "E"), rows


def test_breach_par_is_the_fewest_walls():
    for seed in range(200):
        rows = brute.random_board(seed, "SE", sides=(3, 9), walls=0.6)
        solution = solved("breach", rows)
        route = brute.route(rows, solution.moves)
        assert solution.cost == sum(rows[r][c] == "#" for r, c in route) == brute.breach_par(rows)
        assert [route[-1]] == brute.where(rows, "E")


@pytest.mark.parametrize("cells_per_slice", [1, 5, 4096])  # small ones make the floods take turns
def test_find_path_is_a_shortest_path_with_both_ends(monkeypatch, cells_per_slice):
    monkeypatch.setattr("maze_game.solver.routes.flood.CELLS_PER_SLICE", cells_per_slice)
    for seed in range(200):
        rows = brute.random_board(seed, "SE", sides=(2, 14), walls=0.3)
        ends = brute.where(rows, "S") + brute.where(rows, "E")
        path = find_path([[int(sign == "#") for sign in row] for row in rows], *ends)
        assert (path and len(path) - 1) == brute.escape_par(rows)
        if path:
            assert [path[0], path[-1]] == ends and set(path) <= set(brute.tiles(rows))
            assert all(after in brute.around(cell).values() for cell, after in pairwise(path))


def test_find_path_at_the_edges_of_its_contract():
    maze = [[0, 1], [0, 0]]
    assert find_path(maze, (0, 0), (0, 0)) == [(0, 0)]
    assert find_path(maze, (0, 1), (0, 0)) is find_path(maze, (0, 0), (0, 1)) is None
    assert find_path(maze, (0, 1), (0, 1)) is None
    for position in [(2, 0), (0, 2), (-1, 0), (0,), (0.5, 0)]:
        with pytest.raises(ValueError, match="end"):
            find_path(maze, (0, 0), position)
    for bad in ([[0, 0], [0]], [[0, 0], [0, 2]], [[0, 0], "00"]):
        with pytest.raises(ValueError, match="row 1"):
            find_path(bad, (0, 0), (0, 0))


@pytest.mark.parametrize("kind", ["int64", "uint8", "bool", "float64"])
def test_find_path_takes_numpy_arrays(kind):
    numpy = pytest.importorskip("numpy")
    path = find_path(numpy.array([[0, 0], [1, 0]], kind).T, numpy.array([0, 0]), (1, 1))
    assert path == [(0, 0), (1, 0), (1, 1)] and type(path[0][0]) is int


def test_watched_searches_find_what_the_solvers_find():
    for seed in range(100):
        rows = brute.random_board(seed, "SE", sides=(3, 8), walls=0.3)
        par = brute.escape_par(rows)
        visits, ending = watch("bfs", rows)
        assert (visits[-1].distance if ending.path else None) == par
        assert bool(watch("dfs", rows)[1].path) == (par is not None)
        assert watch("zero_one", rows)[0][-1].distance == brute.breach_par(rows)
        assert watch("wall", rows)[1].kind != "found" or par is not None


def test_the_wall_follower_keeps_right_and_is_stopped_when_it_circles():
    assert watch("wall", ["S..", ".#.", "..E"])[1].path == ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2))
    assert watch("wall", ["S....", ".....", "..E..", ".....", "....."])[1].kind == "circling"

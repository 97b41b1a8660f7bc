"""Small boards whose solutions are known, and what the game finds on them."""

import random
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

from maze_game.core.job import finish
from maze_game.modes.paint.advice import sheet_of
from maze_game.play.game import Game
from maze_game.solver.deduction.faults import COLOURS, find_fault

import brute
from boards import paint
from playing import asked


def fault_of(level):
    """The plainest fault of a bare position, if it has one."""
    if not (fault := finish(find_fault(sheet_of(level, {}), COLOURS))):
        return None
    board = fault.sheet.board
    return SimpleNamespace(
        kind=fault.kind,
        tiles=board.cells(fault.tiles),
        area=board.cells(fault.area),
        stops=tuple(map(board.cell, fault.stops)),
    )


def pairs(route):
    return {tuple(sorted(pair)) for pair in pairwise(route)}


@cache
def clued_boards():
    """Small levels of every mix, each with its winning routes and their first moves."""
    found = []
    for seed in range(260):
        rows = brute.random_board(seed, ("S", "SE", "S", "S11")[seed % 4], (3, 4), walls=0.1)
        routes = [(brute.route(rows, moves), moves[:1]) for moves in brute.strokes(rows)]
        rng, bare = random.Random(seed), brute.where(rows, ".")
        for count in range(6 if routes and len(bare) > 5 else 0):
            numbers = rng.sample(bare, count)
            if rng.random() < 0.8:
                numbers.sort(key=rng.choice(routes)[0].index)
            fences = {(cell, (cell[0], cell[1] + 1)) for cell in rng.sample(bare, rng.randrange(3))}
            fences = {fence for fence in fences if fence[1] in bare}
            wins = [
                (route, move)
                for route, move in routes
                if sorted(numbers, key=route.index) == numbers and not fences & pairs(route)
            ]
            found.append((paint(rows, numbers, fences), wins))
    return found


def steps_taken(game):
    """Press H until the level is won. Every step that was shown on the way."""
    steps = []
    for _ in range(2000):
        if game.is_won:
            return steps
        asked(game, "hint")
        steps += filter(None, [game.help.step])
    raise AssertionError(f"hints do not finish {game.level}")


@cache
def small_lessons():
    return [(wins, steps_taken(Game(level))) for level, wins in clued_boards()[1::2] if wins]


@cache
def fatal_moves():
    """The explanation of a wrong move on each small board that has one."""
    notes = []
    for number, (level, wins) in enumerate(clued_boards()):
        game, rng = Game(level, warn="at_once"), random.Random(number)
        game.job.run()
        while wins and not game.is_over and not game.position.verdict.lost:
            game.move(rng.choice(game.rules.moves(game.position.state)))
            game.job.run()
        if wins and not game.is_over:
            notes.append(game.position.verdict.lost)
            notes.append(asked(game, "recover").note)
    return notes

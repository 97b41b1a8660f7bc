import random
import re
from collections import Counter
from functools import cache
from itertools import pairwise

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.modes import MODES
from maze_game.modes.paint.grading import GRADE_TECHNIQUES, assess
from maze_game.modes.rules import Verdict
from maze_game.solver.deduction.deduce import deduce
from maze_game.solver.deduction.techniques import TECHNIQUES
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes

import brute
from boards import paint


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


def test_no_technique_ever_rules_out_a_solution():
    used = Counter()
    for seed in range(1000):
        rows = brute.random_board(seed, ("S", "SE", "S11")[seed % 3], sides=(4, 7), walls=0.12)
        board = Board(paint(rows))
        if strokes := finish(some_strokes(board, 20)):
            deduction = finish(deduce(board))
            for stroke in strokes:
                assert stroke & deduction.must == deduction.must, rows
                assert not stroke & ~(deduction.must | deduction.undecided), rows
            assert deduction.undecided or len(strokes) == 1, rows
            used += deduction.uses
    assert set(used) == set(TECHNIQUES) - {"order", "leave_room"}


def test_deduction_with_numbers_and_fences_agrees_with_brute_force():
    used = Counter()
    for level, wins in clued_boards():
        board = Board(level)
        for allowed in (GRADE_TECHNIQUES[1], GRADE_TECHNIQUES[5]):
            deduction = finish(deduce(board, allowed))
            if deduction is None:
                assert not wins, level
                continue
            certain = set(board.links(deduction.must))
            possible = certain | set(board.links(deduction.undecided))
            for route, _ in wins:
                assert certain <= pairs(route) - pairs_of_portals(level) <= possible, level
            assert deduction.undecided or len(wins) == 1, level
            used += deduction.uses
    assert set(used) == set(TECHNIQUES)


def pairs_of_portals(level):
    return pairs(level.cells("portal"))


def test_a_grade_is_the_first_whose_techniques_finish_the_board():
    grades = set()
    for level, wins in clued_boards():
        if len(wins) == 1 and (found := finish(assess(level))):
            first = min(
                g for g, allowed in GRADE_TECHNIQUES.items() if finish(assess(level, allowed))
            )
            assert found.grade == first or (found.grade, first) == (4, 3), level
            grades.add(found.grade)
    assert grades == {1, 2, 3, 4, 5}


@cache
def hints():
    found = []
    for level, wins in clued_boards():
        if wins:
            rules = MODES["paint"].rules(level)
            found.append((level, wins, finish(rules.hint(rules.start, Verdict(wins[0][1])))))
    return found


def test_a_hint_names_what_it_marks_and_marks_what_it_names():
    words = {
        "framed": {"hint"},
        "shaded": {"pocket"},
        "stop sign": {"apart", "avoid"},
        "“!”": {"trouble"},
        "dotted": {"supposed"},
        "door": {"door"},
        "light": {"light", "dark"},
        "blue|line": {"joined", "supposed"},
    }
    seen = set()
    for level, _, hint in hints():
        drawn = {*" ".join(hint.marks.values()).split(), *(style for *_, style in hint.links)}
        for word, kinds in words.items():
            is_named = bool(re.search(word, str(hint.message)))
            assert is_named == bool(drawn & kinds), (level, str(hint.message), drawn)
            seen |= {word} if is_named else set()
    assert seen == set(words)


def test_a_hint_leaves_just_the_winning_move():
    for level, wins, hint in hints():
        if hint.links:
            rules, start = MODES["paint"].rules(level), level.start
            styles = {grid.pair(one, other): style for one, other, style in hint.links}
            shown = {
                move: styles.get(grid.pair(start, grid.step(start, move)))
                for move in rules.moves(rules.start)
            }
            drawn = [move for move, style in shown.items() if style in ("joined", "door")]
            left = [move for move, style in shown.items() if style not in ("apart", "guess")]
            assert (drawn or left) == [wins[0][1]], level


def test_what_a_hint_draws_is_so_and_it_rules_out_only_moves_that_lose():
    for level, wins, hint in hints():
        moves = {move for _, move in wins}
        assert (hint.message.key == "hint.no_technique") >= (len(moves) > 1), level
        for note in (*hint.steps, hint):
            assert note.message.render("en") and note.message.render("ko")
            styles = {style for *_, style in note.links}
            for route, _ in wins:
                for *pair, style in note.links:
                    is_used = tuple(pair) in pairs(route)
                    assert is_used or style != "joined", level
                    assert not is_used or style != "guess", level
                    assert not is_used or style != "apart" or "guess" in styles, level

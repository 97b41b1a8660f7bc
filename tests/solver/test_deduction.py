import random
import re
from collections import Counter
from functools import cache
from itertools import pairwise

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.modes import MODES
from maze_game.modes.paint.making.grading import GRADE_TECHNIQUES, assess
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
    found, room = [], ("....", "....", "..#S", "#...", "....")
    strokes = [(brute.route(room, moves), moves[:1]) for moves in brute.strokes(room)]
    for level, wins in (*clued_boards(), (paint(room), strokes)):
        if wins:
            rules = MODES["paint"].rules(level)
            found.append((level, wins, finish(rules.hint(rules.start, Verdict(wins[0][1])))))
    return found


def test_each_picture_names_what_it_marks_and_marks_what_it_names():
    words = {
        "framed": "hint",
        "shaded": "pocket",
        "big stop sign": "apart",
        "“!”": "trouble",
        "door": "door",
        "green": "go",
        "light|dark|colour": "light",
    }
    seen = set()
    for level, _, hint in hints():
        for note in (*hint.steps, hint)[: -1 if hint.message.key == "hint.too_long" else None]:
            drawn = {*" ".join(note.marks.values()).split(), *(style for *_, style in note.links)}
            for word, kind in words.items():
                is_named = bool(re.search(word, str(note.message)))
                assert is_named == (kind in drawn), (level, str(note.message), drawn)
                seen |= {word} if is_named else set()
    assert seen == set(words)


def links(note, *styles):
    return {grid.pair(one, other) for one, other, style in note.links if style in styles}


def test_a_hint_leaves_just_the_winning_move():
    for level, wins, hint in hints():
        if hint.links and hint.message.key != "hint.too_long":
            rules, start = MODES["paint"].rules(level), level.start
            ways = {m: grid.pair(start, grid.step(start, m)) for m in rules.moves(rules.start)}
            drawn = [move for move, way in ways.items() if way in links(hint, "joined", "door")]
            left = [move for move, way in ways.items() if way not in links(hint, "apart", "shut")]
            assert (drawn or left) == [wins[0][1]], level
            assert drawn or "go" in hint.marks[grid.step(start, wins[0][1])], level


def test_blue_lines_stay_and_a_framed_tile_shows_no_way_to_spare():
    for level, _, hint in hints():
        board = Board(level)
        ways = set(board.links(board.steps))
        for before, note in pairwise([hint._replace(links=()), *hint.steps, hint]):
            assert links(before, "joined", "door") <= links(note, "joined", "door"), level
            spare = ways - {grid.pair(one, other) for one, other, _ in note.links}
            if re.search("ways? (it has )?left|both its ways", str(note.message)):
                framed = {cell for cell, mark in note.marks.items() if "hint" in mark}
                assert not any(framed.intersection(way) for way in spare), level


def test_a_count_of_colours_adds_up():
    counts = [
        note
        for *_, hint in hints()
        for note in hint.steps
        if note.message.key in ("hint.count.odd", "hint.count.even")
    ]
    for note in counts:
        total, own, last = (note.message.values[name] for name in ("n", "own", "last"))
        shown = {int(word) for word in " ".join(note.marks.values()).split() if word.isdigit()}
        assert shown == set(range(1, total + 1)) and (own.key != last.key) == total % 2
    assert counts


def test_what_a_hint_draws_is_so_and_it_rules_out_only_moves_that_lose():
    for level, wins, hint in hints():
        moves = {move for _, move in wins}
        assert (hint.message.key == "hint.no_technique") >= (len(moves) > 1), level
        for note in (*hint.steps, hint):
            assert note.message.render("en") and note.message.render("ko")
            barred = links(note, "guess") or links(note, "apart", "shut")
            for route, _ in wins:
                assert links(note, "joined", "door") <= pairs(route), level
                assert not barred & pairs(route), level

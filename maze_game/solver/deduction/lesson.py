"""The easiest next step on a sheet, and the steps that show why a sheet cannot be won."""

from itertools import pairwise

from maze_game.core.search import Search
from maze_game.solver.deduction.argument import Argument, shortened
from maze_game.solver.deduction.faults import COLOURS, GLANCE, NARROWS, find_fault
from maze_game.solver.deduction.finding import Finding
from maze_game.solver.deduction.sheet import Sheet, colour_ending, hard_endings, pocket_ending
from maze_game.solver.deduction.steps import easiest, rooms, two_ways
from maze_game.solver.deduction.techniques import nearest_first
from maze_game.solver.deduction.what_if import Trial, what_if
from maze_game.solver.paint.board import Edges, members
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.loops import route

GUESSES_AT_ONCE = 60  # on a large board, those further from the start wait their turn
SHORT_WHAT_IF = 4  # rounds


def next_step(sheet: Sheet, stroke: Edges, may_choose: bool = True) -> Search[Finding]:
    """The easiest step on an unfinished sheet. `stroke` is a solution that fits its marks."""
    board = sheet.board
    if step := (yield from _without_colours(sheet)):
        return step
    # Hard reasoning cannot finish a sheet that has several solutions, so choose first.
    if may_choose:
        found = yield from some_strokes(board, 2, stroke, using=sheet.lines, avoiding=sheet.crosses)
        if rivals := [other for other in found if other != stroke]:
            return Finding("choice", sheet, on=_first_line(sheet, stroke, ~rivals[0]))
    if step := _by_colours(sheet):
        return step
    guesses = nearest_first(board, sheet.loose & ~stroke)
    step = yield from _any_what_if(sheet, guesses)
    return step or Finding("beyond", sheet, on=_first_line(sheet, stroke, sheet.loose))


def technique_of(step: Finding) -> str:
    """The name under which a step is taught and practised."""
    if step.kind == "what_if":
        return "what_if" if len(step.chain) > 1 else "leave_room"
    if step.sheet.known:
        return "colours" if step.sheet.known[0].kind == "colour" else "pocket"
    return {"one_way": "two_ways", "short_cut": "loop"}.get(step.kind, step.kind)


def fitting(sheet: Sheet, stroke: Edges) -> Search[Edges]:
    """A solution that fits the marks that `stroke` fits, and as many of the others as it can."""
    board, lines, crosses = sheet.board, sheet.lines, sheet.crosses
    doubtful = lines & ~stroke | crosses & stroke
    for tried in dict.fromkeys([doubtful, *(1 << position for position in members(doubtful))]):
        if tried & (lines & ~stroke | crosses & stroke):
            using, avoiding = lines & (stroke | tried), crosses & (~stroke | tried)
            found = yield from some_strokes(board, 1, stroke, using=using, avoiding=avoiding)
            stroke = found[0] if found else stroke
    return stroke


def quick_refutation(sheet: Sheet) -> Search[Argument | None]:
    """Why a lost sheet is lost, if easy steps or a count of colours show it."""
    if fault := (yield from find_fault(sheet, NARROWS)):
        return (fault,)
    trial = Trial(sheet, GLANCE)
    while not trial.is_stuck:
        if argument := (yield from trial.advance()):
            return (yield from shortened(sheet, argument))
    if fault := (yield from find_fault(trial.sheet, NARROWS)):
        return (yield from shortened(sheet, (*trial.steps, fault)))
    fault = yield from find_fault(sheet, COLOURS)
    return (fault,) if fault else None


def refutation(first: Sheet) -> Search[Argument | None]:
    """The steps that lead from a lost sheet to a fault. None if they are beyond the techniques."""
    sheet, steps = first, list[Finding]()
    while True:
        trial = Trial(sheet, NARROWS)
        while not trial.is_stuck:
            if argument := (yield from trial.advance()):
                return (yield from shortened(first, (*steps, *argument)))
        sheet, steps = trial.sheet, steps + trial.steps
        if not (step := (yield from _without_colours(sheet)) or _by_colours(sheet)):
            fault = yield from find_fault(sheet, COLOURS)
            if fault and fault.kind != "room_imbalance":  # that one is harder than a what-if
                return (yield from shortened(first, (*steps, fault)))
            step = yield from _any_what_if(sheet, nearest_first(sheet.board, sheet.loose))
        if not step:
            return (yield from shortened(first, (*steps, fault))) if fault else None
        sheet, steps = step.written(sheet), [*steps, step]


def _without_colours(sheet: Sheet) -> Search[Finding | None]:
    """An easy step, or else one from the narrow places."""
    yield
    if step := easiest(sheet):
        return step
    if step := next(two_ways(sheet.knowing(*(yield from pocket_ending(sheet)))), None):
        return step
    return next(iter((yield from rooms(sheet))), None)


def _by_colours(sheet: Sheet) -> Finding | None:
    return next(two_ways(sheet.knowing(*colour_ending(sheet))), None)


def _any_what_if(sheet: Sheet, guesses: list[Edges]) -> Search[Finding | None]:
    knowing = sheet.knowing(*(yield from hard_endings(sheet)))
    for care, rounds in ((NARROWS, SHORT_WHAT_IF), (NARROWS, None), (COLOURS, None)):
        for first in range(0, len(guesses), GUESSES_AT_ONCE):
            batch = guesses[first : first + GUESSES_AT_ONCE]
            if step := (yield from what_if(knowing, batch, care, rounds)):
                return step
    return None


def _first_line(sheet: Sheet, stroke: Edges, among: Edges) -> Edges:
    """A stroke's first undrawn edge that is among these, and those that go straight on from it."""
    board, line, heading = sheet.board, 0, 0
    for tile, onward in pairwise(route(board, stroke)):
        edge = board.edge(tile, onward) & sheet.loose & (sheet.loose if line else among)
        if line and not (edge and onward - tile == heading):
            break
        line, heading = line | edge, onward - tile
    return line

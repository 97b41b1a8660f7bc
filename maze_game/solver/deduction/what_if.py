"""Suppose a line, follow the easy steps, and cross the line out if they end in a fault."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from maze_game.core.search import Search
from maze_game.solver.deduction.argument import Argument, retold, shortened
from maze_game.solver.deduction.faults import find_fault
from maze_game.solver.deduction.finding import Finding
from maze_game.solver.deduction.sheet import Sheet
from maze_game.solver.deduction.steps import EASY
from maze_game.solver.paint.board import Edges

COMPARED = 6  # failed guesses that are shortened, to find the easiest
ROUNDS_AFTER_FIRST = 1  # a guess that fails later may still have the shorter argument

# How hard a fault is to see, as a number of marks that would take as long to follow.
FAULT_EFFORT = {
    **dict.fromkeys(("blocked", "behind_one", "false_pocket", "two_pockets"), 2),
    **{"between_two": 3, "crossing": 6, "stranded": 8, "no_end": 8, "room_imbalance": 12},
}
ENDING_EFFORT = 4


class Trial:
    """The easy steps from one sheet, taken a round at a time."""

    def __init__(self, sheet: Sheet, care: int) -> None:
        self.sheet, self._care = sheet, care
        self.steps: list[Finding] = []
        self.is_stuck = False

    def advance(self) -> Search[Argument | None]:
        """Look for a fault, and if there is none give each easy rule a turn."""
        if fault := (yield from find_fault(self.sheet, self._care)):
            return (*self.steps, fault)
        before = self.sheet
        for rule in EASY.values():
            if step := next(rule(self.sheet), None):
                self.steps.append(step)
                self.sheet = step.written(self.sheet)
                if self.sheet.crowded or self.sheet.dead_ends != before.dead_ends:
                    break  # it may be a fault, and no step should build on one
        self.is_stuck = self.sheet is before
        return None


def what_if(
    sheet: Sheet, guesses: Sequence[Edges], care: int, rounds: int | None
) -> Search[Finding | None]:
    """The easiest to follow of the `guesses` that fail within so many `rounds`."""
    trials = {guess: Trial(sheet.marked(guess), care) for guess in guesses}
    failed: list[Finding] = []
    for done in count():
        for guess, trial in list(trials.items()):
            if argument := (yield from trial.advance()):
                endings = sheet.known
                failed.append(Finding("what_if", sheet, off=guess, endings=endings, chain=argument))
                rounds = done + ROUNDS_AFTER_FIRST if len(failed) == 1 else rounds
            if argument or trial.is_stuck:
                del trials[guess]
        if not trials or done == rounds or len(failed) >= COMPARED:
            break
    plainest = []
    for finding in sorted(failed, key=effort)[:COMPARED]:
        plainest.append((yield from _plainest(finding)))
    return min(plainest, key=effort, default=None)


def effort(finding: Finding) -> int:
    """How hard a what-if is to follow."""
    *steps, fault = finding.chain
    marks = sum(step.edges.bit_count() for step in steps)
    return marks + FAULT_EFFORT.get(fault.kind, 0) + ENDING_EFFORT * len(finding.endings)


def _plainest(finding: Finding) -> Search[Finding]:
    """A what-if without the marks and endings that it can do without."""
    sheet = finding.sheet
    chain = yield from shortened(sheet.marked(finding.off), finding.chain)
    for ending in sheet.known:
        without = sheet.knowing(*(other for other in sheet.known if other != ending))
        if told := (yield from retold(without.marked(finding.off), chain)):
            sheet, chain = without, told
    return replace(finding, sheet=sheet, endings=sheet.known, chain=chain)

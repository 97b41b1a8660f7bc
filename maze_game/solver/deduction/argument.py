"""An argument is a row of steps that ends in a fault. This cuts one down to what the fault needs.

No step records what it rests on. Earlier marks are left out to see whether it still follows.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from maze_game.core.search import Search
from maze_game.solver.deduction.faults import COLOURS, GLANCE, NARROWS, find_fault
from maze_game.solver.deduction.finding import Finding
from maze_game.solver.deduction.sheet import Sheet, hard_endings
from maze_game.solver.deduction.steps import EASY, rooms
from maze_game.solver.paint.board import Edges, members

Argument = tuple[Finding, ...]

CARE = {  # that it takes to find these faults
    **dict.fromkeys(("split", "two_pockets", "false_pocket", "crossing"), NARROWS),
    **dict.fromkeys(("imbalance", "room_imbalance"), COLOURS),
}


def shortened(sheet: Sheet, argument: Argument) -> Search[Argument]:
    """An argument about this sheet, without the marks that its fault does not rest on."""
    *steps, fault = argument
    needed = yield from _marks_behind(fault, sheet, steps, 0)
    kept = [fault]
    while steps:
        step = steps.pop()
        if step.edges & needed:
            kept.append(_narrowed(step, needed))
            needed |= yield from _marks_behind(kept[-1], sheet, steps, needed)
    return (yield from retold(sheet, kept[::-1])) or argument


def retold(sheet: Sheet, argument: Sequence[Finding]) -> Search[Argument | None]:
    """The same argument about another sheet, if it holds there."""
    told = []
    for finding in argument:
        if not (found := (yield from _again(finding, sheet))):
            return None
        told.append(found)
        sheet = found.written(sheet)
    return tuple(told)


def _narrowed(step: Finding, needed: Edges) -> Finding:
    """The part of a step that decides these edges. A tile that uses both its ways keeps both."""
    board = step.sheet.board
    if step.kind == "two_ways":
        needed = board.touching(step.tiles & board.touched(step.on & needed))
    return replace(step, on=step.on & needed, off=step.off & needed)


def _again(finding: Finding, sheet: Sheet) -> Search[Finding | None]:
    """The same step or kind of fault on another sheet, if it can be seen there."""
    yield
    knowing = sheet
    if kinds := {"pocket", "colour"} & {ending.kind for ending in finding.endings}:
        endings = sheet.known or (yield from hard_endings(sheet))
        knowing = sheet.knowing(*(ending for ending in endings if ending.kind in kinds))
    if finding.chain:
        chain = yield from retold(knowing.marked(finding.off), finding.chain)
        return replace(finding, sheet=sheet, endings=knowing.known, chain=chain) if chain else None
    if not finding.edges:
        fault = yield from find_fault(knowing, CARE.get(finding.kind, GLANCE))
        return fault if fault and fault.kind == finding.kind else None
    steps = (yield from rooms(sheet)) if finding.kind == "room" else EASY[finding.kind](knowing)
    for step in steps:
        if not finding.edges & ~step.edges:
            tiles = step.tiles & sheet.board.touched(finding.edges)
            whole = tiles & ~sheet.board.touched(step.edges ^ finding.edges)
            if not finding.edges & ~sheet.board.touching(whole):
                tiles = whole  # those with every way drawn account for all the lines
            return replace(step, tiles=tiles, on=finding.on, off=finding.off)
    return None


def _marks_behind(
    finding: Finding, sheet: Sheet, earlier: Sequence[Finding], needed: Edges
) -> Search[Edges]:
    """The fewest marks of the `earlier` steps that it rests on, beside those `needed` anyway."""
    lines, crosses = sum(step.on for step in earlier), sum(step.off for step in earlier)

    def holds(marks: Edges) -> Search[Finding | None]:
        return _again(finding, sheet.marked(lines & (marks | needed), crosses & (marks | needed)))

    spare = [1 << position for step in earlier for position in members(step.edges & ~needed)]
    return (yield from _fewest(spare, holds))


def _fewest(marks: list[Edges], holds: Callable[[Edges], Search[object]]) -> Search[Edges]:
    """Leave out marks while something still `holds`: many at once if it can, the latest first."""
    kept, groups = sum(marks), [marks] if marks else []
    while groups:
        group = groups.pop()
        if (yield from holds(kept ^ sum(group))):
            kept ^= sum(group)
        elif half := len(group) // 2:
            groups += [group[:half], group[half:]]
    return kept

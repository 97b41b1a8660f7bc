"""The shortest argument that settles the player's next move."""

from collections.abc import Iterable, Sequence
from itertools import product

from maze_game.core.search import Search
from maze_game.solver.deduction.proof import Proof, behind, merged
from maze_game.solver.deduction.techniques import (
    Step,
    bottleneck,
    last_colour,
    nearest_first,
    supposing,
)
from maze_game.solver.paint.board import Board, Edges, members
from maze_game.solver.paint.propagate import Knowledge, join_runs, untouched_ends

# How hard each kind of step is to follow. Any other kind counts 2.
EFFORT = {
    **dict.fromkeys(("taken", "suppose"), 0),
    **dict.fromkeys(("two_ways", "one_way", "dead_end", "early_end", "starved"), 1),
    **dict.fromkeys(("what_if", "room", "pocket", "cut_off", "blocked", "behind_one"), 4),
    **{"between_two": 6, "last_colour": 10, "last_finish": 12, "stranded": 16},
}
LONGEST_CHAIN = 20  # rounds
WHAT_IFS_COMPARED = 6
FORCED = ("two_ways", "one_way")
UNSPOKEN = ("taken", "early_end")  # mentioned only by the steps that rest on them
TOLD_AT_ONCE = {UNSPOKEN: None, FORCED: 6, ("order",): 3, ("loop",): 3}


def next_lesson(board: Board, move: Edges, wrong: Edges) -> Search[list[Step]]:
    """Steps that prove `move`, an edge that wins, or rule out the `wrong`. Empty if none do."""
    proof = Proof(board)
    refuted: dict[int, Step] = {}
    while True:
        yield from _refute(proof, wrong, refuted)
        while _is_open(proof, wrong) and (yield from proof.advance()):
            pass
        if not _is_open(proof, wrong):
            break
        yield from _refute(proof, wrong, refuted)
        known = _knowledge(proof)
        step = yield from bottleneck(proof.puzzle, known)
        step = step or last_colour(board, proof.may)
        if not step and any(at not in refuted for at in members(wrong & proof.may)):
            step = yield from _shortest_what_if(proof, known)
        if not step:
            break
        proof.add(step)

    lessons = [behind(proof.steps, move)]
    for chosen in product(*([[], [step]] for step in refuted.values())):
        lessons.append(behind(sum(chosen, proof.steps), wrong))
    whole = (_certain_first(steps) for steps, given in lessons if not given & board.steps)
    return min(whole, key=_effort, default=[])


def grouped(steps: Sequence[Step]) -> list[list[Step]]:
    """The same argument, with steps of one sort side by side if none rests on another."""
    groups, left = [], list(steps)
    while left:
        ready, waiting = [], 0
        for step in left:
            ready += [] if step.needs & waiting else [step]
            waiting |= step.on | step.off
        first = min(ready, key=lambda step: step.kind not in UNSPOKEN)
        group = [first]
        for kinds, most in TOLD_AT_ONCE.items():
            if first.kind in kinds:
                group = [step for step in ready if step.kind in kinds][:most]
        groups.append(group)
        left = [step for step in left if step not in group]
    return groups


def _certain_first(steps: Iterable[Step]) -> list[Step]:
    """Takes out of each what-if the steps that hold without its guess, and says them once."""
    said: list[Step] = []
    decided = 0
    for step in steps:
        parts = [step]
        if step.chain:
            guess, *chain, clash = step.chain
            supposed, own, certain = guess.on, [], []
            for link in chain:
                if link.needs & supposed:
                    supposed |= link.on | link.off
                    own.append(link)
                else:
                    certain.append(link)
            needs = merged([*own, clash]).needs & ~supposed
            parts = [*certain, step._replace(needs=needs, chain=(guess, *own, clash))]
        for part in parts:
            if (part.on | part.off) & ~decided:
                said.append(part._replace(on=part.on & ~decided, off=part.off & ~decided))
                decided |= part.on | part.off
    return said


def _is_open(proof: Proof, wrong: Edges) -> bool:
    return bool(wrong & proof.may) and not proof.clash


def _refute(proof: Proof, wrong: Edges, refuted: dict[int, Step]) -> Search[None]:
    """Keep the shortest what-if against each wrong move."""
    for position in members(wrong & proof.may):
        if steps := (yield from proof.refute(1 << position, LONGEST_CHAIN)):
            refuted[position] = _easiest(proof, [refuted.get(position, steps[0]), *steps])


def _shortest_what_if(proof: Proof, known: Knowledge) -> Search[Step | None]:
    found = []
    for edge in nearest_first(proof.board, known.may ^ known.must):
        if (yield from supposing(proof.puzzle, known, edge)):
            steps = yield from proof.refute(edge, LONGEST_CHAIN)
            found += [_easiest(proof, steps)] if steps else []
        if len(found) == WHAT_IFS_COMPARED:
            break
    return _easiest(proof, found) if found else None


def _knowledge(proof: Proof) -> Knowledge:
    far_end = untouched_ends(proof.board)
    join_runs(proof.board, far_end, proof.must, proof.must)
    return Knowledge(proof.may, proof.must, far_end)


def _easiest(proof: Proof, steps: Iterable[Step]) -> Step:
    return min(steps, key=lambda step: _effort(behind([*proof.steps, step], step.off)[0]))


def _effort(steps: Iterable[Step]) -> int:
    return sum(EFFORT.get(step.kind, 2) + _effort(step.chain) for step in steps)

"""The best order of picks: proved where the board is small enough, else the best found."""

from typing import NamedTuple

from maze_game.core.search import Search
from maze_game.solver.blocks.physics import COLOURS, RAINBOW, groups, pick, shark_line

# Effort is counted in cells looked at, not seconds, so that every machine gives the same answer.
PROOF_EFFORT = 3_000_000
BEAM_EFFORT = 72_000_000  # a beam costs about its width times the cube of the board's area
WIDEST_BEAM = 200
LARGEST_PROOF = 64  # blocks
MAX_REMEMBERED = 30_000  # freeing a larger table would stall the window


class Line(NamedTuple):
    """A whole game: its picks, their score, and whether no game scores more."""

    score: int
    picks: tuple[int, ...]  # each group's anchor
    proved: bool


class _Candidate(NamedTuple):
    """A board in the beam. Candidates sort by their promise."""

    promise: int  # the score so far, and that of every group on the board
    board: bytes
    score: int
    picks: tuple[int, ...]


def best_line(board: bytes, effort: int = PROOF_EFFORT) -> Search[Line]:
    """The best game found. With less than the full `effort`, only a proof is tried."""
    shark = yield from shark_line(board)
    best = Line(sum(g.score for g in shark), tuple(g.anchor for g in shark), proved=False)
    if sum(map(board.count, COLOURS + RAINBOW)) <= LARGEST_PROOF:
        best = yield from _branch_and_bound(board, best, effort)
    if not best.proved and effort >= PROOF_EFFORT:
        best = max(best, (yield from _beam(board)))
    return best


def _ceiling(board: bytes) -> int:
    """No play beats taking each colour whole, with all the rainbows in the largest."""
    *others, largest = sorted(map(board.count, COLOURS))
    top = (largest + board.count(RAINBOW)) ** 2
    return top + sum([count * count for count in others if count > 1])


def _branch_and_bound(board: bytes, best: Line, effort: int) -> Search[Line]:
    """Try every game that could beat `best`, until the `effort` is spent."""
    reached: dict[bytes, int] = {}  # the best score with which each board was reached
    untried: list[tuple[bytes, int, tuple[int, ...]]] = [(board, 0, ())]
    while untried:
        board, score, picks = untried.pop()
        if score + _ceiling(board) <= best.score or reached.get(board, -1) >= score:
            continue
        if len(reached) < MAX_REMEMBERED:
            reached[board] = score
        options = sorted(groups(board))
        if not options and score > best.score:
            best = Line(score, picks, proved=False)
        for group in options:
            untried.append((pick(board, group), score + group.score, (*picks, group.anchor)))
        effort -= len(board) * (1 + len(options))
        if effort < 0:
            return best
        yield
    return best._replace(proved=True)


def _beam(board: bytes) -> Search[Line]:
    """Keep the most promising boards after each pick, judged by the groups that they offer."""
    width = min(WIDEST_BEAM, max(1, BEAM_EFFORT // len(board) ** 3))
    best = Line(0, (), proved=False)
    beam = [_Candidate(0, board, 0, ())]
    while beam:
        ahead: dict[bytes, _Candidate] = {}
        for _, board, score, picks in beam:
            options = groups(board)
            if not options:
                best = max(best, Line(score, picks, proved=False))
            for group in options:
                after, total = pick(board, group), score + group.score
                promise = total + sum([other.score for other in groups(after)])
                entry = _Candidate(promise, after, total, (*picks, group.anchor))
                ahead[after] = max(entry, ahead.get(after, entry))
                yield
        beam = sorted(ahead.values(), reverse=True)[:width]
    return best

"""Small steps taken one at a time, each with what it rests on, so that a hint can retrace them.

`deduce` reaches the same edges much faster, and cannot say why.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy

from maze_game.core.search import Search
from maze_game.solver.deduction.arms import NOTHING_CUT_OFF, Arms
from maze_game.solver.deduction.techniques import Puzzle, Step, StepKind
from maze_game.solver.paint.board import Board, Edges, Tiles, members

SHUT_OFF = ("blocked", "cut_off", "behind_one", "between_two", "stranded")
FAILURES_COMPARED = 3  # a later one may be easier to see


def behind(steps: Sequence[Step], wanted: Edges) -> tuple[list[Step], Edges]:
    """The steps that decide the `wanted` edges, and the edges that those take as given."""
    kept = []
    for step in reversed(steps):
        if decided := (step.on | step.off) & wanted:
            kept.append(step._replace(off=step.off & wanted))
            wanted = wanted ^ decided | step.needs
    return kept[::-1], wanted


def merged(steps: Iterable[Step]) -> Step:
    """All that these steps are about, decide and rest on."""
    tiles = on = off = needs = ways = 0
    for step in steps:
        tiles, on, off, needs = tiles | step.tiles, on | step.on, off | step.off, needs | step.needs
        ways |= step.ways
    return Step("merged", tiles, on, off, needs, ways)


def drawn(steps: Iterable[Step]) -> Edges:
    """The edges that these steps show to be certain."""
    whole = merged(steps)
    return whole.on | whole.ways


def barred(steps: Iterable[Step]) -> Edges:
    """The edges that these steps rule out, other than by filling a tile."""
    return merged(step for step in steps if step.kind != "taken").off


def closed(board: Board, must: Edges) -> Edges:
    """The other ways of the tiles that have all their lines."""
    return board.touching(board.degrees(*board.unpack(must))[1]) & ~must


class Proof:
    def __init__(self, board: Board) -> None:
        self.board, self.puzzle = board, Puzzle(board)
        self.stretches = self.puzzle.stretches
        self.may = board.edges & ~board.pack(0, 0, board.tiles(board.numbers[:-1]))
        finishes = board.edges & ~board.steps
        self.must = finishes if finishes.bit_count() == 1 else 0
        self.steps: list[Step] = []
        self.clash: Step | None = None

    def add(self, step: Step) -> None:
        """Take a step, and drop the other ways of the tiles that it fills."""
        board = self.board
        on, off = step.on & ~self.must, step.off & self.may & ~self.must
        if self.clash or on & ~self.may or not on | off:
            return
        self.steps.append(step._replace(on=on, off=off))
        self.may ^= off
        for edge in (1 << position for position in members(on)):
            if not self.clash and (wrong := self._wrong_join(edge)):
                self.clash = wrong._replace(off=0, needs=wrong.needs | edge)
            self.must |= edge
        if finish := on & ~board.steps:
            self.add(Step("taken", off=self.may & ~board.steps, needs=finish))
        full = board.degrees(*board.unpack(self.must))[1]
        for tile in members(full & board.touched(on)):
            around = board.touching(1 << tile)
            self.add(Step("taken", 1 << tile, off=around, needs=around & self.must))

    def advance(self) -> Search[bool]:
        """Take every step that can be seen at a glance. False if there is none."""
        found, before = [], len(self.steps)
        for step in self._glance():
            found += [step] if step else []
            yield
        for step in sorted(found, key=lambda step: step.needs.bit_count()):
            self.add(step)
            yield
        return len(self.steps) > before

    def refute(self, edge: Edges, rounds: int) -> Search[list[Step]]:
        """Suppose an edge. For each way in which that soon fails, a step that rules it out."""
        trial, found = copy(self), list[Step]()
        trial.steps = []
        trial.add(Step("suppose", on=edge))
        for _ in range(rounds):
            plain = trial.clash or trial._starved()
            if clash := plain or (yield from trial._cut_off()):
                chain, needs = behind(trial.steps, clash.needs | edge)
                found.append(Step("what_if", off=edge, needs=needs, chain=(*chain, clash)))
            if plain or len(found) == FAILURES_COMPARED or not (yield from trial.advance()):
                break
        return found

    def _glance(self) -> Iterator[Step | None]:
        board, may, must = self.board, self.may, self.must
        three = board.degrees(*board.unpack(may))[2]
        for tile in members(board.touched(may ^ must) & ~three):
            around = board.touching(1 << tile)
            ways, finish = around & may, around & may & ~board.steps
            kind: StepKind = "two_ways" if (ways ^ finish).bit_count() == 2 else "one_way"
            kind = "dead_end" if finish & ~must else kind
            yield Step(kind, 1 << tile, on=ways, needs=around ^ ways | finish & must, ways=ways)
        if (finish := may & ~board.steps).bit_count() == 1:
            others = board.edges & ~board.steps ^ finish
            yield Step("last_finish", board.touched(finish), on=finish, needs=others)
        ends = board.touched(must) | board.tied | self.stretches.stop_tiles
        for position in members(may & ~must & ~board.touching(board.floor ^ ends)):
            yield self._wrong_join(1 << position)

    def _wrong_join(self, edge: Edges) -> Step | None:
        """Why this edge may not be added: it closes the stroke or a loop, or skips a number."""
        board, must = self.board, self.must
        ends, start, finish = board.touched(edge), 1 << board.start, must >> 2 * board.size
        is_step = edge & board.steps
        if board.numbers and Arms(self.stretches, must).skipping(edge):
            stops = self.stretches.stop_tiles | finish
            arms = board.flood(ends & ~stops, must & ~board.touching(stops))
            lines = must & board.touching(arms)
            joined = (ends | board.touched(lines)) & stops
            lines |= must & board.pack(0, 0, joined)
            if is_step:
                return Step("order", off=edge, needs=lines, stops=joined)
            return Step("early_end", ends, off=edge, needs=lines, stops=joined)
        if board.stroke_edges - must.bit_count() > 1:
            run, both = board.flood(ends & -ends, must), board.flood(ends, must)
            lines = must & board.touching(both)
            if is_step and run == both:
                return Step("loop", run, off=edge, needs=lines)
            if is_step and both & start and both & finish:
                return Step("short_cut", off=edge, needs=lines)
            if not is_step and run & start:
                return Step("early_end", ends, off=edge, needs=lines)
        return None

    def _starved(self) -> Step | None:
        """A tile that is left with too few ways."""
        board = self.board
        starved = board.floor ^ board.degrees(*board.unpack(self.may))[1]
        if not (tile := starved & -starved):
            return None
        around = board.touching(tile)
        kind: StepKind = "starved" if around & self.may & board.steps else "cut_off"
        return Step(kind, tile, needs=around & ~self.may)

    def _cut_off(self) -> Search[Step | None]:
        """A stretch with no way left, or tiles that none can reach, from the fewest edges."""
        board, may, must = self.board, self.may, self.must
        fault = Arms(self.stretches, must).cut_off(may)
        if fault == NOTHING_CUT_OFF:
            return None
        facts = [members(step.on | step.off) for step in self.steps]
        older = members(must | board.edges ^ may)
        for position in dict.fromkeys([*older, *(at for fact in facts for at in fact)][::-1]):
            edge = 1 << position & board.steps
            if Arms(self.stretches, must & ~edge).cut_off(may | edge) == fault:
                may, must = may | edge, must & ~edge
            yield
        return self._fault(may, must)

    def as_drawn(self, clash: Step, steps: Sequence[Step]) -> Step:
        """Tiles that are shut off may be fewer with all these steps in view than with its own."""
        if clash.kind not in SHUT_OFF:
            return clash
        must = self.must | drawn(steps)
        may = self.may & ~merged(steps).off & ~closed(self.board, must)
        return self._fault(may, must) or clash

    def _fault(self, may: Edges, must: Edges) -> Step | None:
        board, needs = self.board, must | self.board.steps & ~may
        stretch, stranded = Arms(self.stretches, must).cut_off(may)
        if stretch is None and not stranded:
            return None
        reach = Arms(self.stretches, must).reach(may)
        if stretch is not None:
            shut = min(filter(None, reach[stretch : stretch + 2]), key=int.bit_count)
            stops = self._stop(stretch) | self._stop(stretch + 1)
            return Step("blocked", shut, needs=needs, stops=stops)
        tiles = board.flood(stranded & -stranded, may & ~board.leaving(stranded))
        near = [number for number, side in enumerate(reach) if side & tiles]
        kinds: dict[int, StepKind] = {0: "cut_off", 1: "behind_one"}
        kind = kinds.get(len(near), "stranded")
        if len(near) == 2 and near[1] - near[0] > 1:
            kind = "between_two"
        return Step(kind, tiles, needs=needs, stops=sum(map(self._stop, near)))

    def _stop(self, number: int) -> Tiles:
        """The tile of the start, a number, or the finish if that is known."""
        if number == len(self.stretches.stops):
            return self.must >> 2 * self.board.size
        return 1 << self.stretches.stops[number]

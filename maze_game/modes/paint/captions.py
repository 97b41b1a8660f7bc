"""The sentence for each step of a hint, and the marks that it speaks of."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.modes.paint.reasons import chessboard_note
from maze_game.solver.deduction.lesson import FORCED
from maze_game.solver.deduction.proof import Proof, barred, closed, drawn, merged
from maze_game.solver.deduction.techniques import Step
from maze_game.solver.paint.board import Board, Edges, Tiles


class Caption(NamedTuple):
    message: Message
    marks: Mapping[Cell, str] = {}
    signs: Edges = 0  # the ways that it rules out
    shut: Edges = 0  # those that it needs to be seen as closed
    doors: Edges = 0


def both(first: Message, second: Message) -> Message:
    return Message("hint.both", first=first, second=second)


class Captions(NamedTuple):
    level: Level
    board: Board
    told: Sequence[Step]  # the steps so far

    def of(self, group: Sequence[Step]) -> list[Caption]:
        step, whole = group[0], merged(group)
        if step.kind == "last_colour":
            return self._last_colour()
        shut = self._closed() & whole.needs
        if step.kind in ("pocket", "room"):
            return [self._room(step)._replace(shut=shut)]
        if step.kind in FORCED:
            caption = self._forced(group)
        else:
            message = Message(f"hint.{step.kind}", n=len(group), **self._names(step.stops))
            caption = Caption(message, signs=whole.off & self.board.steps)
        if shut:
            caption = caption._replace(message=both(self._why_closed(shut), caption.message))
        return [caption._replace(shut=shut)]

    def full(self, moves: Edges) -> Caption:
        """These moves lead to tiles that have all their lines."""
        message = both(self._why_closed(moves), Message("hint.full", n=moves.bit_count()))
        return Caption(message, signs=moves)

    def split(self, group: Sequence[Step]) -> list[list[Step]]:
        """Sets apart the tiles whose reason not to be last has marks of its own."""
        parts = defaultdict(list)
        for step in group:
            cause = self._why_not_last(step.tiles) if step.kind == "two_ways" else None
            parts[cause if cause and cause.kind in ("pocket", "last_colour") else None].append(step)
        return list(parts.values())

    def failure(self, clash: Step) -> Caption:
        """What is wrong at the end of a what-if."""
        clash = Proof(self.board).as_drawn(clash, self.told)
        board, tiles = self.board, clash.tiles
        kind: str = clash.kind
        marks = self._marks(tiles, "pocket" if kind == "blocked" else "trouble")
        values: dict[str, object] = {"n": tiles.bit_count(), **self._names(clash.stops)}
        shut = self._closed() & board.leaving(tiles) if kind != "loop" else 0
        if kind in ("starved", "early_end"):
            values["ending"], behind = self._ending(clash if kind == "early_end" else None, tiles)
            marks = over(behind, marks)
        elif kind == "blocked":
            shut = board.leaving(tiles)
            values["others"] = Message("hint.name.numbers" if board.numbers else "hint.name.lines")
            if not tiles & self._earliest(clash.stops):
                kind = "blocked_out"
        return Caption(Message(f"hint.fails.{kind}", **values), marks, shut=shut)

    def _forced(self, group: Sequence[Step]) -> Caption:
        tiles, kinds = merged(group).tiles, {step.kind for step in group}
        kind, marks = kinds.pop() if len(kinds) == 1 else "forced", self._marks(tiles, "hint")
        message = Message(f"hint.{kind}", n=len(marks))
        cause = self._why_not_last(tiles)
        spoken = [step.kind for step in self.told if step.kind != "taken"]
        if cause and kind == "two_ways" and (cause.kind != "taken" or spoken[-1] == "dead_end"):
            ending, behind = self._ending(cause, tiles)
            message = Message("hint.not_last", n=len(marks), ending=ending)
            marks = over(behind, marks)
        return Caption(message, marks)

    def _why_not_last(self, tiles: Tiles) -> Step | None:
        finishes = self.board.pack(0, 0, tiles)
        causes = (step for step in self.told if step.off & finishes)
        return min(causes, key=lambda step: step.kind == "taken", default=None)

    def _ending(self, cause: Step | None, tiles: Tiles) -> tuple[Message, Mapping[Cell, str]]:
        """Why the stroke does not finish on these tiles, and the marks that show it."""
        board, cause = self.board, cause or self._why_not_last(tiles)
        kind, marks = "flag" if board.flag else "number", dict[Cell, str]()
        if cause:
            kind = "joined" if cause.kind == "early_end" and cause.stops else cause.kind
            if kind == "pocket":
                marks = self._marks(cause.tiles, "pocket")
            elif kind == "last_colour":
                marks = self._chessboard(board.floor)
        values = {
            "colour": self._colour(board.light),
            "first": self._names(cause.stops if cause else 0)["first"],
            "last": self._names(board.tiles(board.numbers[-1:]))["first"],
        }
        return Message(f"hint.ending.{kind}", **values), marks

    def _room(self, step: Step) -> Caption:
        board, marks = self.board, self._marks(step.tiles, "pocket")
        twins = [far for near, far in board.portals.items() if step.tiles >> near & 1]
        is_left_by_portal = board.tiles(twins) & ~step.tiles
        doors = step.ways & board.steps
        message = Message(
            f"hint.{step.kind}" + ".portal" * bool(is_left_by_portal), n=doors.bit_count()
        )
        if board.tiles(twins) & step.tiles:
            message = both(message, Message("hint.inner_portals"))
        return Caption(message, marks | self._marks(step.stops, "hint"), doors=doors)

    def _last_colour(self) -> list[Caption]:
        """Counts the changes of colour that are still to come."""
        board, portals = self.board, self.level.portals
        squares = self._chessboard(board.floor)
        counts: dict[Cell, str] = {}
        total = 0
        for cell in sorted(set(squares) - {self.level.start}):
            twin = portals.get(cell, cell)
            is_shared = twin in counts and squares[twin] == squares[cell]
            total += not is_shared
            counts[cell] = counts[twin] if is_shared else str(total)
        own, last = self._colour(1 << board.start), self._colour(board.light)
        count = Message("hint.count" + ".portals" * (total < len(counts)), n=total)
        result = Message(
            f"hint.count.{'odd' if total % 2 else 'even'}", n=total, own=own, last=last
        )
        numbered = over(squares, counts)
        return [
            Caption(Message("hint.chessboard", own=own), squares),
            Caption(count, numbered),
            Caption(result, numbered),
        ]

    def _closed(self) -> Edges:
        """The ways that are closed only because a tile has all its lines."""
        board, lines = self.board, drawn(self.told) | self.board.pack(0, 0, self.board.flag)
        return closed(board, lines) & board.steps & ~barred(self.told)

    def _why_closed(self, ways: Edges) -> Message:
        """Names the least usual of the full tiles that these ways lead to."""
        board, lines = self.board, drawn(self.told)
        reached = board.touched(ways) & board.touched(lines & board.steps)
        kinds = {
            "portal": board.tiles(board.portals),
            "finish": board.touched(lines & ~board.steps) | board.flag,
            "cat": 1 << board.start,
        }
        kind = next((kind for kind, tiles in kinds.items() if tiles & reached), "tile")
        return Message(f"hint.shut.{kind}")

    def _earliest(self, stops: Tiles) -> Tiles:
        return next(1 << at for at in (self.board.start, *self.board.numbers) if stops >> at & 1)

    def _names(self, tiles: Tiles) -> dict[str, Message]:
        """What to call the first two stops among these tiles, and all of them."""
        cells, level = self.board.cells(tiles), self.level
        names = [Message("hint.name.cat")] * (level.start in cells)
        numbers = sorted(mark.value for mark in level.marked("number") if mark.cell in cells)
        names += [Message("hint.name.number", number=number) for number in numbers]
        finish = Message("hint.name.flag" if level.cells("goal") else "hint.name.end")
        if len(names) < len(cells) or not names:
            names.append(finish)
        every = reduce(lambda some, one: Message("hint.name.list", first=some, second=one), names)
        return {"first": names[0], "second": [*names, finish][1], "all": every}

    def _chessboard(self, tiles: Tiles) -> dict[Cell, str]:
        return dict(chessboard_note("", self.board.cells(tiles)).marks)

    def _colour(self, tiles: Tiles) -> Message:
        return Message(f"hint.name.{min(self._chessboard(tiles).values(), default='light')}")

    def _marks(self, tiles: Tiles, mark: str) -> dict[Cell, str]:
        return dict.fromkeys(self.board.cells(tiles), mark)


def over(behind: Mapping[Cell, str], marks: Mapping[Cell, str]) -> dict[Cell, str]:
    return {**behind, **{c: f"{behind.get(c, '')} {mark}".strip() for c, mark in marks.items()}}

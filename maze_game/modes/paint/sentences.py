"""The sentence for a finding, be it the step of a hint or the reason for a loss."""

from collections.abc import Sequence
from functools import reduce

from maze_game.core.level import Level
from maze_game.core.message import Message, together
from maze_game.solver.deduction.faults import joined_stops
from maze_game.solver.deduction.finding import Finding
from maze_game.solver.deduction.sheet import Ending, Sheet
from maze_game.solver.paint.board import Board, Tiles, members

BARRING = ("order", "loop", "short_cut")  # the easy steps that put up stop signs


def shade(board: Board, tile: int) -> str:
    """A tile's colour on the chessboard."""
    return "dark" if sum(board.cell(tile)) % 2 else "light"


def colour_keeping_jumps(board: Board, tiles: Tiles) -> int:
    """How many pairs of portals among these tiles have both ends on one colour."""
    pairs = [(near, far) for near, far in board.portals.items() if near < far]
    inside = [(near, far) for near, far in pairs if tiles >> near & tiles >> far & 1]
    return sum(shade(board, near) == shade(board, far) for near, far in inside)


def closed_gaps(finding: Finding, shown: Sheet) -> Tiles:
    """Where a stretch is blocked: the tiles beside its area that supposed lines have taken."""
    if finding.kind != "blocked":
        return 0
    board = shown.board
    beside = board.touched(board.leaving(finding.area) & shown.ways) & ~finding.area
    return beside & board.touched(finding.sheet.lines & ~shown.lines) & ~(1 << board.start)


class Sentences:
    def __init__(self, level: Level, shown: Sheet) -> None:
        """`shown` holds the pencil marks that the board shows by itself."""
        self._board = board = shown.board
        self._shown = shown
        self._numbers = {board.tile(mark.cell): mark.value for mark in level.marked("number")}

    def of(self, finding: Finding) -> Message:
        """The sentence for a finding. It speaks of the marks that `pictures` draws for it."""
        board, kind = self._board, finding.kind
        if kind == "two_ways":
            return self._two_ways(finding)
        if kind == "one_way":
            return Message(
                "found.one_way.flag" if finding.tiles & board.flag else "found.one_way.cat"
            )
        if kind == "room":
            return self._room(finding)
        stops = finding.stops
        if kind == "order":
            stops = joined_stops(finding.sheet, finding.off & -finding.off)
        names = [self._name(stop) for stop in stops]
        values: dict[str, object] = dict(zip("abcd", names, strict=False))
        if kind == "stranded":
            values["all"] = reduce(lambda a, b: Message("name.list", first=a, second=b), names)
        if is_counted := kind in ("imbalance", "room_imbalance"):
            shades = [shade(board, tile) for tile in members(finding.area)]
            values |= {"light": shades.count("light"), "dark": shades.count("dark")}
        count = (finding.edges or finding.tiles).bit_count()
        key = f"found.{kind}"
        if gaps := closed_gaps(finding, self._shown):
            key, count = "found.blocked.now", gaps.bit_count()
        parts = [*self.endings(finding), Message(key, n=count, **values)]
        if is_counted and colour_keeping_jumps(board, finding.area):
            parts.append(Message("found.portal_keeps_colour"))
        if kind == "blocked" and finding.area & board.tiles(board.portals):
            parts.append(Message("found.portals_inside"))
        if kind == "crowded" and finding.tiles & board.tiles(board.portals):
            parts.append(Message("found.portal_way"))
        return together(*parts)

    def following(self, steps: Sequence[Finding], key: str) -> Message:
        """One sentence for several easy steps, and what their special marks stand for."""
        kinds = {step.kind for step in steps}
        parts = [Message("follow.dead_end")] if any(map(_rests_on_dead_end, steps)) else []
        if reasons := [Message(f"follow.{kind}") for kind in BARRING if kind in kinds]:
            why = reduce(lambda a, b: Message("follow.or", first=a, second=b), reasons)
            parts.append(Message("follow.signs", why=why))
        if tiles := sum(step.tiles.bit_count() for step in steps if step.kind != "dead_end"):
            parts.append(Message(key, n=tiles))
        return together(*parts)

    def endings(self, finding: Finding) -> list[Message]:
        """What it knows about the last tile."""
        return [self._ending(ending) for ending in finding.endings]

    def _two_ways(self, step: Finding) -> Message:
        count, (ending,) = step.tiles.bit_count(), step.endings
        if ending.kind == "colour":
            colour = Message(f"name.{shade(self._board, next(members(step.tiles)))}")
            return together(
                self._ending(ending), Message("found.two_ways.colour", n=count, colour=colour)
            )
        if not _is_in_view(step.sheet, ending):
            parts = [self._ending(ending), Message("found.two_ways.not_last", n=count)]
        else:
            is_shut = bool(self._board.touching(step.tiles) & step.sheet.shut)
            parts = [Message("found.two_ways", n=count)] + [Message("found.shut")] * is_shut
        if step.tiles & self._board.tied:
            parts.append(Message("found.portal_way"))
        return together(*parts)

    def _room(self, step: Finding) -> Message:
        board, room = self._board, step.area
        if any(room >> near & 1 and not room >> far & 1 for near, far in board.portals.items()):
            return Message("found.room.portal")
        return Message("found.room", n=(board.leaving(room) & step.sheet.ways).bit_count())

    def _ending(self, ending: Ending) -> Message:
        board = self._board
        if ending.kind == "number":
            return Message("ending.number", last=self._name(board.numbers[-1]))
        if ending.kind != "colour":
            return Message(f"ending.{ending.kind}")
        jumps = colour_keeping_jumps(board, board.floor)
        changes = board.floor.bit_count() - 1 - jumps
        return Message(
            "ending.colour.portals" if jumps else "ending.colour",
            tiles=board.floor.bit_count() - 1,
            n=jumps,
            changes=changes,
            parity=Message("name.odd" if changes % 2 else "name.even"),
            own=Message(f"name.{shade(board, board.start)}"),
            last=Message(f"name.{shade(board, next(members(board.light)))}"),
        )

    def _name(self, stop: int) -> Message:
        if stop in self._numbers:
            return Message("name.number", number=self._numbers[stop])
        if stop == self._board.start:
            return Message("name.cat")
        return Message("name.flag" if self._board.flag else "name.finish")


def _is_in_view(sheet: Sheet, ending: Ending) -> bool:
    """Whether the board shows the finish already: a flag, or a dead end with its line drawn."""
    return ending.kind == "flag" or (ending.kind == "dead_end" and bool(sheet.drawn_finish))


def _rests_on_dead_end(step: Finding) -> bool:
    return step.kind == "dead_end" or any(ending.kind == "dead_end" for ending in step.endings)

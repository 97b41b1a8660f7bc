"""Findings as notes: a sentence, and the marks on the board that it speaks of."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message, together
from maze_game.core.scene import Note
from maze_game.modes.paint.sentences import Sentences, closed_gaps, shade
from maze_game.solver.deduction.argument import Argument
from maze_game.solver.deduction.finding import Finding
from maze_game.solver.deduction.sheet import Sheet
from maze_game.solver.paint.board import Edges, Tiles, members

MARKS_IN_A_PICTURE = 4  # the forced lines of a loss share a picture up to this many


class Pictures:
    def __init__(self, level: Level, sheet: Sheet) -> None:
        """`sheet` holds the pencil marks that the board shows by itself."""
        self._sheet, self._board = sheet, sheet.board
        self._sentences = Sentences(level, sheet)

    def step(self, step: Finding) -> Note:
        """One picture, or for a what-if up to three."""
        return in_a_row(list(self._of_step(step)))

    def loss(self, argument: Argument) -> Note:
        """Forced lines and the fault that they lead to, in one picture."""
        *steps, fault = argument
        lead = [Message("found.forced")] if any(step.on for step in steps) else []
        note = self._note([fault], together(*lead, self._sentences.of(fault)))
        return self._linked(note, fault.sheet, "supposed")

    def fatal_move(self, argument: Argument, move: Edges, direction: Message) -> Note:
        """The steps that follow from a move, a picture each, and the fault that they end in."""
        *steps, fault = argument
        reason, sign = self._sentences.of(fault), self._links(move, "apart")
        if not steps:
            note = self._note([fault], Message("check.fatal", direction=direction, reason=reason))
            return note._replace(links=[*note.links, *self._links(move, "supposed"), *sign])
        first = Note(Message("fatal.follow", direction=direction), {}, self._links(move, "joined"))
        last = self._note([fault], together(reason, Message("fatal.so", direction=direction)))
        last = last._replace(links=[*last.links, *sign])
        return in_a_row([first, *self._of_steps(steps), self._with_marks(last, fault.sheet, [])])

    def mistake(self, lines: Edges, crosses: Edges, fault: Finding | None) -> Note:
        """Wrong pencil marks, with the fault that they cause if it can be seen."""
        board, wrong = self._board, lines | crosses
        message = Message("wrong.line" if lines else "wrong.cross", n=wrong.bit_count())
        links = [*self._links(lines, "apart"), *self._links(crosses, "joined")]
        if not fault:
            return Note(message, dict.fromkeys(board.cells(board.touched(wrong)), "hint"), links)
        note = self._note([fault], together(message, self._sentences.of(fault)))
        return note._replace(links=[*note.links, *links])

    def refuted_mark(self, line: Edges, cross: Edges, argument: Argument) -> Note:
        """A line or a cross that is not on the sheet, and the steps from it to a fault."""
        *steps, fault = argument
        first = self.mistake(line, cross, None if steps else fault)
        first = first._replace(links=[*self._pencilled(line, cross), *first.links])
        if not steps:
            return first
        first = first._replace(message=together(first.message, Message("wrong.suppose")))
        last = self._with_marks(self._note([fault], self._sentences.of(fault)), fault.sheet, [])
        return in_a_row([first, *self._of_steps(steps), last])

    def solution_without(self, line: Edges, cross: Edges, stroke: Edges) -> Note:
        """A line or a cross that is not on the sheet, and a solution that it does not fit."""
        message = Message("wrong.unsure.line" if line else "wrong.unsure.cross")
        dotted = self._links(stroke & ~self._sheet.lines, "supposed")
        marks = self._marked(self._board.touched(line | cross), "hint")
        return Note(message, marks, [*dotted, *self._pencilled(line, cross)])

    def _of_steps(self, steps: Sequence[Finding]) -> Iterator[Note]:
        for group in _grouped(steps):
            if len(group) == 1:
                yield from self._of_step(group[0])
            else:
                note = self._note(group, self._sentences.following(group, "follow.blue"))
                yield self._with_marks(note, group[0].sheet, group)

    def _of_step(self, step: Finding) -> Iterator[Note]:
        if not step.chain:
            yield self._with_marks(self._note([step], self._sentences.of(step)), step.sheet, [step])
            return
        *steps, fault = step.chain
        guess = together(*self._sentences.endings(step), Message("guess.suppose"))
        yield self._supposing(step, self._note([step], guess), [])
        if steps:
            follow = self._note(steps, self._sentences.following(steps, "follow.dotted"))
            yield self._supposing(step, follow, steps)
        failure = together(self._sentences.of(fault), Message("guess.fails"))
        yield self._supposing(step, self._note([fault], failure), steps)

    def _supposing(self, what_if: Finding, note: Note, steps: Sequence[Finding]) -> Note:
        """The note with the guess, and what these steps have made of it."""
        links = [
            *self._links(what_if.off, "guess"),
            *self._links(sum(step.on for step in steps), "supposed"),
            *self._links(sum(step.off for step in steps), "apart"),
        ]
        return self._with_marks(note._replace(links=[*note.links, *links]), what_if.sheet, [])

    def _with_marks(self, note: Note, sheet: Sheet, steps: Sequence[Finding]) -> Note:
        """The note with the sheet's earlier marks in pencil, and the new ones of these steps."""
        links = [
            *self._linked(note, sheet, "sketch").links,
            *self._links(reduce(or_, map(_lines_shown, steps), 0), "joined"),
            *self._links(sum(step.off for step in steps), "apart"),
        ]
        return note._replace(links=links)

    def _linked(self, note: Note, sheet: Sheet, line_style: str) -> Note:
        """The note with the marks of a sheet that are not shown yet."""
        lines = self._links(sheet.lines & ~self._sheet.lines, line_style)
        crosses = self._links(sheet.crosses & ~self._sheet.crosses, "cross")
        return note._replace(links=[*note.links, *lines, *crosses])

    def _note(self, findings: Sequence[Finding], message: Message) -> Note:
        """The tiles that these findings are about, and crosses where a full tile shuts a way."""
        marks: dict[Cell, str] = {}
        for layer in (layer for finding in findings for layer in self._layers(finding)):
            for cell, mark in layer.items():
                if mark not in marks.get(cell, ""):
                    marks[cell] = f"{marks.get(cell, '')} {mark}".strip()
        if len(findings) == 1 and findings[0].kind in ("loop", "what_if"):  # they have no tiles
            marks = self._marked(self._board.touched(findings[0].off), "hint") | marks
        shut = reduce(or_, map(self._shut, findings))
        return Note(message, marks, self._links(shut, "cross"))

    def _layers(self, finding: Finding) -> Iterator[Mapping[Cell, str]]:
        """A finding's marks on tiles. The first mark on a tile gives it its tint."""
        board, tiles, kind = self._board, finding.tiles, finding.kind
        endings = {ending.kind: ending for ending in finding.endings}
        is_counted = kind in ("imbalance", "room_imbalance")
        if is_counted or "colour" in endings:
            counted = members(finding.area if is_counted else board.floor)
            yield {board.cell(tile): shade(board, tile) for tile in counted}
        else:
            yield self._marked(finding.area, "pocket")
        if pocket := endings.get("pocket"):
            yield self._marked(board.floor ^ pocket.barred, "pocket")
        is_step = bool(finding.edges)
        if kind != "dead_end":
            yield self._marked(tiles, "hint" if is_step else "trouble")
        yield self._marked(closed_gaps(finding, self._sheet), "trouble")
        yield self._marked(board.tiles(set(finding.stops)), "hint")
        finish = finding.sheet.finish & ~board.flag
        is_named = kind in ("dead_end", "short_cut", "early_end", "room") or "dead_end" in endings
        if is_named or finish & board.tiles(finding.stops):
            yield self._marked(finish, "end")

    def _shut(self, finding: Finding) -> Edges:
        """The ways into full tiles that a finding rests on."""
        sheet, board = finding.sheet, self._board
        if finding.kind in ("two_ways", "one_way", "dead_ends", "false_end"):
            return board.touching(finding.tiles) & sheet.shut
        if finding.kind in ("crowded", "closed_loop", "early_end", "crossing", "skipped"):
            return 0
        shut = board.leaving(finding.area or finding.tiles) & sheet.shut
        if finding.edges:
            return shut
        if finding.kind == "two_pockets":  # the ways between the two as well
            shut = board.touching(finding.area) & sheet.shut
        # Round a fault there may be dozens. Those that a guess has caused are the ones to see.
        return shut & board.touching(board.touched(sheet.lines & ~self._sheet.lines))

    def _marked(self, tiles: Tiles, mark: str) -> dict[Cell, str]:
        return dict.fromkeys(self._board.cells(tiles), mark)

    def _pencilled(self, lines: Edges, crosses: Edges) -> list[tuple[Cell, Cell, str]]:
        return [*self._links(lines, "sketch"), *self._links(crosses, "cross")]

    def _links(self, edges: Edges, style: str) -> list[tuple[Cell, Cell, str]]:
        return [(one, other, style) for one, other in self._board.links(edges)]


def in_a_row(notes: Sequence[Note]) -> Note:
    """Pictures to be shown one after another."""
    return notes[-1]._replace(steps=notes[:-1])


def _lines_shown(step: Finding) -> Edges:
    """A step's new lines, and the other way of a tile or room that is said to use both."""
    board = step.sheet.board
    around = board.leaving(step.area) | board.touching(step.tiles)
    return step.on | step.sheet.lines & around


def _grouped(steps: Sequence[Finding]) -> list[list[Finding]]:
    """Forced lines that follow each other, a few to a group. Any other step stands alone."""
    groups: list[list[Finding]] = []
    for step in steps:
        joined = [*groups[-1], step] if groups else []
        marks = sum(other.edges.bit_count() for other in joined)
        if joined and marks <= MARKS_IN_A_PICTURE and all(map(_is_forced, joined)):
            groups[-1] = joined
        else:
            groups.append([step])
    return groups


def _is_forced(step: Finding) -> bool:
    return step.kind in ("two_ways", "one_way") and not step.sheet.known

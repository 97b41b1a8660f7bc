"""A lesson of the deduction solver, as pictures with a sentence each."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.paint.reasons import chessboard_note, styled
from maze_game.solver.deduction.lesson import FORCED, grouped, next_lesson
from maze_game.solver.deduction.proof import merged
from maze_game.solver.deduction.techniques import Step
from maze_game.solver.paint.board import Board, Edges, Tiles

TILE_MARKS = {
    "dead_end": "end",
    "last_finish": "end",
    "early_end": "avoid",
    "pocket": "pocket",
    "room": "pocket",
}
MOST_PICTURES = 10  # before the last, unless one what-if takes more
LONG_IDEAS = ("what_if", "room_count")  # too much for one picture
ABOUT_THE_FINISH = ("dead_end", "last_finish", "pocket", "finish_colour")


class Picture(NamedTuple):
    message: Message
    marks: Mapping[Cell, str] = {}
    lines: Edges = 0
    barred: Edges = 0
    doors: Edges = 0
    guess: Edges = 0
    supposed: Edges = 0  # those of its lines that hold only if the guess does
    named: Edges = 0  # the lines and barred ways that the sentence speaks of


def hint_note(level: Level, right: str, allowed: Sequence[str]) -> Search[Note]:
    """Why the `right` move is the only one of the `allowed` that wins."""
    if len(allowed) == 1:
        return Note(Message("hint.only_way"))
    board = Board(level)
    ways = {
        way: board.edge(board.start, board.tile(grid.step(level.start, way))) for way in allowed
    }
    move = ways.pop(right)
    lesson = yield from next_lesson(board, move, sum(ways.values()))
    if not lesson:
        return Note(Message("hint.no_technique"))
    *steps, last = Teller(level, board, ways, lesson).tell()
    return _note(board, last)._replace(steps=[_note(board, step) for step in steps])


def _note(board: Board, picture: Picture) -> Note:
    lines = picture.lines & ~picture.doors & ~picture.guess
    styles = {
        "joined": lines & ~picture.supposed,
        "supposed": lines & picture.supposed,
        "guess": picture.guess,
        "door": picture.doors,
        "apart": picture.barred,
    }
    links = [link for style, edges in styles.items() for link in styled(board.links(edges), style)]
    return Note(picture.message, picture.marks, links)


class Teller(NamedTuple):
    level: Level
    board: Board
    wrong: Mapping[str, Edges]  # by direction
    steps: Sequence[Step]

    def tell(self) -> list[Picture]:
        """A picture for each group of steps. The last one also makes its point alone."""
        groups = grouped(self.steps)
        ideas = [place for place, group in enumerate(groups) if group[0].kind not in FORCED]
        pictures = [picture for group in groups[:-1] for picture in self._pictures(group)]
        wrong = sum(self.wrong.values())
        if groups[-1][0].kind not in FORCED:
            pictures += self._pictures(groups[-1])
        elif merged(groups[-1]).off & wrong:
            pictures.append(self._filled(groups[-1], wrong))
        elif ideas:
            idea, *forced = groups[ideas[-1] :]
            if len(forced) == 1 and idea[0].kind not in LONG_IDEAS:
                pictures.pop()  # the last picture says it again
            pictures.append(self._therefore(idea, [step for group in forced for step in group]))
        else:
            pictures.append(self._forced(self.steps))
        last = pictures.pop()
        last = self._with_legend(last, last.barred | merged(self.steps).off & wrong)
        return [*_shortened(list(_building_up(pictures))), last]

    def _pictures(self, group: list[Step]) -> list[Picture]:
        if group[0].chain:
            return self._what_if(group[0])
        if group[0].kind == "room_count":
            return self._count(group[0])
        if group[0].kind not in FORCED:
            return [self._idea(group, "hint")]
        return [self._forced(group)] if _framed(group) else []

    def _forced(self, group: Sequence[Step]) -> Picture:
        kinds, tiles = {step.kind for step in group} - {"taken"}, _framed(group)
        kind = kinds.pop() if len(kinds) == 1 else "forced"
        picture = self._picture(Message(f"hint.{kind}", n=tiles.bit_count()), group)
        lines = picture.lines | merged(group).ways & self.board.steps
        return picture._replace(marks=self._marks(tiles, "hint"), lines=lines, named=lines)

    def _filled(self, group: list[Step], wrong: Edges) -> Picture:
        """Lines take up both ways of a tile beside the cat."""
        picture, barred = self._forced(group), merged(group).off & wrong
        message = Message("hint.filled" if picture.marks else "hint.full", n=barred.bit_count())
        named = picture.named | barred
        return picture._replace(message=message, barred=picture.barred | barred, named=named)

    def _idea(self, group: list[Step], prefix: str) -> Picture:
        step, board = group[0], self.board
        doors = step.ways & board.steps if step.kind in ("pocket", "room") else 0
        values: dict[str, object] = {
            "n": doors.bit_count() or len(group),
            **self._names(step.stops),
        }
        marks = self._marks(step.tiles, TILE_MARKS[step.kind]) if step.kind in TILE_MARKS else {}
        kind = "orders" if step.kind == "order" and len(group) > 1 else step.kind
        if kind == "finish_colour":
            colours = chessboard_note(step.kind, board.cells(board.floor))
            marks = dict(colours.marks)
            own, last = self._colour(1 << board.start), self._colour(board.light)
            values = {**colours.message.values, "own": own, "colour": last}
            kind += "_portals" * bool(self.level.portals)
        elif kind in ("short_cut", "order"):
            marks = self._end(step)
        elif kind == "dead_end":
            group = [step._replace(on=0)]
        picture = self._picture(Message(f"{prefix}.{kind}", **values), group)
        named = merged(group).off | (picture.lines if step.kind in ("loop", "short_cut") else 0)
        return picture._replace(marks=marks, doors=doors, named=named)

    def _therefore(self, idea: list[Step], forced: list[Step]) -> Picture:
        """An idea and the lines that follow from it."""
        then = self._forced(forced)
        if idea[0].kind in LONG_IDEAS:
            key = "hint.since.barred" if then.barred else "hint.since.shown"
            why = Picture(Message(key, n=then.barred.bit_count()), named=then.barred)
        else:
            why = self._idea(idea, "hint.since")
        framed = {cell: f"{why.marks.get(cell, '')} hint".strip() for cell in then.marks}
        key = "hint.so"
        if then.message.key == "hint.two_ways":
            key += ".not_last" if idea[0].kind in ABOUT_THE_FINISH else ".two_ways"
        return why._replace(
            message=Message(key, reason=why.message, n=len(framed)),
            marks={**why.marks, **framed},
            lines=why.lines | then.lines,
            barred=why.barred | then.barred,
            named=why.named | why.lines | then.lines,
        )

    def _count(self, step: Step) -> list[Picture]:
        """One colour of a room needs more lines than the other can give."""
        board, room = self.board, step.tiles
        needy = room & board.light
        if step.ways & ~board.touching(needy):
            needy ^= room
        doors = step.ways & board.leaving(room) & board.steps
        need = board.demand(needy) - (step.ways & ~board.steps).bit_count()
        values: dict[str, object] = {
            "more": self._colour(needy),
            "fewer": self._colour(board.dark if needy & board.light else board.light),
            "own": self._colour(1 << board.start),
            **{"need": need, "given": need - doors.bit_count(), "n": doors.bit_count()},
        }
        colours = chessboard_note("", board.cells(room))
        values |= colours.message.values
        given = self._picture(colours.message, [step._replace(on=0, off=0)])
        counts = ["colours_cat" if room >> board.start & 1 else "colours", "need", "given"]
        result = self._picture(colours.message, [step])._replace(doors=doors, named=step.off)
        pictures = [(given, key) for key in counts]
        pictures.append((result, "room_full" if step.off & board.steps else "room_count"))
        return [
            picture._replace(message=Message(f"hint.{key}", **values), marks=colours.marks)
            for picture, key in pictures
        ]

    def _what_if(self, step: Step) -> list[Picture]:
        guess, *chain, clash = step.chain
        inside = self._replace(steps=[*self.steps[: self.steps.index(step)], guess, *chain])
        supposing = Message("hint.guess")
        for way, edge in self.wrong.items():
            if edge == guess.on:
                supposing = Message("hint.guess.move", direction=Message(f"direction.{way}"))
        pictures = [Picture(Message("hint.suppose", guess=supposing))]
        for group in grouped(chain):
            for picture in inside._pictures(group):
                then = Message("hint.then", n=len(picture.marks))
                pictures.append(
                    picture._replace(message=then) if group[0].kind in FORCED else picture
                )
        lines = reduce(or_, (picture.lines for picture in pictures))
        certain = merged(self.steps[: self.steps.index(step)]).on
        outcome, marks = inside._outcome(clash)
        last = inside._picture(outcome, [clash])
        lines |= last.lines
        supposed = lines & ~certain & ~guess.on
        key = "hint.what_if.chain" if supposed else "hint.what_if"
        message = Message(key, guess=supposing, outcome=outcome)
        last = last._replace(message=message, marks=marks, lines=lines, named=supposed | guess.on)
        pictures = [*pictures, last] if len(pictures) > 1 else [last]
        return [picture._replace(guess=guess.on, supposed=supposed) for picture in pictures]

    def _outcome(self, clash: Step) -> tuple[Message, dict[Cell, str]]:
        kind, tiles, end = clash.kind, clash.tiles, self._end(clash)
        marks = self._marks(tiles, "pocket" if kind == "blocked" else "trouble")
        if kind == "starved" and end:
            kind = "second_dead_end"
        message = Message(f"hint.fails.{kind}", n=tiles.bit_count(), **self._names(clash.stops))
        return message, marks | end

    def _picture(self, message: Message, group: Sequence[Step]) -> Picture:
        """With the lines and barred ways that these steps add or rest on."""
        needs = merged(group).needs
        filling = merged(step for step in self.steps if step.kind == "taken" and step.off & needs)
        lines = merged(group).on | merged(self.steps).on & (needs | filling.needs)
        ruled_out = merged(step for step in self.steps if step.kind != "taken").off
        barred = ruled_out & (needs | merged(group).off)
        return Picture(message, {}, lines & self.board.steps, barred & self.board.steps)

    def _with_legend(self, picture: Picture, barred: Edges) -> Picture:
        """Says what the marks from earlier pictures are."""
        barred &= ~picture.guess
        earlier = {"lines": picture.lines & ~picture.doors, "signs": barred}
        unnamed = [name for name, edges in earlier.items() if edges & ~picture.named]
        message = picture.message
        if unnamed:
            message = Message(f"hint.known.{'_'.join(unnamed)}", reason=message)
        return picture._replace(message=message, barred=barred)

    def _end(self, step: Step) -> dict[Cell, str]:
        """Marks the finish, if the step speaks of it and it is not a flag."""
        finish = self.board.touched(merged(self.steps).on & ~self.board.steps)
        is_named = step.kind in ("short_cut", "starved") or step.stops & finish
        return self._marks(finish, "end") if is_named else {}

    def _names(self, tiles: Tiles) -> dict[str, Message]:
        """What to call the two stops among these tiles."""
        cells, level = self.board.cells(tiles), self.level
        names = [Message("hint.name.cat")] * (level.start in cells)
        numbers = (mark.value for mark in level.marked("number") if mark.cell in cells)
        names += [Message("hint.name.number", number=number) for number in numbers]
        names += [Message("hint.name.flag" if level.cells("goal") else "hint.name.end")] * 2
        return {"first": names[0], "second": names[1]}

    def _colour(self, tiles: Tiles) -> Message:
        (mark,) = set(chessboard_note("", self.board.cells(tiles)).marks.values())
        return Message(f"hint.name.{mark}")

    def _marks(self, tiles: Tiles, mark: str) -> dict[Cell, str]:
        return dict.fromkeys(self.board.cells(tiles), mark)


def _building_up(pictures: Sequence[Picture]) -> Iterator[Picture]:
    """A certain line stays once it is drawn, and a supposed one for as long as its guess."""
    certain = supposed = guess = 0
    for picture in pictures:
        supposed, guess = supposed if picture.guess == guess else 0, picture.guess
        supposed |= picture.lines & picture.supposed
        certain |= picture.lines & ~picture.supposed & ~guess
        yield picture._replace(lines=certain | supposed)


def _shortened(pictures: list[Picture]) -> list[Picture]:
    """Sums up the beginning of a long argument, but never half a what-if."""
    if len(pictures) <= MOST_PICTURES:
        return pictures
    guesses = pairwise(picture.guess for picture in pictures)
    cuts = [place for place, (one, other) in enumerate(guesses, 1) if not one or one != other]
    cut = min(cuts, key=lambda place: abs(len(pictures) - place - MOST_PICTURES + 1), default=0)
    if cut < 2:
        return pictures
    settled = pictures[cut - 1].lines & ~pictures[cut - 1].supposed
    earlier = Message("hint.earlier")
    message = Message("hint.known.lines", reason=earlier) if settled else earlier
    return [Picture(message, lines=settled), *pictures[cut:]]


def _framed(group: Sequence[Step]) -> Tiles:
    return merged(step for step in group if step.kind != "taken").tiles

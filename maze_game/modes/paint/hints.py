"""A lesson of the deduction solver as a row of pictures, each building on the one before."""

from collections.abc import Mapping, Sequence

from maze_game.core import grid
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.paint.captions import Caption, Captions, both, over
from maze_game.modes.paint.reasons import styled
from maze_game.solver.deduction.lesson import UNSPOKEN, grouped, next_lesson
from maze_game.solver.deduction.proof import barred, drawn
from maze_game.solver.deduction.techniques import Step
from maze_game.solver.paint.board import Board, Edges

MOST_PICTURES = 15
OPENING_PICTURES = 5  # that are shown of a longer argument


def hint_note(level: Level, right: str, allowed: Sequence[str]) -> Search[Note]:
    """Why the `right` move is the only one of the `allowed` that wins."""
    if len(allowed) == 1:
        return Note(Message("hint.only_way"))
    board = Board(level)
    ways = {
        board.edge(board.start, board.tile(grid.step(level.start, way))): way for way in allowed
    }
    (move,) = (edge for edge, way in ways.items() if way == right)
    lesson = yield from next_lesson(board, move, sum(ways) ^ move)
    if not lesson:
        return Note(Message("hint.no_technique"))
    story = Story(level, board, ways)
    yield from story.tell([step for step in lesson if step.tiles != 1 << board.start])
    story.conclude(move)
    *steps, last = story.notes
    if len(steps) >= MOST_PICTURES:
        steps = steps[: max(place for place in story.pauses if place <= OPENING_PICTURES)]
        if not steps:
            return Note(Message("hint.no_technique"))
        last = steps[-1]._replace(message=Message("hint.too_long"))
    return last._replace(steps=steps)


class Story:
    def __init__(self, level: Level, board: Board, ways: Mapping[Edges, str]) -> None:
        self.notes: list[Note] = []
        self.pauses = [0]  # the numbers of notes after which no guess is open
        self._board, self._ways = board, ways
        self._told: list[Step] = []  # all that holds now, under the guess if there is one
        self._captions = Captions(level, board, self._told)
        self._last = Caption(Message(""))

    def tell(self, steps: Sequence[Step]) -> Search[None]:
        for group in (part for whole in grouped(steps) for part in self._captions.split(whole)):
            yield
            if group[0].chain:
                yield from self._what_if(group[0])
            elif group[0].kind in UNSPOKEN:
                self._told += group
            else:
                captions = self._captions.of(group)
                self._told += group
                for caption in captions:
                    self._show(self._with_cause(caption, group))
            if not self._guess():
                self.pauses.append(len(self.notes))

    def conclude(self, move: Edges) -> None:
        """Points out the move, if the argument has only ruled out the others."""
        board, wrong = self._board, sum(self._ways) ^ move
        if drawn(self._told) & move:
            return
        if full := wrong & ~barred(self._told):
            caption = self._captions.full(full)
        else:
            caption = self._last
            self.notes.pop()
        (cell,) = board.cells(board.touched(move) ^ 1 << board.start)
        marks = over(caption.marks, {cell: "go"})
        self._show(caption._replace(message=both(caption.message, Message("hint.go")), marks=marks))

    def _what_if(self, step: Step) -> Search[None]:
        guess, *chain, clash = step.chain
        before, way = len(self._told), self._ways.get(guess.on)
        name = "hint.guess.move" if way else "hint.guess"
        values = {"direction": Message(f"direction.{way}")} if way else {}
        self._told.append(guess)
        self._show(Caption(Message(name, **values)))
        yield from self.tell(chain)
        self._show(self._captions.failure(clash))
        self._told[before:] = [step]
        self._show(Caption(Message(f"{name}.fails", **values), signs=step.off))

    def _with_cause(self, caption: Caption, group: Sequence[Step]) -> Caption:
        """A new stop sign and the one tile that it forces share a picture."""
        last, (step, *others) = self._last, group
        is_plain = caption.message.key in ("hint.two_ways", "hint.one_way")
        if others or not is_plain or last.marks:
            return caption
        if not last.signs or last.signs & ~step.needs:
            return caption
        self.notes.pop()
        return caption._replace(message=both(last.message, caption.message), signs=last.signs)

    def _guess(self) -> list[Step]:
        """The guess that is open, and the steps that follow it."""
        kinds = [step.kind for step in self._told]
        return self._told[kinds.index("suppose") :] if "suppose" in kinds else []

    def _show(self, caption: Caption) -> None:
        board, told, supposed = self._board, self._told, self._guess()
        certain, guess = drawn(told[: len(told) - len(supposed)]), drawn(supposed[:1])
        styles = {
            "joined": certain & ~caption.doors,
            "supposed": drawn(supposed) & ~certain & ~guess,
            "guess": guess,
            "door": caption.doors,
            "apart": caption.signs,
            "shut": (barred(told) | caption.shut) & ~caption.signs & ~drawn(told),
        }
        links = [
            link for name, edges in styles.items() for link in styled(board.links(edges), name)
        ]
        finish = board.cells(board.touched(drawn(told) & ~board.steps) & ~board.flag)
        marks = over(caption.marks, dict.fromkeys(finish, "end"))
        self.notes.append(Note(caption.message, marks, links))
        self._last = caption

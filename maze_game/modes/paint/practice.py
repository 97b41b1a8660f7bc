"""Exercises in Paint: follow the hints on a small random board until a technique is the next."""

from maze_game.core.grid import Pair
from maze_game.core.level import Level
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.advice import as_step, sheet_of
from maze_game.modes.paint.making.exercises import Recipe, random_board
from maze_game.modes.paint.pictures import Pictures
from maze_game.modes.practice import Exercise, Practice
from maze_game.modes.rules import PencilMarks, PencilStyle
from maze_game.solver.deduction import lesson
from maze_game.solver.deduction.finding import Finding
from maze_game.solver.deduction.sheet import Sheet
from maze_game.solver.deduction.what_if import effort
from maze_game.solver.paint.board import Edges
from maze_game.solver.paint.count import some_strokes

RECIPES = {
    "two_ways": Recipe((5, 5), walls=3, flag=True),
    "dead_end": Recipe((5, 6), walls=6),
    "order": Recipe((5, 5), numbers=6),
    "loop": Recipe((5, 5), walls=2, flag=True),
    "pocket": Recipe((5, 6), walls=2, doors=1),
    "room": Recipe((5, 6), flag=True, doors=2),
    "colours": Recipe((4, 5), walls=3),
    "leave_room": Recipe((4, 5), numbers=4),
    "what_if": Recipe((4, 5), flag=True, numbers=2),
}
MOST_MARKS = 12  # on the board already
FEWEST_OTHER_WAYS = 8  # undecided after the step, so that it has to be looked for
HARDEST_GUESS = 5  # as `effort` counts it
MOST_PICTURES = 5  # against a wrong mark; if it takes more, a solution is shown instead


class PaintPractice(Practice):
    techniques = tuple(RECIPES)

    def exercise(self, technique: str, rng: SeededRandom) -> Search[Exercise]:
        while True:
            level = yield from random_board("paint", RECIPES[technique], rng)
            if level and (steps := (yield from _steps_of(technique, level))):
                step = rng.choice(steps)
                return Exercise(level, _marks_on(step.sheet), as_step(level, step.sheet, step))

    def is_new(self, exercise: Exercise, pair: Pair, style: PencilStyle) -> bool:
        """A cross beside a tile that has all its lines is not."""
        sheet = sheet_of(exercise.level, exercise.marks)
        is_open = pair in sheet.board.links(sheet.loose)
        return is_open or (style == "joined" and pair not in exercise.marks)

    def objection(self, exercise: Exercise, pair: Pair, style: PencilStyle) -> Search[Note | None]:
        sheet = sheet_of(exercise.level, exercise.marks)
        board, pictures = sheet.board, Pictures(exercise.level, sheet)
        edge = board.edge(*map(board.tile, pair))
        line, cross = (edge, 0) if style == "joined" else (0, edge)
        if not (other := (yield from _a_solution(sheet.marked(cross, line)))):
            return None
        answered = sheet.marked(line, cross)
        is_possible = yield from _a_solution(answered)
        if not is_possible and (argument := (yield from lesson.refutation(answered))):
            note = pictures.refuted_mark(line, cross, argument)
            if len(note.steps) < MOST_PICTURES:
                return note
        return pictures.solution_without(line, cross, other)


def _steps_of(technique: str, level: Level) -> Search[list[Finding]]:
    """The steps of this technique that the hints take while the board is still uncluttered."""
    sheet, found = sheet_of(level, {}), []
    stroke = yield from _a_solution(sheet)
    while sheet.loose and (sheet.lines | sheet.crosses).bit_count() <= MOST_MARKS:
        step = yield from lesson.next_step(sheet, stroke, may_choose=False)
        sheet = step.written(sheet)
        if step.kind == "beyond" or sheet.loose.bit_count() < FEWEST_OTHER_WAYS:
            break
        if lesson.technique_of(step) == technique and _is_typical(step):
            found.append(step)
    return found


def _is_typical(step: Finding) -> bool:
    """Whether it is easy to follow, and is what its technique's name says."""
    if step.kind == "what_if":
        return effort(step) <= HARDEST_GUESS
    has_one_door = step.kind == "room" and step.area & step.sheet.finish
    return step.kind != "one_way" and not has_one_door


def _a_solution(sheet: Sheet) -> Search[Edges]:
    """The edges of a stroke that fits the marks, or none."""
    strokes = yield from some_strokes(sheet.board, 1, using=sheet.lines, avoiding=sheet.crosses)
    return sum(strokes)


def _marks_on(sheet: Sheet) -> PencilMarks:
    marks: dict[Pair, PencilStyle] = dict.fromkeys(sheet.board.links(sheet.lines), "joined")
    return marks | dict.fromkeys(sheet.board.links(sheet.crosses), "apart")

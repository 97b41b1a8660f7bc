"""Levels as a PDF booklet: the puzzles, and then their answers."""

import io
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from maze_game.art.paper.board import PaperBoard
from maze_game.art.paper.pages import DPI, MM, PENCIL_TILE, Figure, Layout, Page, Place
from maze_game.art.paper.route import meets_itself
from maze_game.core.level import Level
from maze_game.core.message import InputError, Message, catalogue, first_few, printable
from maze_game.core.search import Search
from maze_game.formats.export import check_printable
from maze_game.formats.names import names_a_file_type
from maze_game.modes import MODES
from maze_game.modes.mode import Solution

ARROWS = {"U": "↑", "D": "↓", "L": "←", "R": "→"}
TURNS_IN_A_GROUP = 5
PAGES_AT_ONCE = 4  # a page takes 9 MB until it is written, and each write lists all pages anew

StageReport = Callable[[Message, float], None]  # is told the stage, and what share of it is done


class NumberedLevel(NamedTuple):
    number: int
    level: Level
    difficulty: int | None = None  # without one, the mode is asked


class Format(NamedTuple):
    per_page: int = 4
    paper: str = "a4"
    has_answers: bool = True
    language: str = "en"


class Booklet(NamedTuple):
    pdf: bytes
    pages: int
    warnings: list[Message]


def check_pdf_suffix(suffix: str) -> None:
    """Refuse a name such as `week.txt`, which may be the very file that is being printed."""
    if suffix.lower() != ".pdf" and names_a_file_type(suffix):
        raise InputError("print.suffix", suffix=suffix)


def make_booklet(
    title: str,
    puzzles: Sequence[NumberedLevel],
    form: Format,
    report: StageReport = lambda *_: None,
) -> Search[Booklet]:
    """Levels that need more than a pencil are left out, and InputError says so if all do."""
    puzzles, warnings = _printable(puzzles)
    title = printable(title) or Message("app.name").render(form.language)
    rules = (rule.render(form.language) for rule in _rules([p.level for p in puzzles]))
    layout = Layout(form.paper, form.per_page, title, rules)
    questions: list[Place] = []
    answers: list[Place] = []
    unsolvable = []
    for done, puzzle in enumerate(puzzles):
        report(Message("print.solving", n=done + 1, of=len(puzzles)), done / len(puzzles))
        yield
        solution = yield from MODES[puzzle.level.mode].solve(puzzle.level)
        question = yield from _question(puzzle, solution, form.language)
        questions.append(layout.puzzle_place(question))
        if form.has_answers:
            answers += map(layout.answer_place, _answer(puzzle, solution, form.language))
        if solution.verdict.lost:
            unsolvable.append(puzzle.number)

    label = Message("print.answers").render(form.language)
    pages = [*layout.pages(questions), *layout.pages(answers, label)]
    pdf = yield from _written(layout, pages, title, report)
    cramped = [place.figure.number for place in questions if place.tile < PENCIL_TILE]
    warnings += _naming("print.unsolvable", unsolvable)
    warnings += _naming("print.cramped", cramped, least=round(PENCIL_TILE / MM))
    warnings += _naming("print.no_font", sorted(layout.missing))
    return Booklet(pdf, len(pages), warnings)


def _printable(puzzles: Sequence[NumberedLevel]) -> tuple[list[NumberedLevel], list[Message]]:
    """The puzzles that can be printed, and a warning of the others."""
    kept, left_out, cause = [], [], InputError("pack.unreadable")
    for puzzle in puzzles:
        try:
            check_printable(puzzle.level.mode)
            kept.append(puzzle)
        except InputError as error:
            left_out.append(puzzle.number)
            cause = error
    if not kept:
        raise cause
    return kept, _naming("print.left_out", left_out, cause=cause.message)


def _naming(key: str, things: Sequence[object], **values: object) -> list[Message]:
    """A warning that names the first few of these things, if there are any."""
    return [Message(key, n=len(things), which=first_few(things), **values)] if things else []


def _rules(levels: Sequence[Level]) -> Iterable[Message]:
    """A sentence for each mode, with a clause for each kind of mark that needs one."""
    modes = dict.fromkeys(level.mode for level in levels)
    for mode in modes:
        kinds = {mark.kind for level in levels if level.mode == mode for mark in level.marks}
        clauses: Message | str = ""
        for key in catalogue("en"):
            if key.removeprefix(f"rule.{mode}.") in kinds:
                clauses = Message(key, before=clauses)
        rule = Message(f"rule.{mode}", clauses=clauses)
        named = Message("print.mode_rule", mode=Message(f"mode.{mode}"), rule=rule)
        yield named if len(modes) > 1 else rule


def _question(puzzle: NumberedLevel, solution: Solution, language: str) -> Search[Figure]:
    level, difficulty, verdict = puzzle.level, puzzle.difficulty, solution.verdict
    mode = MODES[level.mode]
    if not (difficulty or verdict.lost) and mode.generator:
        difficulty = yield from mode.generator.grade(level, verdict.cost)
    facts = [Message("print.difficulty", n=difficulty)] if difficulty else []
    if mode.rules.has_par and not verdict.lost:
        facts.append(Message(f"print.par.{level.mode}", n=verdict.cost))
    name = "" if mode.picture(level) else printable(level.name)  # it would give a picture away
    caption = " · ".join(filter(None, [*(fact.render(language) for fact in facts), name]))
    return Figure(PaperBoard(mode.scene(level), level.step), puzzle.number, caption)


def _answer(puzzle: NumberedLevel, solution: Solution, language: str) -> Iterable[Figure]:
    """The route, spelled out too if its line could be followed in several ways, and any picture."""
    number, level, _ = puzzle
    note = _spelled(solution.verdict.moves) if meets_itself(solution.route) else ""
    if solution.verdict.lost:
        note = Message("print.no_solution").render(language)
    mode, name = MODES[level.mode], printable(level.name)
    yield Figure(PaperBoard(mode.scene(level), level.step), number, name, solution.route, note)
    if picture := mode.picture(level):
        yield Figure(PaperBoard(picture, level.step), number, name)


def _spelled(moves: Sequence[str]) -> str:
    """An arrow for each turn, in groups, with the number of moves that way if it is not 1."""
    runs = [(ARROWS[move], len(list(run))) for move, run in groupby(moves)]
    turns = [arrow + (str(count) if count > 1 else "") for arrow, count in runs]
    starts = range(0, len(turns), TURNS_IN_A_GROUP)
    return "   ".join("".join(turns[start : start + TURNS_IN_A_GROUP]) for start in starts)


def _written(
    layout: Layout, pages: Sequence[Page], title: str, report: StageReport
) -> Search[bytes]:
    file, waiting = io.BytesIO(), []
    for number, page in enumerate(pages, 1):
        report(Message("print.drawing", n=number, of=len(pages)), (number - 1) / len(pages))
        waiting.append((yield from layout.draw(page, f"{number} / {len(pages)}")))
        yield
        if len(waiting) == PAGES_AT_ONCE or number == len(pages):
            options = {"resolution": DPI, "title": title, "append": number > PAGES_AT_ONCE}
            waiting[0].save(file, "PDF", save_all=True, append_images=waiting[1:], **options)
            waiting.clear()
    return file.getvalue()

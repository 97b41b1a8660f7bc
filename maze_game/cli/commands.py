"""One function for each command but `play`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from random import getrandbits
from typing import TYPE_CHECKING

from maze_game.cli import baekjoon, report
from maze_game.cli import explain as explaining
from maze_game.cli.note_text import note_text
from maze_game.cli.waiting import wait_for
from maze_game.core.level import Level
from maze_game.core.message import InputError, Message
from maze_game.core.search import Answer, Search
from maze_game.formats import booklet, export, level_file, share_code
from maze_game.formats.names import tidy_name
from maze_game.importing import packs, source
from maze_game.importing.image import framing
from maze_game.importing.options import Options, parse_legend
from maze_game.importing.text import judge as judge_input
from maze_game.modes import MODES, generator_of
from maze_game.modes.request import EXTRAS, PICTURE_SIZE, Request
from maze_game.storage import files, progress

if TYPE_CHECKING:
    from maze_game.importing.load import Loaded

SOLVED, NO_SOLUTION = 0, 1


def solve(arguments: Namespace) -> int:
    if arguments.picture:
        export.picture_format(Path(arguments.picture).suffix)  # refuse it before a long search
    elif arguments.unsolved:
        raise InputError("print.no_picture")
    loaded, solution = _read_and_search(arguments, lambda level: MODES[level.mode].solve(level))
    if arguments.picture:
        path = Path(arguments.picture)
        if arguments.unsolved:
            content = export.paper_picture_file(loaded.level, path.suffix)
        else:
            content = export.picture_file(
                loaded.level, path.suffix, solution.route, solution.verdict.lost
            )
        files.write_file(path, content)
    written = report.solution_json if arguments.json else report.solution_text
    print(written(loaded, solution))
    return NO_SOLUTION if solution.verdict.lost else SOLVED


def explain(arguments: Namespace) -> int:
    loaded, (verdict, steps) = _read_and_search(arguments, explaining.all_steps)
    remarks = list(loaded.assumed)
    if verdict.lost:
        remarks.append(Message("solved.not", reason=note_text(verdict.lost)))
    for remark in remarks:
        print(remark, file=sys.stderr if arguments.json else sys.stdout)
    if arguments.json:
        print(explaining.steps_json(steps, is_won=not verdict.lost))
    elif not verdict.lost:
        print(explaining.steps_text(steps))
    return NO_SOLUTION if verdict.lost else SOLVED


def generate(arguments: Namespace) -> int:
    mode, count, requests = arguments.mode, arguments.count, _requests(arguments)
    seed = getrandbits(32) if arguments.seed is None else arguments.seed
    for number in range(count):
        # Equal shares, and both ends of the range even if there are few levels.
        request = requests[min(number * len(requests) // max(1, count - 1), len(requests) - 1)]
        search = generator_of(mode).generate(request, seed, number)
        level, moves, par = wait_for(search, arguments.time_limit)
        code = share_code.encode(level)
        if arguments.json:
            record: dict[str, object] = {
                "mode": mode,
                "rows": level_file.written_rows(level),
                "moves": report.moves_json(mode, moves),
                "difficulty": request.difficulty,
                "code": code,
            }
            if request.clues or request.symmetric or arguments.from_picture:
                record |= {"numbers": level.cells("number"), "fences": level.fences}
            print(json.dumps(record), flush=True)
        else:
            facts = {
                "difficulty": str(request.difficulty),
                "par": str(par),
                "seed": str(seed),
                "code": code,
            }
            print(level_file.write_levels([(level, facts)]), flush=True)
    return SOLVED


def _requests(arguments: Namespace) -> list[Request]:
    """What to ask of the generator: one request for each difficulty."""
    generator, picture = generator_of(arguments.mode), arguments.from_picture
    extras = {extra: getattr(arguments, extra) for extra in EXTRAS if extra != "from_picture"}
    requests = []
    for difficulty in arguments.difficulty:
        request = Request(arguments.mode, 0, 0, difficulty, **extras)
        height, width = arguments.size or (PICTURE_SIZE if picture else generator.size_for(request))
        requests.append(request._replace(height=height, width=width))
    if picture is None:
        if arguments.trim:
            raise InputError("framing.nothing_to_trim")
        return requests
    generator.check_request(requests[0])
    framed = framing.read_framing(*source.read_source(picture))
    if arguments.trim:
        framed = framed.trimmed()
    height, width = arguments.size or framed.usual_room
    pixels = framed.pixels_within((height, width))
    return [asked._replace(height=height, width=width, from_picture=pixels) for asked in requests]


def print_booklet(arguments: Namespace) -> int:
    path, language = Path(arguments.out), progress.Progress().settings.spoken()
    booklet.check_pdf_suffix(path.suffix)
    contents = packs.load_pack(arguments.file, options_of(arguments), arguments.level)
    puzzles = [
        booklet.NumberedLevel(number, level, level_file.stated_difficulty(fields))
        for number, level, fields in contents.levels
    ]
    title = tidy_name(arguments.title or contents.title)
    form = booklet.Format(arguments.per_page, arguments.paper, not arguments.no_answers, language)
    made = wait_for(booklet.make_booklet(title, puzzles, form))
    files.write_file(path, made.pdf)
    for warning in [*contents.warnings(), *made.warnings]:
        print(f"maze-game: {warning}", file=sys.stderr)
    print(Message("print.done", file=path, n=made.pages))
    return SOLVED


def judge(arguments: Namespace) -> int:
    raw, name = source.read_source(arguments.file)
    given = judge_input.read_judge(arguments.problem, raw, name)
    result = wait_for(baekjoon.answer(arguments.problem, given))
    if result is None:
        print(f"maze-game: {Message('cli.no_path', file=name)}", file=sys.stderr)
        return NO_SOLUTION
    print(result)
    return SOLVED


def _read_and_search(
    arguments: Namespace, search: Callable[[Level], Search[Answer]]
) -> "tuple[Loaded, Answer]":
    """The level that FILE and the reading flags stand for, and what the search finds in it."""

    def work() -> "Search[tuple[Loaded, Answer]]":
        loaded = packs.load_level(arguments.file, options_of(arguments), arguments.level)
        yield  # reading counts against the time limit
        return loaded, (yield from search(loaded.level))

    return wait_for(work(), arguments.time_limit)


def options_of(arguments: Namespace) -> Options:
    legend = parse_legend(" ".join(arguments.legend)) if arguments.legend else {}
    options = Options(arguments.mode, arguments.start, arguments.end, arguments.wall, legend)
    return options._replace(prefers_paint=arguments.command == "explain")

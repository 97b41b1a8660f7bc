"""One function a command. Each imports what it needs, so that none pays for the others at start."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from random import getrandbits
from typing import TYPE_CHECKING

from maze_game.cli.console import has_no_console
from maze_game.cli.waiting import wait_for
from maze_game.core.job import finish
from maze_game.core.message import InputError, Message
from maze_game.core.search import Search
from maze_game.importing.options import Options, parse_legend
from maze_game.modes import MODES, generator_of
from maze_game.modes.mode import Solution
from maze_game.modes.request import EXTRAS, PICTURE_SIZE, Request

if TYPE_CHECKING:
    from maze_game.importing.load import Loaded
    from maze_game.importing.reading import Reading
    from maze_game.modes.rules import Step, Verdict
    from maze_game.play.packs.pack import Entry
    from maze_game.storage.progress import Progress

SOLVED, NO_SOLUTION = 0, 1


def play(arguments: Namespace) -> int:
    from maze_game.play.packs.finding import first_entry, receive_level
    from maze_game.storage.progress import Progress

    progress = Progress()
    wants_prompt = arguments.terminal or arguments.describe
    entry, reading = None, None
    notices: list[Message] = []
    if arguments.file:
        try:
            entry, notices, reading = _read_to_play(arguments, progress)
        except InputError as error:
            if wants_prompt or not has_no_console():
                raise
            notices = [error.message]
    elif arguments.mode:
        entry = first_entry(progress, arguments.mode)

    if not wants_prompt:
        try:
            from maze_game.ui.launch import NoDisplay, open_window
        except ImportError as error:
            if "tk" not in f"{error.name} {error}".lower():
                raise
            excuse = Message("cli.no_tkinter")
        else:
            try:
                return open_window(progress, entry, notices, reading)
            except NoDisplay:
                excuse = Message("cli.no_display")
    if reading:  # the prompt has no legend to correct
        result = reading.doubt or reading.result
        if isinstance(result, InputError):
            raise result
        entry, notices = receive_level(progress, result.level), list(result.assumed)
    if not wants_prompt:
        print(excuse.render(progress.settings.spoken()), file=sys.stderr)

    from maze_game.cli.terminal import Terminal

    Terminal(progress, arguments.describe).play(entry, notices)
    return SOLVED


def _read_to_play(
    arguments: Namespace, progress: "Progress"
) -> "tuple[Entry | None, list[Message], Reading | None]":
    """Where to begin and what to say about the file, or else a reading for the player to check."""
    from maze_game.importing.packs import open_source
    from maze_game.importing.reading import Reading, read_to_play
    from maze_game.play.packs.finding import receive_level
    from maze_game.play.packs.receiving import opening_notices, receive_pack

    options = options_of(arguments)
    source = open_source(arguments.file, options)
    if source.is_pack:
        if arguments.level:
            source.playable(arguments.level, options)  # raises if there is none, or it is faulty
        contents = finish(source.contents(options))
        numbers = [found.number for found in contents.levels]
        pack = finish(receive_pack(progress, contents))
        entry = pack.listing()[numbers.index(arguments.level or numbers[0])]
        return entry, opening_notices(pack, contents), None
    found = read_to_play(source.read(arguments.level or 1), options)
    if not isinstance(found, Reading):
        return receive_level(progress, found.level), list(found.assumed), None
    if isinstance(found.result, InputError) and not (found.doubt or has_no_console()):
        raise found.result
    return None, [], found


def solve(arguments: Namespace) -> int:
    from maze_game.cli.report import solution_json, solution_text

    def read_and_solve() -> "Search[tuple[Loaded, Solution]]":
        loaded = level_of(arguments)
        yield  # reading counts against the time limit
        return loaded, (yield from MODES[loaded.level.mode].solve(loaded.level))

    if arguments.picture:
        from maze_game.formats.export import picture_format

        picture_format(Path(arguments.picture).suffix)  # refuse a wrong name before a long search
    elif arguments.unsolved:
        raise InputError("print.no_picture")
    loaded, solution = wait_for(read_and_solve(), arguments.time_limit)
    if arguments.picture:
        from maze_game.formats.export import paper_picture_file, picture_file
        from maze_game.storage.files import write_file

        path = Path(arguments.picture)
        if arguments.unsolved:
            content = paper_picture_file(loaded.level, path.suffix)
        else:
            content = picture_file(loaded.level, path.suffix, solution.route, solution.verdict.lost)
        write_file(path, content)
    print(solution_json(loaded, solution) if arguments.json else solution_text(loaded, solution))
    return NO_SOLUTION if solution.verdict.lost else SOLVED


def explain(arguments: Namespace) -> int:
    from maze_game.cli.explain import all_steps, steps_json, steps_text
    from maze_game.cli.note_text import note_text

    def read_and_explain() -> "Search[tuple[Loaded, tuple[Verdict, list[Step]]]]":
        loaded = level_of(arguments)
        yield  # reading counts against the time limit
        return loaded, (yield from all_steps(loaded.level))

    loaded, (verdict, steps) = wait_for(read_and_explain(), arguments.time_limit)
    remarks = list(loaded.assumed)
    if verdict.lost:
        remarks.append(Message("solved.not", reason=note_text(verdict.lost)))
    for remark in remarks:
        print(remark, file=sys.stderr if arguments.json else sys.stdout)
    if arguments.json:
        print(steps_json(steps, is_won=not verdict.lost))
    elif not verdict.lost:
        print(steps_text(steps))
    return NO_SOLUTION if verdict.lost else SOLVED


def generate(arguments: Namespace) -> int:
    from maze_game.cli.report import moves_json
    from maze_game.formats import level_file, share_code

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
                "moves": moves_json(mode, moves),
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
    """One for each difficulty."""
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
    from maze_game.importing.image.framing import read_framing
    from maze_game.importing.source import read_source

    generator.check_request(requests[0])
    framing = read_framing(*read_source(picture))
    if arguments.trim:
        framing = framing.trimmed()
    height, width = arguments.size or framing.usual_room
    pixels = framing.pixels_within((height, width))
    return [asked._replace(height=height, width=width, from_picture=pixels) for asked in requests]


def print_booklet(arguments: Namespace) -> int:
    from maze_game.formats import booklet
    from maze_game.formats.level_file import stated_difficulty
    from maze_game.formats.names import tidy_name
    from maze_game.importing.packs import load_pack
    from maze_game.storage.files import write_file
    from maze_game.storage.progress import Progress

    path, language = Path(arguments.out), Progress().settings.spoken()
    booklet.check_pdf_suffix(path.suffix)
    contents = load_pack(arguments.file, options_of(arguments), arguments.level)
    puzzles = [
        booklet.Puzzle(number, level, stated_difficulty(fields))
        for number, level, fields in contents.levels
    ]
    title = tidy_name(arguments.title or contents.title)
    form = booklet.Format(arguments.per_page, arguments.paper, not arguments.no_answers, language)
    made = wait_for(booklet.make_booklet(title, puzzles, form))
    write_file(path, made.pdf)
    for warning in [*contents.warnings(), *made.warnings]:
        print(f"maze-game: {warning}", file=sys.stderr)
    print(Message("print.done", file=path, n=made.pages))
    return SOLVED


def judge(arguments: Namespace) -> int:
    from maze_game.cli.baekjoon import answer
    from maze_game.importing.source import read_source
    from maze_game.importing.text.judge import read_judge

    raw, name = read_source(arguments.file)
    result = wait_for(answer(arguments.problem, read_judge(arguments.problem, raw, name)))
    if result is None:
        print(f"maze-game: {Message('cli.no_path', file=name)}", file=sys.stderr)
        return NO_SOLUTION
    print(result)
    return SOLVED


def level_of(arguments: Namespace) -> "Loaded":
    """The one level that FILE, `--level` and the other reading flags stand for."""
    from maze_game.importing.packs import load_level

    return load_level(arguments.file, options_of(arguments), arguments.level)


def options_of(arguments: Namespace) -> Options:
    legend = parse_legend(" ".join(arguments.legend)) if arguments.legend else {}
    options = Options(arguments.mode, arguments.start, arguments.end, arguments.wall, legend)
    return options._replace(prefers_paint=arguments.command == "explain")

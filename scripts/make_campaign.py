"""Make levels of a mode's path afresh, by its plan: `make_campaign.py MODE NUMBER ...`.

Stars are keyed by the board, so each board that is replaced moves to the mode's classic levels.
"""

import sys
from itertools import count, islice
from statistics import mean
from typing import NamedTuple

from maze_game.core.job import finish
from maze_game.core.message import Message
from maze_game.core.resources import ASSETS
from maze_game.core.seeded import SeededRandom
from maze_game.formats import notation
from maze_game.formats.level_file import read_levels, write_levels
from maze_game.modes import generator_of
from maze_game.modes.paint.making.figures import lone_fences
from maze_game.modes.paint.making.grading import assess
from maze_game.modes.request import Request
from maze_game.modes.symmetry import mirrors
from maze_game.solver.deduction.techniques import TECHNIQUES
from maze_game.solver.paint.count import count as count_solutions

PICTURES = "picture " * 10
CANDIDATES = {1: 20, 2: 20, 3: 12, 4: 8, 5: 6}  # by grade; the best-looking Paint board is kept
MARKS = {"flags": ["goal"], "everything": ["number", "fence"]}  # that a tip is about
TECHNIQUE = {"bottlenecks": "bottleneck", "light_and_dark": "colours", "elbow_room": "leave_room"}


class Chapter(NamedTuple):
    """The plan has a word a level: ROWSxCOLUMNS:GRADE, letters, and /TIP if it teaches.

    The letters are f for a flag, p for each portal, n for numbers and w for fences. The first
    level is drawn by hand, and `make_pictures.py` makes the pictures.
    """

    name: str
    plan: str


CHAPTERS = {
    "paint": [
        Chapter(
            "first_strokes",
            "coat 5x6:1/dead_ends picture 5x6:1f/flags picture 5x6:2/loops 5x7:2f picture",
        ),
        Chapter(
            "numbers", "4x4:1nf/numbers 5x5:1nf 5x5:1nf picture 5x5:2nf 5x6:2nf 6x6:2nf picture"
        ),
        Chapter(
            "fences", "4x4:1w/fences 5x5:1wf picture 5x6:2wf 6x6:2wf picture 6x6:2nwf 6x7:2nwf"
        ),
        Chapter("picnic", PICTURES),
        Chapter(
            "jumps",
            "3x5:1p/portals 5x5:1pf 5x7:2pf 6x7:2pf 6x7:2pp 7x7:2pf 6x6:2npf 7x7:2ppf 7x9:2ppf "
            "7x7:2nppf",
        ),
        Chapter("garden", PICTURES),
        Chapter(
            "rooms",
            "5x6:3f/bottlenecks 5x7:3f 6x7:3f 7x7:3 7x7:3f 5x6:3n/light_and_dark 7x7:3f 7x9:3 "
            "7x7:3wf 8x9:3f",
        ),
        Chapter("home", PICTURES),
        Chapter(
            "elbow_room",
            "5x5:3nf/elbow_room 6x6:3nf 6x6:3nf 6x7:3nf 7x7:3nf 7x7:3nf 7x7:4nf 7x7:4nf 7x8:4nf "
            "8x8:4nf",
        ),
        Chapter("seaside", PICTURES),
        Chapter(
            "everything",
            "4x5:2nwpf/everything 6x6:2nwpf 6x7:3nwf 7x7:3nwpf 7x7:3wpf 7x8:3nwppf 7x8:4nwf "
            "8x8:4nwpf 8x8:4wf 8x9:4nwppf",
        ),
        Chapter("animals", PICTURES),
        Chapter(
            "thinking_ahead",
            "6x6:5f/what_if 6x6:5nf 7x7:5f 6x7:5wf 7x7:5nf 7x9:5f 7x7:5nwf 8x9:5pf 8x8:5wf 8x8:5nf",
        ),
        Chapter("journeys", PICTURES),
        Chapter(
            "finale",
            "9x9:5f 8x9:5nwf 9x9:5wf 9x11:5pf 9x9:5nf 9x9:5nwpf 10x11:5f 10x10:5nwf 11x13:5ppf "
            "10x10:5nwppf",
        ),
    ],
    "escape": [
        Chapter("way_out", "3x5:1 5x7:1 7x7:1 7x9:1 7x11:1 9x11:1 9x13:1 11x15:1 11x17:1 13x19:1"),
        Chapter("gems", "3x5:2 5x7:2 7x9:2 9x11:2 9x13:2 7x9:3 7x11:3 9x11:3 9x13:3 11x15:3"),
        Chapter(
            "grand_tours", "5x5:4 7x9:4 9x11:4 9x13:4 11x15:4 9x11:5 9x13:5 11x15:5 11x17:5 13x19:5"
        ),
    ],
    "breach": [
        Chapter("first_crack", "3x4:1 4x5:1 5x6:1 5x5:2 6x7:2 7x8:2 6x6:3 6x7:3 7x8:3 7x9:3"),
        Chapter("detours", "7x10:3 8x10:3 8x11:3 9x11:3 9x13:3 8x9:4 8x11:4 9x11:4 9x12:4 9x13:4"),
        Chapter(
            "long_way_round",
            "10x13:4 10x14:4 11x15:4 10x12:5 11x13:5 11x15:5 12x16:5 12x17:5 13x19:5 14x21:5",
        ),
    ],
    "blocks": [
        Chapter("groups", "3x3:1 3x3:1 3x3:1 4x4:1 4x4:1 4x4:1 4x4:1 5x5:1 5x5:1 5x5:1"),
        Chapter("patience", "4x4:2 4x4:2 4x4:2 5x5:2 5x5:2 5x5:2 5x5:3 5x5:3 5x5:3 6x6:3"),
        Chapter("long_game", "4x4:3 5x5:4 5x5:4 5x5:4 6x6:4 6x6:4 5x5:5 5x5:5 6x6:5 6x6:5"),
    ],
}


def request_for(mode, word):
    size, extras = word.split(":")
    height, width = map(int, size.split("x"))
    options = "f" in extras, extras.count("p"), "n" in extras, "w" in extras, mode == "paint"
    return Request(mode, height, width, int(extras[0]), *options)


def outline(level):
    """What no two levels should share: the fences, drawn as rows, or else the rows themselves."""
    if not level.fences:
        return notation.write(level)
    middles = {(one[0] + other[0], one[1] + other[1]) for one, other in level.fences}
    rows, columns = range(2 * level.height - 1), range(2 * level.width - 1)
    return tuple("".join(".#"[(r, c) in middles] for c in columns) for r in rows)


def shapes(level):
    """A level's outline in all its rotations and mirrorings."""
    rows = outline(level)
    for _ in range(4):
        rows = tuple(map("".join, zip(*rows[::-1], strict=True)))
        yield from (rows, rows[::-1])


def suits(made, request, teaches):
    if request.mode != "paint":
        return request.mode != "escape" or made.par >= request.height + request.width - 2
    rows = notation.write(made.level)
    rims = (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    if any(set(rim) == {"#"} for rim in rims):
        return False
    fences = made.level.fences
    return len(lone_fences(fences)) <= len(fences) / 5 and needs(made.level, teaches)


def needs(level, teaches):
    """Whether the level needs what it teaches, or else a what-if."""
    if teaches in MARKS:
        return all(finish(count_solutions(level.without(kind), 2)) > 1 for kind in MARKS[teaches])
    if teaches not in TECHNIQUE:
        return True
    found = finish(assess(level, set(TECHNIQUES) - {TECHNIQUE[teaches]}))
    return not found or found.uses["what_if"]


def beauty(made):
    """More symmetry, best from left to right; few pieces; no walls that meet only at a corner."""
    level = made.level
    walls = set(notation.find(notation.write(level), "#"))
    stops = {mark.cell for mark in level.marks if mark.kind != "fence"}
    groups = [[{cell} for cell in cells] for cells in (walls, stops, level.cells("portal"))]
    groups = [group for group in (*groups, list(map(set, level.fences))) if group]
    score = 0
    for weight, mirror in zip((6, 3, 4), mirrors(level.height, level.width), strict=True):
        for group in groups:
            score += weight * mean(set(map(mirror.twin, part)) in group for part in group)
    for row, column in walls:
        for side in (column - 1, column + 1):
            is_between = {(row, side), (row + 1, column)} & walls
            score -= (row + 1, side) in walls and not is_between
    return score - len(stops) - len(lone_fences(level.fences))


def candidates(chapter, request, place, teaches, seen):
    for attempt in count():
        rng = SeededRandom(attempt, f"{chapter.name} {place}")
        made = finish(generator_of(request.mode).make(request, rng))
        if not made or not suits(made, request, teaches):
            continue
        if request.clues == ["number"] or outline(made.level) not in seen:
            yield made


def generated(chapter, word, place, mode, seen):
    word, _, teaches = word.partition("/")
    request = request_for(mode, word)
    found = candidates(chapter, request, place, teaches, seen)
    if mode == "paint":
        made = max(islice(found, CANDIDATES[request.difficulty]), key=beauty)
    else:
        made = next(found)
    seen.update(shapes(made.level))
    title = Message(f"chapter.{chapter.name}")
    english, korean = (f"{title.render(language)} {place}" for language in ("en", "ko"))
    fields = {"name-ko": korean} | ({"teaches": teaches} if teaches else {})
    fields |= {"chapter": chapter.name, "grade": str(request.difficulty), "par": str(made.par)}
    return made.level._replace(name=english), fields


def remake(mode, numbers):
    files = [ASSETS / "campaign" / f"{mode}{ending}.txt" for ending in ("", "-classic")]
    path, classic = (list(read_levels(f.read_text("utf-8"))) if f.exists() else [] for f in files)
    seen = {shape for level, _ in path for shape in shapes(level)}
    plan = [
        (chapter, word, place)
        for chapter in CHAPTERS[mode]
        for place, word in enumerate(chapter.plan.split(), 1)
    ]
    for number in numbers:
        chapter, word, place = plan[number - 1]
        if word in ("coat", "picture"):
            sys.exit(f"level {number} is not generated")
        (level, fields), fresh = path[number - 1], generated(chapter, word, place, mode, seen)
        if fresh[0] != level:
            classic.append((level, {key: fields[key] for key in fields if key != "teaches"}))
            path[number - 1] = fresh
        print(fresh[0].name, flush=True)
    for file, records in zip(files, (path, classic), strict=True):
        if records:
            file.write_bytes(write_levels(records).encode())


if __name__ == "__main__":
    remake(sys.argv[1], map(int, sys.argv[2:]))

"""Generate `assets/campaign/`. The result is the same on every run.

Stars are keyed by the board, so a board that changes here is a new level to every player.
"""

import sys
from itertools import count, product
from pathlib import Path
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.core.message import Message
from maze_game.core.resources import ASSETS
from maze_game.core.seeded import SeededRandom
from maze_game.formats import notation
from maze_game.formats.level_file import write_levels
from maze_game.formats.notation import read as level_of
from maze_game.formats.notation import write as rows_of
from maze_game.modes import MODES
from maze_game.modes.paint.generator import make_paint
from maze_game.modes.paint.grading import assess
from maze_game.modes.request import Made, Request

FIRST_COAT = ("##########", "#S....#..#", "#.##..#..#", "#..#.....#")
FIRST_COAT += ("#..#####.#", "#........#", "##########")
TRIES_PER_PICTURE = 60


class Chapter(NamedTuple):
    name: str
    plan: str  # a word a level: ROWSxCOLUMNS:GRADE, then f for a flag and p for each portal
    needs: str = ""  # a technique that every level must call for
    avoids: str = ""


CHAPTERS = {
    "paint": [
        Chapter(
            "corners",
            "3x3:1 3x4:1 4x4:1 4x4:1 4x5:1 4x5:1 4x6:1 5x5:1 5x5:1 5x6:1 5x6:1 5x7:1 6x6:1 6x6:1",
        ),
        Chapter(
            "dead_ends",
            "3x4:1 4x5:1 5x5:1 5x6:1 5x7:1 6x6:1 6x7:1 6x7:1 6x8:1 6x8:1 7x7:1 7x8:1 7x8:1 "
            "7x9:1 7x9:1",
        ),
        Chapter(
            "loops",
            "4x4:2 4x5:2 5x5:2 5x6:2 5x6:2 6x6:2 6x6:2 6x7:2 6x7:2 6x8:2 7x7:2 7x8:2 7x8:2 "
            "7x9:2 8x9:2",
        ),
        Chapter(
            "flags",
            "3x4:1f 4x5:1f 5x5:2f 5x6:2f 6x6:2f 6x6:2f 6x7:2f 6x8:2f 7x7:2f 7x8:2f 7x8:2f "
            "7x9:2f 8x8:2f 8x9:2f 8x10:2f",
        ),
        Chapter(
            "bottlenecks",
            "4x5:3 5x6:3 5x7:3 6x6:3 6x7:3 6x7:3 6x8:3 7x7:3 7x8:3 7x8:3 7x9:3 8x8:3 8x9:3 "
            "8x9:4 8x10:4",
            "bottleneck",
            "colours",
        ),
        Chapter(
            "light_and_dark",
            "5x5:3 5x6:3 5x7:3 6x6:3 6x7:3 6x7:3 6x8:3 7x7:3 7x8:3 7x8:3 7x9:4 8x8:4 8x9:4 "
            "8x9:4 8x10:4",
            "colours",
        ),
        Chapter(
            "portals",
            "3x5:1p 4x5:1p 5x5:2p 5x6:2p 6x6:2p 6x7:2pp 6x7:3p 6x8:3p 7x7:3pp 7x8:3pf 7x9:3pp "
            "8x8:4p 8x9:4pp 8x9:4ppf 8x10:4ppp",
        ),
        Chapter("gallery", ""),
        Chapter(
            "what_if",
            "5x5:5 5x7:5 6x6:5 6x7:5 6x7:5 6x8:5 7x7:5 7x7:5 7x8:5 7x8:5 7x9:5 8x8:5 8x9:5 "
            "8x9:5 8x10:5",
        ),
        Chapter(
            "masterpieces",
            "5x6:5pf 7x8:5p 8x9:5f 8x10:5p 9x9:5 9x10:5pp 9x11:5f 9x12:5 10x11:5p 10x12:5 "
            "10x13:5ppf 11x13:5 11x14:5pp 12x15:5 12x16:5",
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
        Chapter("first_crack", "3x4:1 4x5:1 5x6:1 5x7:1 6x7:1 6x8:1 7x9:1 7x10:1 8x11:1 9x12:1"),
        Chapter("detours", "5x5:2 6x7:2 7x8:2 7x10:2 8x11:2 7x9:3 8x11:3 9x11:3 9x13:3 10x14:3"),
        Chapter(
            "long_way_round",
            "7x9:4 9x11:4 9x13:4 10x14:4 11x15:4 11x13:5 11x15:5 12x17:5 13x19:5 14x21:5",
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
    return Request(mode, height, width, int(extras[0]), "f" in extras, extras.count("p"))


def shapes(rows):
    """A board in all its rotations and mirrorings."""
    for _ in range(4):
        rows = tuple(map("".join, zip(*rows[::-1], strict=True)))
        yield from (rows, rows[::-1])


def suits(chapter, made, request):
    rows = rows_of(made.level)
    if request.mode != "paint":
        return request.mode != "escape" or made.par >= request.height + request.width - 2
    uses = finish(assess(rows)).uses
    rims = (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    fills_its_frame = all(set(rim) != {"#"} for rim in rims)
    return (
        fills_its_frame and (not chapter.needs or uses[chapter.needs]) and not uses[chapter.avoids]
    )


def generated(chapter, request, place, seen):
    for attempt in count():
        rng = SeededRandom(attempt, f"{chapter.name} {place}")
        made = finish(MODES[request.mode].make(request, rng))
        if made and rows_of(made.level) not in seen and suits(chapter, made, request):
            seen.update(shapes(rows_of(made.level)))
            return made
    raise AssertionError


def pictures():
    """For each silhouette, the attempt that keeps the most of its outline."""
    drawings = Path(__file__).with_name("silhouettes.txt").read_text(encoding="utf-8")
    for place, drawing in enumerate(drawings.strip().split("\n\n")):
        title, *rows = drawing.split("\n")
        area = set(notation.find(rows, "x"))
        outline = {cell for cell in area if not area.issuperset(grid.neighbours(cell))}
        request = Request("paint", len(rows), len(rows[0]), 2 + (place > 4))
        attempts = (
            finish(make_paint(request, SeededRandom(seed, title), area, fill))
            for seed, fill in product(range(TRIES_PER_PICTURE // 3), (84, 87, 90))
        )
        best = max(
            filter(None, attempts),
            key=lambda made: (
                made.par + sum(3 * (notation.at(rows_of(made.level), c) != "#") for c in outline)
            ),
        )
        yield best, request.difficulty, title.split(" / ")


def levels_of(mode, chapter, seen):
    if chapter.name == "corners":
        yield Made(level_of("paint", FIRST_COAT), (), 29), 1, ("First coat", "첫 붓질")
    if chapter.name == "gallery":
        yield from pictures()
    for place, word in enumerate(chapter.plan.split(), 1):
        request = request_for(mode, word)
        title = Message(f"chapter.{chapter.name}")
        names = [f"{title.render(language)} {place}" for language in ("en", "ko")]
        yield generated(chapter, request, place, seen), request.difficulty, names


def write_campaign(mode):
    records, seen = [], set()
    for chapter in CHAPTERS[mode]:
        for made, grade, (english, korean) in levels_of(mode, chapter, seen):
            fields = {"name-ko": korean, "chapter": chapter.name, "grade": grade, "par": made.par}
            level = made.level._replace(name=english)
            records.append((level, {key: str(value) for key, value in fields.items()}))
        print(mode, chapter.name, flush=True)
    (ASSETS / "campaign" / f"{mode}.txt").write_bytes(write_levels(records).encode())


if __name__ == "__main__":
    for name in sys.argv[1:] or CHAPTERS:
        write_campaign(name)

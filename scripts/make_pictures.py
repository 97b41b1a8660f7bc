"""Put the pictures of `scripts/pictures/` into Paint's campaign: `make_pictures.py [NAME ...]`.

A picture's source holds its ends and clues. Those of each picture that is named, or that has none
yet, are chosen afresh first, for the grade that the source gives.
"""

import sys
from itertools import count
from pathlib import Path
from typing import NamedTuple

from maze_game.core.job import finish
from maze_game.core.level import FLOOR, WALL, Mark, filled
from maze_game.core.resources import ASSETS
from maze_game.core.seeded import SeededRandom
from maze_game.formats import clue_fields
from maze_game.formats.level_file import read_levels, write_levels
from maze_game.modes.paint.making.clues import force_stroke
from maze_game.modes.paint.making.grading import grade_of
from maze_game.modes.paint.making.picture import picture_level
from maze_game.modes.paint.making.stir import stir

SOURCES = Path(__file__).with_name("pictures")
CAMPAIGN = ASSETS / "campaign" / "paint.txt"
CHOSEN = ("start", "flag", "painted", "numbers", "fences")
STROKES_TRIED = {1: 16, 2: 16, 3: 12, 4: 8, 5: 6}  # by grade
BEND_PERCENT = 40  # a straighter stroke needs fewer clues
STROKES_PER_FLOOR = 8  # choosing which pixels to play is the slow part
CLUES_PER_PAINTED_PIXEL = 3  # what it is worth to leave one more to the player
# The first chapters have only the clues that they teach.
CLUES_BY_CHAPTER = {"first_strokes": (), "numbers": ("number",), "fences": ("fence",)}


class Picture(NamedTuple):
    fields: dict[str, str]
    rows: list[str]

    def cells(self, key):
        return [tuple(map(int, word.split(","))) for word in self.fields.get(key, "").split()]

    def coloured(self):
        """A board of walls, with the colours and the clues."""
        solid = filled("paint", len(self.rows), len(self.rows[0]), WALL)
        return clue_fields.read(self.fields | {"colours": "\n".join(self.rows)}, solid)

    def level(self):
        level = self.coloured()._replace(name=self.fields["name"])
        ends = [Mark(*self.cells("start"), "start")]
        ends += [Mark(cell, "goal") for cell in self.cells("flag")]
        floor = set(level.cells("colour")).difference(self.cells("painted"))
        return level.with_tiles(floor, FLOOR).with_marks(ends)

    def text(self):
        return "\n".join([*map(": ".join, self.fields.items()), *self.rows, ""])


def read_set(path):
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        lines = block.split("\n")
        fields = dict(line.split(": ") for line in lines if ":" in line)
        yield Picture(fields, [line for line in lines if ":" not in line])


def chapter_of(path):
    return path.stem.partition("-")[2]


def picture_records():
    """Each level and its fields, in order."""
    for path in sorted(SOURCES.glob("*.txt")):
        for picture in read_set(path):
            level, given = picture.level(), picture.fields
            fields = {key: given[key] for key in ("name-ko", "teaches") if key in given}
            par = sum(row.count(FLOOR) for row in level.tiles) - 1
            chapter = chapter_of(path)
            yield level, fields | {"chapter": chapter, "grade": given["grade"], "par": str(par)}


def rebuilt_campaign():
    pictures = picture_records()
    records = read_levels(CAMPAIGN.read_text(encoding="utf-8"))
    return write_levels(next(pictures) if record[0].palette else record for record in records)


def with_fresh_clues(picture, chapter):
    picture = picture._replace(fields={k: v for k, v in picture.fields.items() if k not in CHOSEN})
    level = min(candidates(picture, CLUES_BY_CHAPTER.get(chapter, ("number", "fence"))), key=cost)
    chosen = {"start": level.cells("start"), "flag": level.cells("goal"), "painted": painted(level)}
    fields = {key: " ".join(f"{r},{c}" for r, c in cells) for key, cells in chosen.items() if cells}
    fields |= dict(line.split(": ") for line in clue_fields.write(level.without("colour")))
    return picture._replace(fields=picture.fields | fields)


def candidates(picture, kinds):
    """Levels of the right grade, with these kinds of clue."""
    drawing, grade = picture.coloured(), int(picture.fields["grade"])
    pixels = [[None] * drawing.width for _ in drawing.tiles]
    for (row, column), _, colour in drawing.marked("colour"):
        pixels[row][column] = colour
    found = 0
    for seed in count():
        if found and seed >= STROKES_TRIED[grade]:
            return
        if seed == 4 * STROKES_TRIED[grade]:
            sys.exit(f"{picture.fields['name']} has no level of grade {grade}; try another grade")
        rng = SeededRandom(seed, picture.fields["name"])
        if seed % STROKES_PER_FLOOR == 0:
            shape, stroke = finish(picture_level(pixels, rng))
        stroke = finish(stir(stroke, rng, BEND_PERCENT))
        ends = Mark(stroke[0], "start"), Mark(stroke[-1], "goal")
        shape = shape.without("start", "goal").with_marks(ends)
        level = finish(force_stroke(shape, stroke, grade, rng, kinds))
        has_clues = level and (not kinds or any(map(level.marked, kinds)))
        if has_clues and finish(grade_of(level, stroke, grade)) == grade:
            found += 1
            yield level


def painted(level):
    return sorted(cell for cell in level.cells("colour") if level.tile(cell) == WALL)


def cost(level):
    clues = len(level.cells("number")) + len(level.fences)
    return clues + CLUES_PER_PAINTED_PIXEL * len(painted(level))


def choose_clues(names):
    sets = {path: list(read_set(path)) for path in sorted(SOURCES.glob("*.txt"))}
    if unknown := names - {p.fields["name"].lower() for each in sets.values() for p in each}:
        sys.exit(f"no such picture: {', '.join(sorted(unknown))}")
    for path, pictures in sets.items():
        for place, picture in enumerate(pictures):
            if picture.fields["name"].lower() in names or "start" not in picture.fields:
                pictures[place] = with_fresh_clues(picture, chapter_of(path))
                path.write_bytes("\n".join(map(Picture.text, pictures)).encode())
                print(pictures[place].text(), flush=True)


if __name__ == "__main__":
    choose_clues({name.lower() for name in sys.argv[1:]})
    CAMPAIGN.write_bytes(rebuilt_campaign().encode())

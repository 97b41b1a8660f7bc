"""How often a picture of a known maze is read right, refused or misread, and how fast.

`python benchmarks/pictures.py [SEED]`. To try another version, put its folder on PYTHONPATH.
"""

import io
import random
import sys
import time
from collections import Counter

from PIL import Image, ImageDraw, ImageFont

from maze_game.formats.notation import write
from maze_game.importing.load import load_bytes

from measure import print_table

CASES = 200
SMOOTH = [Image.Resampling[name] for name in ("BILINEAR", "BICUBIC", "LANCZOS", "BOX")]
GROUNDS = [("black", "white")] * 4 + [("#14213d", "ivory"), ("#333", "#ddd"), ("#4b2e1e", "wheat")]
VIVID = [("blue", "white"), ("red", "white"), ("darkgreen", "khaki"), ("purple", "lightblue")]
GREENS, REDS = ["lime", "green", "#00c800", "#2ecc71"], ["red", "#e60000", "#c0392b"]
OTHERS = ["blue", "#1e90ff", "orange", "magenta", "gold", "purple", "cyan"]


def carved(chance, sides):
    """A maze of corridors a cell wide, and the way from its first room to its last."""
    height, width = sides or (2 * chance.randint(3, 12) + 1 for _ in range(2))
    cells = [["#"] * width for _ in range(height)]
    cells[1][1], trail, route = ".", [(1, 1)], []
    while trail:
        y, x = trail[-1]
        if (y, x) == (height - 2, width - 2) and not route:
            route = list(trail)
        ahead = [(y + 2, x), (y - 2, x), (y, x + 2), (y, x - 2)]
        ahead = [(v, u) for v, u in ahead if 0 < v < height and 0 < u < width]
        if ahead := [(v, u) for v, u in ahead if cells[v][u] == "#"]:
            v, u = chance.choice(ahead)
            trail += ((y + v) // 2, (x + u) // 2), (v, u)
            cells[v][u] = cells[(y + v) // 2][(x + u) // 2] = "."
        else:
            del trail[-2:]
    return cells, route


class Drawing:
    """A random maze and its picture. Each method changes the picture, and returns the drawing."""

    def __init__(self, chance, widths=None, marks=None, grounds=GROUNDS, sides=None):
        self.chance, (self.cells, self.route) = chance, carved(chance, sides)
        block, line = chance.randint(5, 16), (chance.randint(1, 4), chance.randint(10, 24))
        self.widths = widths or chance.choice([(block, block), line])
        self.wall, self.floor = chance.choice(grounds)
        height, width = len(self.cells), len(self.cells[0])
        if self.widths[0] == self.widths[1] and chance.random() < 0.3:  # rooms, not only corridors
            for _ in range(height * width // 6):
                self.cells[chance.randrange(1, height - 1)][chance.randrange(1, width - 1)] = "."
        if not marks:
            self.route = [(0, 1), *self.route, (height - 1, width - 2)]
        self.ends = [{self.route[0]}, {self.route[-1]}]
        for y, x in self.route:
            self.cells[y][x] = "."
        self.image = Image.new("RGB", self.box((height - 1, width - 1))[2:], self.floor)
        for y, row in enumerate(self.cells):
            for x in (x for x, tile in enumerate(row) if tile == "#"):
                self.image.paste(self.wall, self.box((y, x)))
        disc = min(self.widths[1], chance.choice([0, 99])) >= 8
        for (cell,), colours in zip(self.ends, marks or (), strict=False):
            left, top, right, bottom = self.box(cell)
            if disc:
                inside = left + 1, top + 1, right - 2, bottom - 2
                ImageDraw.Draw(self.image).ellipse(inside, chance.choice(colours))
            else:
                self.image.paste(chance.choice(colours), self.box(cell))

    def box(self, cell):
        (y, x), (wall, corridor) = cell, self.widths
        return [n // 2 * (wall + corridor) + n % 2 * wall for n in (x, y, x + 1, y + 1)]

    def scaled(self, least, most, filters=SMOOTH):
        scale = self.chance.uniform(least, most)
        size = [round(side * scale) for side in self.image.size]
        self.image = self.image.resize(size, self.chance.choice(filters))
        return self

    def padded(self, least=0, most=30, colour=None):
        left, top, right, bottom = (self.chance.randint(least, most) for _ in range(4))
        size = left + self.image.width + right, top + self.image.height + bottom
        page = Image.new("RGB", size, colour or self.floor)
        page.paste(self.image, (left, top))
        self.image = page
        return self

    def surrounded(self):
        if self.chance.random() < 0.3:
            self.padded(4)
        return self.padded(12, 60, self.chance.choice([self.wall, self.wall, "#202020"]))

    def captioned(self):
        font = ImageFont.load_default(self.chance.randint(10, 22))
        words = self.chance.choice(["Maze 12", "Find the way!", "20 by 20 orthogonal maze"])
        width, height = self.image.size
        self.padded(70, 70)
        places = (70, 35), (75, height + 78), (width + 80, 80), (4, height + 100)
        colour = self.chance.choice([self.wall, self.wall, "gray", "blue", "red"])
        ImageDraw.Draw(self.image).text(self.chance.choice(places), words, colour, font)
        return self

    def solved(self):
        colour, boxes = self.chance.choice(REDS * 2 + GREENS + OTHERS), map(self.box, self.route)
        if self.widths[1] >= 8 and self.chance.random() < 0.5:
            points = [((a + c) // 2, (b + d) // 2) for a, b, c, d in boxes]
            ImageDraw.Draw(self.image).line(points, colour, self.widths[1] // 4)
        else:
            for box in boxes:
                self.image.paste(colour, box)
        return self

    def widely_marked(self):
        length = self.chance.randint(2, 4)
        self.ends = [set(self.route[:length]), set(self.route[-length:])]
        for cells, colours in zip(self.ends, (GREENS, REDS), strict=True):
            colour = self.chance.choice(colours)
            for cell in cells:
                self.image.paste(colour, self.box(cell))
        return self

    def saved(self, jpeg):
        file, quality = io.BytesIO(), self.chance.randint(60, 95)
        self.image.save(file, "JPEG" if jpeg else "PNG", quality=quality, compress_level=1)
        return file.getvalue()

    def is_read_as(self, rows):
        """Every wall is right, and both ends."""
        walls = [[tile if tile == "#" else "." for tile in row] for row in rows]
        tiles = [((y, x), tile) for y, row in enumerate(rows) for x, tile in enumerate(row)]
        ends = [{cell for cell, tile in tiles if tile == end} for end in "SE"]
        pairs = zip(ends, self.ends, strict=True)
        return walls == self.cells and all(found and found <= known for found, known in pairs)


def blocks(chance):
    return Drawing(chance, (1, 1), chance.choice([None, None, (GREENS, REDS)]))


def lines(chance):
    widths = chance.randint(1, 4), chance.randint(10, 24)
    return Drawing(chance, widths, chance.choice([None, None, (GREENS, REDS)]))


KINDS = {
    "Blocks, 1 to 12 pixels, sharp": lambda c: blocks(c).scaled(1, 12, [0]).padded(),
    "Blocks, 1 to 2 pixels, smoothed": lambda c: blocks(c).scaled(1.1, 2).padded(),
    "Blocks, 2 to 4 pixels, smoothed": lambda c: blocks(c).scaled(2, 4).padded(),
    "Blocks, 4 to 16 pixels, smoothed": lambda c: blocks(c).scaled(4, 16).padded(),
    "Lines, sharp": lambda c: lines(c).padded(),
    "Lines, shrunk to 0.3 to 0.7": lambda c: lines(c).padded().scaled(0.3, 0.7),
    "Lines, scaled by 0.7 to 2": lambda c: lines(c).padded().scaled(0.7, 2),
    "Vivid walls": lambda c: Drawing(c, grounds=VIVID).padded().scaled(1, c.choice([1, 2])),
    "Ends in other colours": lambda c: Drawing(c, marks=(GREENS, OTHERS)).padded(),
    "The same, smoothed": lambda c: Drawing(c, marks=(GREENS, OTHERS)).padded().scaled(0.7, 2),
    "Route drawn": lambda c: Drawing(c).solved().padded(),
    "Caption": lambda c: Drawing(c, marks=c.choice([None, (GREENS, REDS)])).captioned(),
    "Dark surround": lambda c: Drawing(c).surrounded(),
    "Markers over several cells": lambda c: Drawing(c).widely_marked().padded(),
}


def outcome(drawing, raw):
    """What came of reading the file, and the seconds that it took."""
    began = time.process_time()
    try:
        level = load_bytes(raw, "maze").level
    except ValueError:
        return "refused", time.process_time() - began
    seconds = time.process_time() - began
    return "right" if drawing.is_read_as(write(level)) else "misread", seconds


def trial(kind, seed):
    row = [kind]
    for jpeg in (False, True):
        drawings = (KINDS[kind](random.Random(f"{seed} {kind} {n}")) for n in range(CASES))
        results = [outcome(drawing, drawing.saved(jpeg)) for drawing in drawings]
        counts = Counter(result for result, _ in results)
        row.append(" / ".join(str(counts[result]) for result in ("right", "refused", "misread")))
        row.append(f"{1000 * sum(seconds for _, seconds in results) / CASES:.1f}")
    return row


def large(side, pixels, jpeg):
    """The time to read a large maze, and as a ratio to the time that Pillow takes to decode it."""
    drawing = Drawing(random.Random(0), (pixels, pixels), (GREENS, REDS), sides=(side, side))
    raw = drawing.saved(jpeg)
    result, seconds = min(outcome(drawing, raw) for _ in range(3))
    began = time.process_time()
    Image.open(io.BytesIO(raw)).load()
    ratio = seconds / (time.process_time() - began)
    kind = f"{side} cells of {pixels} px, {'JPEG' if jpeg else 'PNG'}"
    return kind, result, round(1000 * seconds), f"{ratio:.1f}x"


if __name__ == "__main__":
    seed = sys.argv[1] if sys.argv[1:] else "0"
    header = "Kind", "PNG: right / refused / misread", "ms", "JPEG", "ms"
    print_table(header, (trial(kind, seed) for kind in KINDS))
    cases = (1001, 1, False), (201, 15, False), (201, 15, True)
    print_table(("Large", "Result", "ms", "To decoding"), (large(*case) for case in cases))

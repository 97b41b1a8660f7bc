"""How long a picture takes to become a puzzle, and "Make unique" to answer on an open board."""

import tempfile
from pathlib import Path
from statistics import median

from PIL import Image, ImageDraw

from maze_game.core.job import finish
from maze_game.core.level import WALL, Mark, filled
from maze_game.importing.image.framing import read_framing
from maze_game.modes import MODES
from maze_game.modes.request import Request

from measure import print_table, timed

PAINT = MODES["paint"]
GRADES, SEEDS, SIDE = range(1, 6), 3, 12
STAR = [(240, 0), (310, 160), (479, 180), (350, 300), (390, 479), (240, 390)]
STAR += [(479 - x, y) for x, y in STAR[-2:0:-1]]


def shape(name, *place):
    picture = Image.new("RGBA", (480, 480))
    getattr(ImageDraw.Draw(picture), name)(*place, fill="gold", outline="brown", width=40)
    return picture.resize((160, 160))  # for soft edges


def pictures():
    fractal = Image.effect_mandelbrot((2000, 2000), (-1.2, -0.4, -0.4, 0.4), 60)
    ramp = Image.linear_gradient("L").resize(fractal.size)
    yield "photo.jpg", Image.merge("RGB", (fractal, ramp, ramp.rotate(90)))
    yield "disc.png", shape("ellipse", (0, 0, 479, 479))
    yield "triangle.png", shape("polygon", [(240, 0), (479, 479), (0, 479)])
    yield "diamond.png", shape("polygon", [(240, 0), (479, 240), (240, 479), (0, 240)])
    yield "star.png", shape("polygon", STAR)


def from_picture(path, grade, seed):
    pixels = read_framing(path.read_bytes()).pixels_within((SIDE, SIDE))
    request = Request("paint", SIDE, SIDE, grade, from_picture=pixels)
    level, moves, _ = finish(PAINT.generator.generate(request, seed))
    return (len(moves) + 1) / len(level.cells("colour"))


def picture_row(path, picture):
    picture.save(path)
    runs = [[timed(from_picture, path, grade, seed) for seed in range(SEEDS)] for grade in GRADES]
    seconds = (f"{median(spent for spent, _ in run):.1f}" for run in runs)
    return path.stem, *seconds, f"{min(share for run in runs for _, share in run):.0%}"


def fix_row(side):
    level = filled("paint", side, side).with_marks([Mark((side // 3,) * 2, "start")])
    yield f"{side} x {side}"
    for fix in PAINT.editing.fixes.values():
        seconds, fixed = timed(finish, fix(level, (), lambda share: None))
        added = len(fixed.marks) - 1 + sum(row.count(WALL) for row in fixed.tiles)
        yield f"{seconds:.1f} s, {added}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        header = ["Median seconds", *(f"Grade {grade}" for grade in GRADES), "Least played"]
        print_table(header, (picture_row(Path(folder, name), one) for name, one in pictures()))
    print_table(["Time, pieces added", *PAINT.editing.fixes], map(fix_row, (8, 16, 32, 64)))

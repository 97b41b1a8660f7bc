"""How often a screenshot of a known puzzle is read right, refused or misread, and how fast.

`python benchmarks/screenshots.py [SEED] [FOLDER]`. Boards are drawn in the fonts that `fc-list`
knows. A folder of real screenshots, with an `answers.json`, is put through the same changes.
"""

import io
import json
import random
import subprocess
import sys
import time
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from maze_game.core import grid
from maze_game.importing.load import load_bytes

from measure import percentile, print_table

CASES = 30
SMOOTH = [Image.Resampling[name] for name in ("BILINEAR", "BICUBIC", "LANCZOS", "BOX")]
# The page, the tiles, their lines, the discs, their digits and the fences.
LIGHT = [
    ("white", "#f7f7f7", "#8c8c8c", "black", "white", "black"),
    ("#f3f2ef", "white", "#ccc", "#1f2937", "white", "#111"),
    ("#eef", "ivory", "#bba", "#1d4ed8", "white", "#b91c1c"),
]
DARK = [
    ("#1b1f23", "#1b1f23", "#5c6066", "white", "black", "white"),
    ("black", "#222", "#444", "#e5e7eb", "#111", "#aaa"),
    ("#111", "#38434f", "#778", "black", "white", "black"),
]
STROKES = ["#e8590c", "#0a66c2", "#2f9e44", "#c2255c", "#7048e8", "#f2b705", "#0b7285"]
POINTER = [(0, 0), (0, 16), (4, 12.5), (7, 19), (9.5, 18), (6.5, 11.5), (11.5, 11.5)]
WORDS = ["Home", "Games", "Zip 208", "0:42", "Connect the dots in order", "Undo", "Hint", "GOOD"]


@cache
def fonts():
    """The upright fonts that have digits."""
    command = ["fc-list", ":charset=30-39:slant=0:fontformat=TrueType", "--format=%{file}\n"]
    return sorted(set(subprocess.check_output(command, text=True).splitlines()))


def random_puzzle(chance):
    """The size, numbers and fences of a puzzle, and a solution."""
    side = chance.choice([5, 6, 6, 6, 7, 7, 8])
    path = [(r, c if r % 2 else side - 1 - c) for r in range(side) for c in range(side)]
    for _ in range(600):
        path.reverse()
        if (joint := chance.choice(grid.neighbours(path[-1]))) in path:
            at = path.index(joint) + 1
            path[at:] = reversed(path[at:])
    between = sorted(chance.sample(range(1, len(path) - 1), chance.randint(2, 2 * side)))
    numbers = [path[0], *(path[at] for at in between), path[-1]]
    used = set(map(grid.pair, path, path[1:]))
    pairs = [(cell, grid.step(cell, way)) for cell in path for way in "RD"]
    spare = [pair for pair in pairs if pair[1] in path and pair not in used]
    fences = chance.sample(spare, chance.choice([0, chance.randint(1, len(spare) * 2 // 3)]))
    return ((side, side), numbers, sorted(fences)), path


def drawn(chance, themes, has_stroke):
    """A picture of a puzzle, and the puzzle."""
    puzzle, path = random_puzzle(chance)
    (side, _), numbers, fences = puzzle
    page, ground, line, disc, digits, fence = chance.choice(themes)
    tile, margin = 160, chance.randint(8, 90)
    image = Image.new("RGB", (side * tile + 2 * margin,) * 2, page)
    draw = ImageDraw.Draw(image, "RGBA")

    def box(cell, other, reach):
        (top, left), (bottom, right) = sorted([cell, other])
        sides = left + 0.5 - reach, top + 0.5 - reach, right + 0.5 + reach, bottom + 0.5 + reach
        return [margin + tile * at for at in sides]

    thickness, radius = chance.randint(2, 5), chance.uniform(0.26, 0.37)
    draw.rounded_rectangle(box((0, 0), (side - 1,) * 2, 0.5), tile // 4, ground, line, thickness)
    for at in range(margin + tile, margin + side * tile, tile):
        draw.line([at, margin, at, margin + side * tile], line, thickness)
        draw.line([margin, at, margin + side * tile, at], line, thickness)
    if has_stroke:
        colour, reach = chance.choice(STROKES), chance.uniform(0.15, 0.35)
        path, tint = path[: chance.randint(2, len(path) - 1)], chance.choice(["00", "40"])
        for cell in path:
            draw.rectangle(box(cell, cell, 0.497), colour + tint)
        for cell, other in pairwise(path):
            draw.rounded_rectangle(box(cell, other, reach), int(reach * tile) - 1, colour)
    half = tile * chance.uniform(0.04, 0.09)
    for one, other in fences:
        (left, top, *_), (*_, right, bottom) = box(other, other, 0.5), box(one, one, 0.5)
        draw.rectangle([left - half, top - half, right + half, bottom + half], fence)
    font = ImageFont.truetype(chance.choice(fonts()), tile * radius * chance.uniform(0.95, 1.2))
    for number, cell in enumerate(numbers, 1):
        left, top, right, bottom = box(cell, cell, radius)
        draw.ellipse([left, top, right, bottom], disc)
        x, y, far_x, far_y = font.getbbox(str(number))
        at = (left + right - x - far_x) / 2, (top + bottom - y - far_y) / 2
        draw.text(at, str(number), digits, font)
    return image.resize((chance.randint(420, 900),) * 2, Image.Resampling.LANCZOS), puzzle


def small(chance, image):
    width = chance.randint(250, 320)
    return image.resize((width, image.height * width // image.width), chance.choice(SMOOTH))


def inverted(_, image):
    return ImageOps.invert(image)


def with_pointer(chance, image):
    x, y = (chance.uniform(0.1, 0.9) * side for side in image.size)
    scale = max(1, image.width / 500) * chance.uniform(1, 1.5)
    points = [(x + scale * right, y + scale * down) for right, down in POINTER]
    image = image.copy()
    ImageDraw.Draw(image).polygon(points, *chance.sample(["black", "white"], 2), round(scale))
    return image


def on_screen(chance, image, size):
    """Among a wallpaper, windows, words and badges."""
    colours = Image.frombytes("RGB", (24, 14), chance.randbytes(24 * 14 * 3))
    screen = colours.resize(size, Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(screen)
    image = ImageOps.contain(image, tuple(map(min, size, image.size)))
    left, top = (chance.randint(0, a - b) for a, b in zip(size, image.size, strict=True))
    window = left - 300, top - 200, left + image.width + 300, top + image.height + 200
    draw.rectangle(window, image.getpixel((0, 0)))
    for n in range(150):
        x, y = (chance.randrange(side) for side in size)
        font = ImageFont.truetype(chance.choice(fonts()), chance.randint(12, 30))
        if n % 20:
            draw.text((x, y), chance.choice(WORDS), chance.choice(["black", "white", "grey"]), font)
        else:
            draw.circle((x, y), font.size * 0.8, chance.choice(["black", "red"]))
            draw.text((x, y), str(chance.randint(1, 9)), "white", font, "mm")
    screen.paste(image, (left, top))
    return screen


def on_desktop(chance, image):
    return on_screen(chance, image, chance.choice([(1366, 768), (1920, 1080), (2560, 1440)]))


def on_phone(chance, image):
    return on_screen(chance, ImageOps.contain(image, (1100, 2400)), (1170, 2532))


# The themes of a drawn board, whether it has a stroke, and what is then done to the picture.
KINDS = {
    "Plain": (LIGHT, False, []),
    "Dark": (DARK, False, []),
    "Inverted": (LIGHT, False, [inverted]),
    "250 to 320 px": (LIGHT + DARK, False, [small]),
    "Pointer": (LIGHT + DARK, False, [with_pointer]),
    "Half drawn": (LIGHT + DARK, True, []),
    "Desktop": (LIGHT + DARK, False, [on_desktop]),
    "Phone": (LIGHT + DARK, False, [on_phone]),
    "Half drawn, pointer, small, desktop": (LIGHT + DARK, True, [with_pointer, small, on_desktop]),
}


def real_samples(folder):
    for name, answer in json.loads((folder / "answers.json").read_text()).items():
        rows = answer["rows"]
        start, end = (divmod("".join(rows).index(sign), len(rows[0])) for sign in "SE")
        numbers = [start, *map(tuple, answer["numbers"]), end]
        fences = sorted(grid.pair(*map(tuple, pair)) for pair in answer["fences"])
        yield Image.open(folder / name).convert("RGB"), ((len(rows), len(rows[0])), numbers, fences)


def cases(kind, seed, jpeg, samples):
    """Files, each with its puzzle."""
    themes, has_stroke, changes = KINDS[kind]
    for n in range(len(samples) or CASES):
        chance = random.Random(f"{seed} {kind} {jpeg} {n}")
        image, puzzle = samples[n] if samples else drawn(chance, themes, has_stroke)
        for change in changes:
            image = change(chance, image)
        file = io.BytesIO()
        if jpeg:
            image.save(file, "JPEG", quality=chance.randint(50, 90))
        else:
            image.save(file, "PNG", compress_level=1)
        yield file.getvalue(), puzzle


def outcome(raw, puzzle):
    """What came of reading the file, and the seconds that it took."""
    began = time.process_time()
    try:
        level = load_bytes(raw, "screenshot").level
    except ValueError:
        return "refused", time.process_time() - began
    numbers = [cell for kind in ("start", "number", "goal") for cell in level.cells(kind)]
    is_right = ((level.height, level.width), numbers, level.fences) == puzzle
    return "right" if is_right else "misread", time.process_time() - began


def trial(kind, seed, samples=()):
    row, seconds = [kind], []
    for jpeg in (False, True):
        results = [outcome(*case) for case in cases(kind, seed, jpeg, samples)]
        counts = Counter(result for result, _ in results)
        row.append(" / ".join(str(counts[result]) for result in ("right", "refused", "misread")))
        seconds += [taken for _, taken in results]
    return *row, round(1000 * percentile(seconds, 0.5)), round(1000 * max(seconds))


if __name__ == "__main__":
    seed = sys.argv[1] if sys.argv[1:] else "0"
    header = "PNG: right / refused / misread", "JPEG", "Median ms", "Slowest ms"
    if sys.argv[2:]:
        samples = list(real_samples(Path(sys.argv[2])))
        kinds = [kind for kind in KINDS if kind not in ("Dark", "Half drawn")]
        print_table(("Real", *header), (trial(kind, seed, samples) for kind in kinds))
    print_table(("Drawn", *header), (trial(kind, seed) for kind in KINDS))

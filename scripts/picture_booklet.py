"""Make the manual's picture of a booklet. It needs poppler's `pdftoppm`."""

import io
import subprocess
from pathlib import Path

from PIL import Image, ImageOps

from maze_game.core.job import finish
from maze_game.formats.booklet import Format, NumberedLevel, make_booklet
from maze_game.modes import generator_of
from maze_game.modes.request import Request

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "booklet.png"
COUNT, SHOWN_PAGES = 20, (3, 6)


def puzzle(number):
    request = Request("paint", 7, 7, 1 + number * 5 // COUNT, numbers=True, fences=True)
    made = finish(generator_of("paint").generate(request, 1, number))
    return NumberedLevel(number + 1, made.level, request.difficulty)


def rendered(pdf, page):
    command = f"pdftoppm -gray -r 150 -f {page} -l {page} -".split()
    done = subprocess.run(command, input=pdf, capture_output=True, check=True)
    return ImageOps.expand(Image.open(io.BytesIO(done.stdout)).reduce(2), 1, "grey")


if __name__ == "__main__":
    booklet = finish(make_booklet("This week", list(map(puzzle, range(COUNT))), Format()))
    left, right = (rendered(booklet.pdf, page) for page in SHOWN_PAGES)
    both = Image.new("L", (2 * left.width, left.height))
    both.paste(left)
    both.paste(right, (left.width, 0))
    both.save(PICTURE, optimize=True)

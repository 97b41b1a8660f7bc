"""The time and size of a booklet of 20 puzzles with their answers.

The peer is Pillow alone, writing as many blank pages of the same size.
"""

import io
from time import process_time

from PIL import Image

from maze_game.art.paper.pages import DPI
from maze_game.core.job import finish
from maze_game.formats.booklet import Format, NumberedLevel, make_booklet
from maze_game.modes import MODES, generator_of
from maze_game.modes.request import Request
from maze_game.play.packs.campaign import shipped

from measure import print_table

COUNT = 20
A4 = 2481, 3508  # pixels


def generated(mode, size=None, **extras):
    generator = generator_of(mode)
    for number in range(COUNT):
        request = Request(mode, 0, 0, 1 + number * 5 // COUNT, **extras)
        height, width = size or generator.size_for(request)
        made = finish(generator.generate(request._replace(height=height, width=width), 1, number))
        yield NumberedLevel(number + 1, made.level, request.difficulty)


def pictures():
    """The last of Paint's, which are the largest. They come with no difficulty, and are graded."""
    levels = [entry.level for entry in shipped("paint") if entry.level.palette]
    return [NumberedLevel(number, level) for number, level in enumerate(levels[-COUNT:], 1)]


def row(name, puzzles):
    puzzles, began = list(puzzles), process_time()
    booklet = finish(make_booklet("주간 퍼즐", puzzles, Format()))
    ours, began = process_time() - began, process_time()
    first, *others = (Image.new("1", A4, "white") for _ in range(booklet.pages))
    first.save(io.BytesIO(), "PDF", save_all=True, append_images=others, resolution=DPI)
    peer = process_time() - began
    size = f"{len(booklet.pdf) / 1e6:.2f} MB"
    return name, booklet.pages, size, f"{ours:.2f} s", f"{peer:.2f} s", f"{ours / peer:.1f}"


def rows():
    yield row("Paint, numbers and fences", generated("paint", numbers=True, fences=True))
    yield row("Paint, pictures", pictures())
    yield from (row(name.title(), generated(name)) for name, mode in MODES.items() if mode.walks)
    yield row("Escape 21 x 31, a page each", generated("escape", (21, 31)))


if __name__ == "__main__":
    print_table(["20 puzzles", "Pages", "Size", "Processor time", "Peer", "Ratio"], rows())

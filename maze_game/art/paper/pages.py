"""Laying boards out on pages, each with a caption, under a heading that every page repeats."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from maze_game.art.paper.board import PaperBoard
from maze_game.art.paper.route import meets_itself
from maze_game.art.paper.sizes import GRIDS, PAPERS
from maze_game.art.paper.text import Text
from maze_game.core.grid import Cell
from maze_game.core.search import Search

DPI = 300
MM, POINT = DPI / 25.4, DPI / 72

MARGIN, GAP, CAPTION, LABEL = (round(millimetres * MM) for millimetres in (14, 8, 7, 30))
TITLE, NUMBER, BODY, SMALL = (round(points * POINT) for points in (18, 13, 10, 8))
PENCIL_TILE, LARGEST_TILE = round(5 * MM), round(18 * MM)  # squared paper has 5 mm
ANSWER_TILE, LANES_TILE = round(3.4 * MM), round(5.5 * MM)  # in which a route can still be read
LARGEST_ANSWER_TILE, ANSWER_SHARE = round(7 * MM), 0.7  # at most that share of the puzzle's
NARROW = round(60 * MM)  # a place whose caption is in small print
MOST_NOTE_LINES = 24


class Figure(NamedTuple):
    """A board, and what is said of it."""

    board: PaperBoard
    number: int
    caption: str
    route: Sequence[Cell] = ()
    note: str = ""  # under the board


class Place(NamedTuple):
    """A figure, and the room that it takes on a page."""

    figure: Figure
    tile: int
    width: int
    height: int


class Page(NamedTuple):
    label: str  # beside the title
    places: list[tuple[int, int, Place]]  # each with its top left corner


class Layout:
    def __init__(self, paper: str, per_page: int, title: str, rules: Iterable[str]) -> None:
        self._size = ceil(PAPERS[paper][0] * MM), ceil(PAPERS[paper][1] * MM)
        self._grid = GRIDS[per_page]
        self._width = self._size[0] - 2 * MARGIN
        self.missing: set[str] = set()  # the letters drawn so far that no font has
        self._heading = [Text(title, TITLE, self._width - LABEL, 2)]
        self._heading += [Text(rule, BODY, self._width, 3) for rule in rules]
        self._top = MARGIN + sum(text.height for text in self._heading) + GAP
        self._height = self._size[1] - MARGIN - CAPTION - self._top

    def puzzle_place(self, figure: Figure) -> Place:
        """A puzzle's share of a page, or a whole page if its tiles would be too small."""
        for columns, rows in (self._grid, (1, 1)):
            width, height = _share(self._width, columns), _share(self._height, rows)
            tile = min(LARGEST_TILE, _fitting(figure.board, width, height - CAPTION))
            if tile >= PENCIL_TILE:
                break
        return Place(figure, tile, width, height)

    def answer_place(self, figure: Figure) -> Place:
        """A quarter of the page's width, or more if it could not be read in that."""
        largest = min(LARGEST_ANSWER_TILE, ceil(ANSWER_SHARE * self.puzzle_place(figure).tile))
        smallest = LANES_TILE if meets_itself(figure.route) else ANSWER_TILE
        for columns in (4, 3, 2, 1):
            width = _share(self._width, columns)
            around = CAPTION + _note(figure, width).height
            tile = min(largest, _fitting(figure.board, width, min(width, self._height - around)))
            if tile >= min(largest, smallest):
                break
        return Place(figure, tile, width, around + ceil(figure.board.size[1] * tile))

    def pages(self, places: Iterable[Place], label: str = "") -> Iterator[Page]:
        """The places in order, row by row, as many on each page as fit."""
        page = Page(label, [])
        x = y = below = 0
        for place in places:
            if x + place.width > self._width:
                x, y = 0, below
            if page.places and y + place.height > self._height:
                yield page
                page, x, y, below = Page(label, []), 0, 0, 0
            page.places.append((MARGIN + x, self._top + y, place))
            x, below = x + place.width + GAP, max(below, y + place.height + GAP)
        if page.places:
            yield page

    def draw(self, page: Page, footer: str) -> Search[Image.Image]:
        picture = Image.new("1", self._size, "white")
        draw, y = ImageDraw.Draw(picture), MARGIN
        for text in self._heading:
            self._write(draw, text, MARGIN, y)
            y += text.height
        label, foot = Text(page.label, TITLE, LABEL), Text(footer, SMALL, self._width)
        self._write(draw, label, MARGIN + self._width - label.width, MARGIN)
        self._write(draw, foot, (self._size[0] - foot.width) / 2, self._size[1] - MARGIN - SMALL)
        for x, y, (figure, tile, width, _) in page.places:
            yield
            board = figure.board.picture(tile, figure.route)
            left = x + (width - board.width) // 2
            picture.paste(board.convert("1", dither=Image.Dither.NONE), (left, y + CAPTION))
            self._draw_words(draw, figure, x, y, width, board.size)
        return picture

    def _draw_words(
        self, draw: ImageDraw.ImageDraw, figure: Figure, x: int, y: int, width: int, board: Cell
    ) -> None:
        """The number and caption above a board, and the note under it, each centred."""
        number = Text(str(figure.number), NUMBER, width)
        indent = number.width + BODY
        size = BODY if width > NARROW else SMALL
        caption, note = Text(figure.caption, size, width - indent), _note(figure, width)
        left = x + (width - max(board[0], indent + caption.width)) / 2
        self._write(draw, number, left, y)
        self._write(draw, caption, left + indent, y + NUMBER - size)
        self._write(draw, note, x + (width - max(board[0], note.width)) / 2, y + CAPTION + board[1])

    def _write(self, draw: ImageDraw.ImageDraw, text: Text, x: float, y: float) -> None:
        text.draw(draw, x, y)
        self.missing |= text.missing


def _share(length: int, parts: int) -> int:
    return (length - GAP * (parts - 1)) // parts


def _fitting(board: PaperBoard, width: int, height: int) -> int:
    """The largest tile at which a board fits."""
    across, down = board.size
    return max(1, int(min(width / across, height / down)))


def _note(figure: Figure, width: int) -> Text:
    return Text(figure.note, BODY, width, MOST_NOTE_LINES)

"""Pictures of mazes, as a table with a symbol for each colour."""

import re
from bisect import bisect
from collections import Counter
from colorsys import rgb_to_hsv
from itertools import accumulate, chain

from PIL.Image import Image
from PIL.ImageFilter import BoxBlur

from maze_game.core.grid import Cell
from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.formats.notation import FLOOR, GOAL, START, WALL
from maze_game.importing.image.cells import View
from maze_game.importing.image.colours import Colours, sort_colours
from maze_game.importing.image.markers import cells_under, find_markers, loose_ends
from maze_game.importing.image.outline import maze_bounds
from maze_game.importing.image.pixels import Bounds, above, below
from maze_game.importing.image.walls import Walls, find_walls
from maze_game.importing.options import GREYS, HUES
from maze_game.importing.table import Picture, Table

_LEAST_CONTRAST = 48  # shades between wall and floor
_STRAYS = 500  # one pixel in this many may be darker than the ink, or lighter than the paper
# How far from ink to paper a wall may be. A smoothed hairline is only grey, so it gets more tries.
_SHARP_DEPTHS, _BLURRED_DEPTHS = (0.5,), (0.5, 0.7, 0.83)
_NARROW_CORRIDOR = 4  # pixels; JPEG may fade a marker this small into a tint on the wall
_SOME_TRACE, _CLEAR_TRACE = 5, 22  # of such a tint
_SMALLEST_MAZE = 5  # cells a side
_CROWDED = re.compile(r"(#\.+){2}#")  # a wall between two others, which few scribbles have
_STEPS = "picture.no_contrast", "picture.no_grid", "picture.unclear"  # the furthest one is told
_GREY_SPREAD = 40  # between the channels of a colour that is called grey
_USUAL = {"green": START, "red": GOAL}
_SPARE_SYMBOLS = "hijklmopqrstuvwxyz"


class _Cells:
    """The cells of a picture as symbols, onto which its other colours are laid one by one."""

    def __init__(self, walls: Walls, colours: Colours) -> None:
        self.rows = [bytearray(row, "ascii") for row in walls.rows]
        self.colours = {WALL: colours.wall.rgb, FLOOR: colours.floor.rgb}  # of each symbol in use
        self.marked: list[Cell] = []
        self.lone: dict[Cell, str] = {}  # single markers whose colour has no usual meaning
        self.route: dict[Cell, bytes] = {}  # the cells of colours that mark nothing

    def put(self, cell: Cell, symbol: str, rgb: bytes) -> None:
        self.rows[cell[0]][cell[1]] = ord(symbol)
        self.colours[symbol] = rgb

    def add_markers(self, cells: list[Cell], spare_symbol: str, rgb: bytes) -> None:
        usual = _USUAL.get(_name_of(rgb))
        symbol = usual if usual and usual not in self.colours else spare_symbol
        if symbol == spare_symbol and len(cells) == 1:
            self.lone[cells[0]] = symbol
        self.marked += cells
        for cell in cells:
            self.put(cell, symbol, rgb)

    def add_route(self, cells: list[Cell], symbol: str, rgb: bytes) -> None:
        for cell in cells:
            if cell not in self.marked:
                self.route[cell] = rgb
                self.put(cell, symbol, rgb)


def read_picture(image: Image) -> Table:
    """Find the walls, lay the other colours on the floor, and suggest which of them are ends."""
    colours = sort_colours(image)
    walls, box, notes = _read_walls(colours)
    trace = colours.trace if walls.down.corridor < _NARROW_CORRIDOR else 0
    if trace > _CLEAR_TRACE:
        raise InputError("picture.faint")
    cells = _Cells(walls, colours)
    usual_first = sorted(colours.others, key=lambda rgb: _name_of(rgb) not in _USUAL)
    for symbol, rgb in zip(_SPARE_SYMBOLS, usual_first, strict=False):
        markers = find_markers(colours.others[rgb], box, walls)
        # On a cell that is marked already, a colour is only a JPEG's fringe.
        if new := [cell for cell in markers if cell not in cells.marked]:
            cells.add_markers(new, symbol, rgb)
        else:
            cells.add_route(cells_under(colours.others[rgb].crop(box), walls), symbol, rgb)
        if any(markers[cell] for cell in new):
            notes.append("assumed.wide_marker")

    rows = [row.decode() for row in cells.rows]
    symbols = {notation.at(rows, cell) for cell in cells.marked}
    is_pair = len(cells.marked) == 2 and len(symbols) == 1 and not cells.route
    if is_pair and notation.rim(rows).count(FLOOR) != 1:  # a lone gap would be the start
        rgb = cells.colours.pop(symbols.pop())
        for cell, end in zip(sorted(cells.marked), (START, GOAL), strict=True):
            cells.put(cell, end, rgb)
        notes.append("assumed.two_alike")
    suggested = {symbol: FLOOR for symbol in cells.colours if symbol in _SPARE_SYMBOLS}
    missing = [end for end in (START, GOAL) if end not in cells.colours]
    is_maze, has_gaps = _is_clearly_a_maze(walls), FLOOR in notation.rim(walls.rows)
    if len(missing) == len(cells.lone) and (is_maze or len(missing) < 2):
        for cell, end in zip(sorted(cells.lone), missing, strict=True):
            suggested[cells.lone[cell]] = end
    elif missing and not cells.route and (unused := symbols & suggested.keys()):  # so it is asked
        suggested = dict.fromkeys(suggested.keys() - unused, FLOOR)
    elif is_maze and (cells.marked or not has_gaps):
        tips = loose_ends(cells.route, cells.marked)
        if tips and len(tips) == len(missing):
            for tip, end in zip(tips, missing, strict=True):
                cells.put(tip, end, cells.route[tip])
            notes.append("assumed.route_end")

    doubt = "picture.faint" if trace > _SOME_TRACE else None
    shown = {symbol: int.from_bytes(rgb, "big") for symbol, rgb in cells.colours.items()}
    rows = _without_ruled_lines([row.decode() for row in cells.rows])
    size = Message("assumed.picture", rows=len(rows), columns=len(rows[0]))
    return Table(
        rows,
        suggested=suggested,
        assumed=(size, *map(Message, dict.fromkeys(notes))),
        details=Picture(shown, _names_of(cells.colours), doubt if is_maze else "picture.no_maze"),
    )


def _without_ruled_lines(rows: list[str]) -> list[str]:
    """Lines that close in every cell are no walls: they only rule the paper."""
    lines = chain(rows[::2], (row[::2] for row in rows))
    is_ruled = min(len(rows), len(rows[0])) > 3 and not any(line.strip(WALL) for line in lines)
    return [row[1::2] for row in rows[1::2]] if is_ruled else rows


def _is_clearly_a_maze(walls: Walls) -> bool:
    lines = chain(walls.rows, map("".join, zip(*walls.rows, strict=True)))
    is_large = min(walls.down.cells, walls.across.cells) >= _SMALLEST_MAZE
    return is_large and any(map(_CROWDED.search, lines))


def _name_of(rgb: bytes) -> str:
    is_grey = max(rgb) - min(rgb) < _GREY_SPREAD
    names, place = (GREYS, max(rgb)) if is_grey else (HUES, 360 * rgb_to_hsv(*rgb)[0])
    return next((name for name, end in names.items() if place < end), "red")


def _names_of(colours: dict[str, bytes]) -> dict[str, str]:
    """The name of each symbol's colour. A second green is `green2`."""
    names: dict[str, str] = {}
    used: Counter[str] = Counter()
    for symbol, rgb in colours.items():
        name = _name_of(rgb)
        used[name] += 1
        names[symbol] = name if used[name] == 1 else f"{name}{used[name]}"
    return names


def _read_walls(colours: Colours) -> tuple[Walls, Bounds, list[str]]:
    """The first walls that fit, where in the picture they are, and the keys of any notes."""
    marked, refusals = len(colours.others) >= 2, {"picture.no_contrast"}
    for grey in colours.greys:
        ink, paper, blur = _measure_shades(grey)
        if paper - ink < _LEAST_CONTRAST:
            continue
        covered = colours.covered
        if colours.others and blur:
            covered = above(covered.filter(BoxBlur(1)), 0)
        for depth in _BLURRED_DEPTHS if blur else _SHARP_DEPTHS:
            dark = below(grey, ink + depth * (paper - ink))
            for box in maze_bounds(dark, marked):
                view = View(grey.crop(box), dark.crop(box), covered.crop(box), blur)
                if isinstance(walls := find_walls(view, marked), Walls):
                    return walls, box, [] if box == dark.getbbox() else ["assumed.cropped"]
                refusals.add(walls)
    raise InputError(max(refusals, key=_STEPS.index))


def _measure_shades(grey: Image) -> tuple[int, int, float]:
    """The shades of ink and paper, and how many pixels are of a middle shade for each dark one."""
    counts = grey.histogram()
    darker = list(accumulate(counts))  # pixels up to each shade
    dark, total = darker[127], darker[-1]
    strays = min(dark, total - dark) // _STRAYS
    ink, paper = bisect(darker, strays), bisect(darker, total - strays - 1)
    third = (paper - ink) // 3
    return ink, paper, sum(counts[ink + third + 1 : paper - third]) / darker[ink + third]

"""Pictures of mazes, as a table with a symbol for each colour."""

import re
from bisect import bisect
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
from maze_game.importing.image.outline import maze_boxes
from maze_game.importing.image.pixels import Box, above, below
from maze_game.importing.image.walls import Walls, find_walls
from maze_game.importing.options import GREYS, HUES
from maze_game.importing.table import Picture, Table

_LEAST_CONTRAST = 48
_CROWDED = re.compile(r"(#\.+){2}#")  # a wall between two others, which few scribbles have
_USUAL = {"green": START, "red": GOAL}
_SPARE_SYMBOLS = "hijklmopqrstuvwxyz"


def read_picture(image: Image) -> Table:
    colours = sort_colours(image)
    walls, box, notes = _read_walls(colours)
    if (trace := colours.trace * (walls.down.corridor < 4)) > 22:
        raise InputError("picture.faint")
    lines = chain(walls.rows, map("".join, zip(*walls.rows, strict=True)))
    is_maze = min(walls.down.cells, walls.across.cells) >= 5 and any(map(_CROWDED.search, lines))
    rows = [bytearray(row, "ascii") for row in walls.rows]
    shown, lone = {WALL: colours.wall.rgb, FLOOR: colours.floor.rgb}, []
    marked: list[Cell] = []
    route: dict[Cell, bytes] = {}
    others = sorted(colours.others.items(), key=lambda other: _name_of(other[0]) not in _USUAL)
    for symbol, (rgb, mask) in zip(_SPARE_SYMBOLS, others, strict=False):
        markers = find_markers(mask, box, walls)
        markers = {cell: markers[cell] for cell in markers if cell not in marked}  # a JPEG's fringe
        if markers and _USUAL.get(_name_of(rgb), FLOOR) not in shown:
            symbol = _USUAL[_name_of(rgb)]
        elif len(markers) == 1:
            lone.append((min(markers), symbol))
        cells = list(markers) or [c for c in cells_under(mask.crop(box), walls) if c not in marked]
        marked += markers
        route |= {} if markers else dict.fromkeys(cells, rgb)
        for row, column in cells:
            rows[row][column], shown[symbol] = ord(symbol), rgb
        notes += ["assumed.wide_marker"] * any(markers.values())
    legend = {symbol: FLOOR for symbol in shown if symbol in _SPARE_SYMBOLS}
    missing = [end for end in (START, GOAL) if end not in shown]
    if len(missing) == len(lone) and (is_maze or len(lone) < 2):
        legend |= {symbol: end for (_, symbol), end in zip(sorted(lone), missing, strict=True)}
    elif is_maze and (marked or FLOOR not in notation.rim(walls.rows)):  # else gaps are the ends
        tips = loose_ends(route, marked)
        for (row, column), end in zip(tips, missing * (len(tips) == len(missing)), strict=False):
            rows[row][column], shown[end] = ord(end), route[row, column]
            notes.append("assumed.route_end")
    names = [_name_of(rgb) for rgb in shown.values()]
    names = [f"{name}{names[:n].count(name) + 1}".removesuffix("1") for n, name in enumerate(names)]
    size = Message("assumed.picture", rows=len(rows), columns=len(rows[0]))
    return Table(
        [row.decode() for row in rows],
        assumed=(size, *map(Message, dict.fromkeys(notes))),
        suggested=legend,
        details=Picture(
            {symbol: int.from_bytes(rgb, "big") for symbol, rgb in shown.items()},
            dict(zip(shown, names, strict=True)),
            "picture.no_grid" if not is_maze else "picture.faint" if trace > 5 else None,
        ),
    )


def _name_of(rgb: bytes) -> str:
    is_grey = max(rgb) - min(rgb) < 40
    names, place = (GREYS, max(rgb)) if is_grey else (HUES, 360 * rgb_to_hsv(*rgb)[0])
    return next((name for name, end in names.items() if place < end), "red")


def _read_walls(colours: Colours) -> tuple[Walls, Box, list[str]]:
    marked = len(colours.others) >= 2
    for grey in colours.greys:
        darker = list(accumulate(counts := grey.histogram()))
        strays = min(darker[127], darker[-1] - darker[127]) // 500
        ink, paper = bisect(darker, strays), bisect(darker, darker[-1] - strays - 1)
        third = (paper - ink) // 3
        blur = sum(counts[ink + third + 1 : paper - third]) / darker[ink + third]
        covered = colours.covered
        covered = above(covered.filter(BoxBlur(1)), 0) if colours.others and blur else covered
        # A smoothed hairline is only grey, so further tries take lighter pixels for wall.
        for depth in () if paper - ink < _LEAST_CONTRAST else (0.5, 0.7, 0.83) if blur else (0.5,):
            dark = below(grey, ink + depth * (paper - ink))
            for box in maze_boxes(dark, marked):
                view = View(grey.crop(box), dark.crop(box), covered.crop(box), blur)
                if walls := find_walls(view, marked):
                    return walls, box, ["assumed.cropped"] * (box != dark.getbbox())
    raise InputError("picture.no_grid")

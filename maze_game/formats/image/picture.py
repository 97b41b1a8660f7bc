"""Pictures of mazes, as a table with a symbol for each colour."""

from bisect import bisect
from colorsys import rgb_to_hsv
from itertools import accumulate

from PIL import ImageFilter

from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.formats.image.cells import View, sample
from maze_game.formats.image.colours import Colours, sort_colours
from maze_game.formats.image.markers import find_markers
from maze_game.formats.image.outline import maze_box
from maze_game.formats.image.pixels import Box, above, below, open_picture
from maze_game.formats.image.walls import Walls, find_walls, rows_of
from maze_game.formats.level_file import PNG_KEYWORD
from maze_game.formats.notation import FLOOR, GOAL, START, WALL
from maze_game.formats.options import GREYS, HUES
from maze_game.formats.table import Table
from maze_game.formats.text.detect import read_text

_LEAST_CONTRAST = 48
_SPARE_SYMBOLS = "hijklmopqrstuvwxyz"


def read_picture(raw: bytes) -> Table:
    image = open_picture(raw)
    if exported := image.info.get(PNG_KEYWORD):
        return read_text(exported)
    colours = sort_colours(image)
    walls, box, notes = _read_walls(colours)
    if colours.has_faint and walls.down.corridor < 4:
        raise InputError("picture.faint")
    rows = [bytearray(row, "ascii") for row in walls.rows]
    shown, legend, lone = {WALL: colours.wall.rgb, FLOOR: colours.floor.rgb}, {}, []
    for spare, (rgb, mask) in zip(_SPARE_SYMBOLS, colours.others.items(), strict=False):
        markers = find_markers(mask, box, walls)
        usual = {"green": START, "red": GOAL}.get(_name_of(rgb)) if markers else None
        symbol = usual if usual and usual not in shown else spare
        area = (
            [] if markers else rows_of(above(sample(mask.crop(box), walls.down, walls.across), 50))
        )
        for row, column in markers or notation.find(area, WALL):
            if walls.rows[row][column] == FLOOR:
                rows[row][column], shown[symbol] = ord(symbol), rgb
        if symbol == spare:
            legend[symbol] = FLOOR
            lone += [(cell, symbol) for cell in markers if len(markers) == 1]
        notes += [Message("assumed.wide_marker")] * any(markers.values())
    missing = [end for end in (START, GOAL) if end not in shown]
    if len(lone) == len(missing):
        legend |= {symbol: end for (_, symbol), end in zip(sorted(lone), missing, strict=True)}
    names = [_name_of(rgb) for rgb in shown.values()]
    names = [f"{name}{names[:n].count(name) + 1}".removesuffix("1") for n, name in enumerate(names)]
    return Table(
        [row.decode() for row in rows],
        assumed=(
            Message("assumed.picture", rows=len(rows), columns=len(rows[0])),
            *{n.key: n for n in notes}.values(),
        ),
        legend=legend,
        colours={symbol: int.from_bytes(rgb, "big") for symbol, rgb in shown.items()},
        names=dict(zip(shown, names, strict=True)),
    )


def _name_of(rgb: bytes) -> str:
    names, place = (
        (GREYS, max(rgb)) if max(rgb) - min(rgb) < 40 else (HUES, 360 * rgb_to_hsv(*rgb)[0])
    )
    return next((name for name, end in names.items() if place < end), "red")


def _read_walls(colours: Colours) -> tuple[Walls, Box, list[Message]]:
    grey, marked = colours.grey, len(colours.others) >= 2
    counts = grey.histogram()
    darker = list(accumulate(counts))
    strays = min(darker[127], darker[-1] - darker[127]) // 500
    ink, paper = bisect(darker, strays), bisect(darker, darker[-1] - strays - 1)
    third = (paper - ink) // 3
    is_sharp = not any(counts[ink + third + 1 : paper - third])
    inks = grey.point([max(0, round(colours.floor.shade) - shade) for shade in range(256)])
    covered = colours.covered
    if colours.others and not is_sharp:
        covered = above(covered.filter(ImageFilter.BoxBlur(1)), 0)
    # A smoothed hairline is only grey, so further tries take lighter pixels for wall.
    for depth in () if paper - ink < _LEAST_CONTRAST else (0.5,) if is_sharp else (0.5, 0.7, 0.83):
        dark = below(grey, ink + depth * (paper - ink))
        if box := maze_box(dark, marked):
            view = View(inks.crop(box), dark.crop(box), covered.crop(box), is_sharp)
            if walls := find_walls(view, marked):
                return walls, box, [Message("assumed.cropped")] * (box != dark.getbbox())
    raise InputError("picture.no_grid")

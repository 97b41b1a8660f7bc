"""Pictures of mazes: dark walls on a light ground, with a green start and a red goal."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from PIL import Image, ImageChops, ImageStat

from maze_game.core.grid import Cell
from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.formats.ends import name_of_end
from maze_game.formats.image.lattice import Axis
from maze_game.formats.image.pixels import above, below, extremes, open_picture, share
from maze_game.formats.image.walls import Walls, find_walls
from maze_game.formats.level_file import PNG_KEYWORD
from maze_game.formats.table import Table
from maze_game.formats.text.detect import read_text

Box = tuple[int, int, int, int]  # left, top, right, bottom

_LEAST_CONTRAST = 48
_LEAST_COLOUR = 48
_TRACE_OF_COLOUR = 20
_MOST_PATCHES = 64


def read_picture(raw: bytes) -> Table:
    image = open_picture(raw)
    if exported := image.info.get(PNG_KEYWORD):
        return read_text(exported)
    grey = image.convert("L")
    tints = _tints(image)
    patches = {end: mask for end, tint in tints.items() if (mask := _patch_mask(tint, grey))}
    looks = _without_patches(grey, [(tints[end], mask) for end, mask in patches.items()])
    walls, box = _read_walls(looks, marked=len(patches) == 2)
    if (walls.down.wall < 4 or len(patches) == 1) and any(map(_is_faint, tints.values())):
        raise InputError("picture.faint")
    rows: Sequence[str] = walls.rows
    for symbol, mask in patches.items():
        cells = {_cell_under(patch, box, walls, symbol) for patch in _patch_boxes(mask)}
        if symbol == notation.START and len(cells) > 1:
            raise InputError("picture.two_starts")
        rows = notation.put(rows, cells, symbol)
    note = Message("assumed.picture", rows=len(rows), columns=len(rows[0]))
    return Table(rows, assumed=(note,))


def _without_patches(
    grey: Image.Image, patches: list[tuple[Image.Image, Image.Image]]
) -> Iterator[Image.Image]:
    """The patches as floor: cut out, or else faded out by their tint, which suits blurred ones."""
    paper = int(extremes(grey)[1])
    cut = grey.copy()
    for _, mask in patches:
        cut.paste(paper, mask=mask)
    yield cut
    for tint, mask in patches:
        lack = paper - ImageStat.Stat(grey, mask).mean[0]
        gain = lack / ImageStat.Stat(tint, mask).mean[0]
        grey = ImageChops.add(grey, tint.point([min(255, round(v * gain)) for v in range(256)]))
    if patches:
        yield grey


def _read_walls(looks: Iterable[Image.Image], marked: bool) -> tuple[Walls, Box]:
    for grey in looks:
        counts = grey.histogram()
        ink, paper = _ink_and_paper(counts)
        third = (paper - ink) // 3
        two_tone = not any(counts[ink + third + 1 : paper - third])
        # A smoothed hairline is only grey, so a second try takes lighter pixels for wall.
        for depth in (0.5,) if two_tone else (0.5, 0.7):
            dark = below(grey, ink + depth * (paper - ink))
            box = dark.getbbox()
            if box and (walls := find_walls(grey.crop(box), dark.crop(box), two_tone, marked)):
                return walls, box
    raise InputError("picture.no_grid")


def _ink_and_paper(counts: list[int]) -> tuple[int, int]:
    """The darkest and the lightest shade, a few stray pixels apart."""
    darker = list(accumulate(counts))
    strays = min(darker[127], darker[-1] - darker[127]) // 500
    ink, paper = bisect(darker, strays), bisect(darker, darker[-1] - strays - 1)
    if paper - ink < _LEAST_CONTRAST:
        raise InputError("picture.no_grid")
    return ink, paper


def _tints(image: Image.Image) -> dict[str, Image.Image]:
    """How green, and how red, each pixel is."""
    if image.mode != "RGB":
        return {}
    red, green, blue = image.split()
    return {
        notation.START: ImageChops.subtract(green, ImageChops.lighter(red, blue)),
        notation.GOAL: ImageChops.subtract(red, ImageChops.lighter(green, blue)),
    }


def _patch_mask(tint: Image.Image, grey: Image.Image) -> Image.Image | None:
    strongest = extremes(tint)[1]
    if strongest < _LEAST_COLOUR:
        return None
    mask = above(tint, strongest / 2)
    # The colour of the walls or of the ground is all over the picture.
    left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
    spread = 3 * (right - left) * (bottom - top) > mask.width * mask.height
    if spread and 2 * share(mask) > share(below(grey, sum(extremes(grey)) / 2)):
        return None
    # JPEG spills colour onto the walls around a patch, but leaves them dark.
    shade = ImageStat.Stat(grey, above(tint, 0.8 * strongest)).median[0]
    return ImageChops.darker(mask, above(grey, 0.6 * shade - 1))


def _is_faint(tint: Image.Image) -> bool:
    """Whether this may be what JPEG or smoothing leaves of a patch, to be misread as wall."""
    return _TRACE_OF_COLOUR <= extremes(tint)[1] < _LEAST_COLOUR


def _patch_boxes(mask: Image.Image) -> list[Box]:
    """The box round each patch, found by cutting the mask along empty rows and columns."""
    boxes: list[Box] = []
    waiting = [(0, 0, *mask.size)]
    while waiting:
        if len(waiting) + len(boxes) > _MOST_PATCHES:
            raise InputError("picture.no_grid")
        x, y, *_ = area = waiting.pop()
        inner = mask.crop(area).getbbox()
        assert inner, "every cut leaves part of the mask on both sides"
        left, top, right, bottom = inner[0] + x, inner[1] + y, inner[2] + x, inner[3] + y
        columns, rows = map(list, mask.crop((left, top, right, bottom)).getprojection())
        if 0 in rows:
            cut = top + rows.index(0)
            waiting += (left, top, right, cut), (left, cut, right, bottom)
        elif 0 in columns:
            cut = left + columns.index(0)
            waiting += (left, top, cut, bottom), (cut, top, right, bottom)
        else:
            boxes.append((left, top, right, bottom))
    areas = [(right - left) * (bottom - top) for left, top, right, bottom in boxes]
    return [box for box, area in zip(boxes, areas, strict=True) if 6 * area > max(areas)]


def _cell_under(patch: Box, maze: Box, walls: Walls, symbol: str) -> Cell:
    """The cell at the middle of a patch; one in the margin marks the opening beside it."""
    left, top, right, bottom = patch
    row = _index(walls.down, (top + bottom) / 2 - maze[1])
    column = _index(walls.across, (left + right) / 2 - maze[0])
    widest = 1.5 * (walls.down.wall + walls.down.corridor)
    if max(right - left, bottom - top) > widest or walls.rows[row][column] == notation.WALL:
        raise InputError("picture.patch", end=name_of_end(symbol))
    return row, column


def _index(axis: Axis, position: float) -> int:
    return min(max(bisect(axis.lines, position) - 1, 0), axis.cells - 1)

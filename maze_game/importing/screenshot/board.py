"""Reading a screenshot: find the board, then look at each of its tiles and lines."""

from itertools import islice
from statistics import median

from PIL import Image

from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell
from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.importing.screenshot import numbering
from maze_game.importing.screenshot.digits import LARGEST, unlikeness
from maze_game.importing.screenshot.discs import Disc, disc_groups
from maze_game.importing.screenshot.faces import Colour, Face, difference, shade_of, usual
from maze_game.importing.screenshot.fences import find_fences
from maze_game.importing.screenshot.ground import Ground
from maze_game.importing.screenshot.puzzle import NumberedPuzzle, choose
from maze_game.importing.screenshot.tiles import TileGrid, find_tiles, open_side
from maze_game.importing.table import Doubt, Screenshot, Table

_SAME_COLOUR = 0.2  # of the difference between the discs and the ground
_LEAST_TOLERANCE = 10  # shades
_MOST_OF_RIM, _PART_OF_RIM = 0.55, 0.35
_MAZE_MARKERS = 2  # so many discs may be the ends of a maze
_MOST_GROUPS = 12


class NoBoard(InputError):
    """The picture has discs, but they stand on no grid."""


def read_screenshot(image: Image.Image) -> Table | None:
    """The puzzle in the picture, or None if nothing in it looks like one."""
    grey = image.convert("L")
    refusal: InputError | None = None
    for discs in islice(disc_groups(image), _MOST_GROUPS):
        is_telling = len(discs) > _MAZE_MARKERS
        if not (tiles := find_tiles(grey, discs)):
            refusal = refusal or (NoBoard("screenshot.no_lines") if is_telling else None)
        elif key := open_side(grey, tiles):
            refusal = InputError(key) if is_telling else refusal
        else:
            puzzle, seen = _read_board(image, grey, tiles, discs)
            if len(puzzle.numbers) > _MAZE_MARKERS or not seen.doubts:
                return _table(puzzle, seen)
    if refusal:
        raise refusal
    return None


def _table(puzzle: NumberedPuzzle, seen: Screenshot) -> Table:
    level, (rows, columns) = puzzle.level, puzzle.size
    counts = {"numbers": len(puzzle.numbers), "fences": len(puzzle.fences)}
    note = Message("screenshot.read", rows=rows, columns=columns, **counts)
    clues = [mark for mark in level.marks if mark.kind in CLUES]
    return Table(notation.write(level), mode=level.mode, assumed=(note,), details=seen, clues=clues)


def _read_board(
    image: Image.Image, grey: Image.Image, tiles: TileGrid, samples: list[Disc]
) -> tuple[NumberedPuzzle, Screenshot]:
    left, top, right, bottom = map(round, tiles.box)
    picture = image.crop((left, top, right, bottom)).convert("RGB")
    radius = median(disc.radius for disc in samples)
    ink = usual(Face(image, (x, y), radius).colour for x, y, _ in samples)
    ground = Ground(picture, tiles)
    faces = {cell: Face(image, tiles.centre(cell), radius) for cell in tiles.cells}
    for x, y, _ in samples:  # these may be a little off centre
        if (cell := tiles.cell_at(x, y)) in faces:
            faces[cell] = Face(image, (x, y), radius)
    orders, doubts = _read_numbers(faces, ink, ground)
    fences, unsure = find_fences(grey, tiles, shade_of(ground.colour), shade_of(ink))
    doubts += [_doubt_at("screenshot.fence", *pair) for pair in unsure]
    readings = [NumberedPuzzle((tiles.height, tiles.width), order, fences) for order in orders]
    puzzle, doubts = (readings[0], doubts) if doubts else choose(readings)
    return puzzle, Screenshot(picture, doubts)


def _read_numbers(
    faces: dict[Cell, Face], ink: Colour, ground: Ground
) -> tuple[list[list[Cell]], list[Doubt]]:
    """The likeliest orders of the discs. The first search for them need not have found them all."""
    tolerance = max(_LEAST_TOLERANCE, _SAME_COLOUR * difference(ink, ground.colour))
    discs, covered, doubts = {}, set(), []
    for cell, face in faces.items():
        rim = face.share_of(ink, tolerance)
        if (rim > _MOST_OF_RIM or face.is_round(tolerance)) and (writing := face.writing()):
            discs[cell] = unlikeness(writing)
            if rim < 1:
                covered.add(cell)
        elif rim > _PART_OF_RIM or ground.is_strange(cell):
            doubts.append(_doubt_at("screenshot.tile", cell))
    if not 2 <= len(discs) <= LARGEST:
        return [[]], [Doubt(Message("screenshot.no_numbers"))]
    order = numbering.best_order(discs)
    for number in numbering.unmatched(discs, order, covered):
        doubts.append(Doubt(Message("screenshot.number", number=number), [order[number - 1]]))
    return [order, *numbering.swaps(discs, order)], doubts


def _doubt_at(key: str, *cells: Cell) -> Doubt:
    return Doubt(Message(key, row=cells[0][0], column=cells[0][1]), cells)

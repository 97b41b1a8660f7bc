"""A level as a picture file: in colour with any route on it, or in black and white for paper."""

import io
from collections.abc import Mapping, Sequence
from typing import Literal

from PIL import Image, ImageColor, ImageOps
from PIL.PngImagePlugin import PngInfo

from maze_game.art.paper.board import PaperBoard
from maze_game.art.picture import draw_scene
from maze_game.art.theme import THEMES
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, MAX_PLAY_SIDE, WALL, Level
from maze_game.core.message import InputError, Message
from maze_game.core.scene import Note
from maze_game.formats.level_file import PNG_KEYWORD, write_level
from maze_game.formats.names import names_a_file_type
from maze_game.modes import MODES

AIMED_PIXELS = 2400
LARGEST_TILE, LARGEST_PAPER_TILE = 64, 160
MARKED, ON_ROUTE = WALL + 1, WALL + 2
THEME = THEMES["dark"]
COLOURS = {FLOOR: THEME.floor, WALL: THEME.wall, MARKED: THEME.exit, ON_ROUTE: THEME.ribbon}
GREYS = {FLOOR: "white", WALL: "black", MARKED: "grey"}


def check_printable(mode: str) -> None:
    if not MODES[mode].walks:
        raise InputError("print.no_pencil", mode=Message(f"mode.{mode}"))


def picture_format(suffix: str) -> Literal["PNG", "JPEG"]:
    """The format for a file name with this suffix. InputError if it names another file type."""
    if suffix.lower() in (".jpg", ".jpeg"):
        return "JPEG"
    if suffix.lower() != ".png" and names_a_file_type(suffix):
        raise InputError("export.suffix", suffix=suffix)
    return "PNG"


def picture_file(
    level: Level, suffix: str = ".png", route: Sequence[Cell] = (), note: Note | None = None
) -> bytes:
    """The content of a PNG file, or of a JPEG if the suffix asks for one."""
    tile = _tile(level, LARGEST_TILE)
    if _is_huge(level):
        return _saved(_plain(level, route, tile, COLOURS), level, suffix)
    scene = MODES[level.mode].scene(level)
    scene.lay_ribbon(route)
    if note:
        scene.annotate(note)
    picture = draw_scene(scene, tile, THEME, THEME.ground)
    return _saved(ImageOps.expand(picture, tile // 2, THEME.ground), level, suffix)


def paper_picture_file(level: Level, suffix: str = ".png") -> bytes:
    """The content of a PNG or JPEG file of the unsolved puzzle, as a booklet has it."""
    check_printable(level.mode)
    tile = _tile(level, LARGEST_PAPER_TILE)
    if _is_huge(level):
        return _saved(_plain(level, (), tile, GREYS), level, suffix)
    picture = PaperBoard(MODES[level.mode].scene(level), level.step).picture(tile)
    return _saved(ImageOps.expand(picture, tile // 4, "white"), level, suffix)


def _tile(level: Level, largest: int) -> int:
    return max(1, min(largest, AIMED_PIXELS // max(level.height, level.width)))


def _is_huge(level: Level) -> bool:
    return max(level.height, level.width) > MAX_PLAY_SIDE


def _saved(picture: Image.Image, level: Level, suffix: str) -> bytes:
    file, notes = io.BytesIO(), PngInfo()
    if not _is_huge(level):
        notes.add_itxt(PNG_KEYWORD, write_level(level), zip=True)  # so that it opens again
    if picture_format(suffix) == "JPEG":
        picture.convert("RGB").save(file, "JPEG")
    else:
        picture.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def _plain(
    level: Level, route: Sequence[Cell], tile: int, colours: Mapping[int, str]
) -> Image.Image:
    """A flat colour a cell, for boards too large to draw tile by tile."""
    tiles = level.with_tiles((mark.cell for mark in level.marks), MARKED).with_tiles(
        route, ON_ROUTE
    )
    picture = Image.frombytes("P", (level.width, level.height), b"".join(tiles.tiles))
    palette = map(ImageColor.getrgb, colours.values())
    picture.putpalette([channel for colour in palette for channel in colour])
    return picture.resize((level.width * tile, level.height * tile), Image.Resampling.NEAREST)

"""A level, and a route on it, as a picture file."""

import io
import re
from collections.abc import Sequence
from typing import Literal

from PIL import Image, ImageColor, ImageOps
from PIL.PngImagePlugin import PngInfo

from maze_game.art.picture import draw_scene
from maze_game.art.theme import THEMES
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, MAX_PLAY_SIDE, WALL, Level
from maze_game.core.message import InputError
from maze_game.core.scene import Note
from maze_game.formats.level_file import PNG_KEYWORD, write_level
from maze_game.modes import MODES

AIMED_PIXELS = 2400
LARGEST_TILE = 64
MARKED, ON_ROUTE = WALL + 1, WALL + 2
THEME = THEMES["dark"]
_FILE_TYPE = re.compile(r"\.[A-Za-z]{2,4}")  # unlike the random ending of a temporary file


def picture_format(suffix: str) -> Literal["PNG", "JPEG"]:
    """The format for a file name with this suffix. InputError if it names another file type."""
    if suffix.lower() in (".jpg", ".jpeg"):
        return "JPEG"
    if suffix.lower() != ".png" and _FILE_TYPE.fullmatch(suffix):
        raise InputError("export.suffix", suffix=suffix)
    return "PNG"


def picture_file(
    level: Level, suffix: str = ".png", route: Sequence[Cell] = (), note: Note | None = None
) -> bytes:
    """The content of a PNG file, or of a JPEG if the suffix asks for one."""
    file_format = picture_format(suffix)
    side = max(level.height, level.width)
    tile = max(1, min(LARGEST_TILE, AIMED_PIXELS // side))
    notes = PngInfo()
    if side > MAX_PLAY_SIDE:
        picture = _plain(level, route, tile)
    else:
        notes.add_itxt(PNG_KEYWORD, write_level(level), zip=True)  # so that it opens again
        scene = MODES[level.mode].scene(level)
        scene.lay_ribbon(route)
        if note:
            scene.annotate(note)
        picture = ImageOps.expand(
            draw_scene(scene, tile, THEME, THEME.ground), tile // 2, THEME.ground
        )
    file = io.BytesIO()
    if file_format == "JPEG":
        picture.convert("RGB").save(file, "JPEG")
    else:
        picture.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def _plain(level: Level, route: Sequence[Cell], tile: int) -> Image.Image:
    """A flat colour a cell, for boards too large to draw tile by tile."""
    colours = {FLOOR: THEME.floor, WALL: THEME.wall, MARKED: THEME.exit, ON_ROUTE: THEME.ribbon}
    tiles = level.with_tiles((mark.cell for mark in level.marks), MARKED).with_tiles(
        route, ON_ROUTE
    )
    picture = Image.frombytes("P", (level.width, level.height), b"".join(tiles.tiles))
    palette = map(ImageColor.getrgb, colours.values())
    picture.putpalette([channel for colour in palette for channel in colour])
    return picture.resize((level.width * tile, level.height * tile), Image.Resampling.NEAREST)

"""A level, and a route on it, as a picture file."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageColor, ImageOps
from PIL.PngImagePlugin import PngInfo

from maze_game.art.picture import draw_scene
from maze_game.art.theme import THEMES
from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import MAX_PLAY_SIDE, Level
from maze_game.core.message import InputError
from maze_game.core.scene import Note, Scene
from maze_game.formats.level_file import PNG_KEYWORD, write_level

AIMED_PIXELS = 2400
LARGEST_TILE = 64
THEME = THEMES["dark"]


def export_picture(
    path: str | Path, level: Level, route: Sequence[Cell] = (), note: Note | None = None
) -> None:
    side = max(level.height, level.width)
    tile = max(1, min(LARGEST_TILE, AIMED_PIXELS // side))
    notes = PngInfo()
    if side > MAX_PLAY_SIDE:
        picture = _plain(level, route, tile)
    else:
        notes.add_itxt(PNG_KEYWORD, write_level(level), zip=True)  # so that it opens again
        scene = Scene(level.mode, level.rows)
        scene.lay_ribbon(route)
        if note:
            scene.annotate(note)
        picture = ImageOps.expand(
            draw_scene(scene, tile, THEME, THEME.ground), tile // 2, THEME.ground
        )
    try:
        if Path(path).suffix.lower() in (".jpg", ".jpeg"):
            picture.convert("RGB").save(path, "JPEG")
        else:
            picture.save(path, "PNG", pnginfo=notes)
    except OSError as error:
        raise InputError("write.failed", file=path, cause=error.strerror) from None


def _plain(level: Level, route: Sequence[Cell], tile: int) -> Image.Image:
    """A flat colour a cell, for boards too large to draw tile by tile."""
    on_route = "o"
    cells = bytearray("".join(level.rows), "ascii")
    for row, column in route:
        cells[row * level.width + column] = ord(on_route)
    colours = {grid.WALL: THEME.wall, grid.FLOOR: THEME.floor, on_route: THEME.ribbon}
    picture = Image.frombytes("P", (level.width, level.height), bytes(cells))
    palette = (ImageColor.getrgb(colours.get(chr(code), THEME.exit)) for code in range(128))
    picture.putpalette([channel for colour in palette for channel in colour])
    return picture.resize((level.width * tile, level.height * tile), Image.Resampling.NEAREST)

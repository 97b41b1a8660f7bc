"""A whole scene as one picture."""

from functools import cache
from itertools import product

from PIL import Image

from maze_game.art.sprites import mimi_on
from maze_game.art.theme import Theme
from maze_game.art.tiles import draw_tile
from maze_game.core.grid import Cell
from maze_game.core.scene import RAISED, Look, Scene

SMALLEST_TILE = 12  # pixels; a thumbnail with smaller ones is drawn at this size and shrunk


def draw_scene(scene: Scene, tile: int, theme: Theme, ground: str) -> Image.Image:
    rows, columns, around = scene.rows, scene.columns, scene.surroundings()
    picture = Image.new("RGB", (len(columns) * tile, len(rows) * tile))

    def corner(cell: Cell) -> tuple[int, int]:
        return (cell[1] - columns.start) * tile, (cell[0] - rows.start) * tile

    @cache
    def drawn(look: Look, surroundings: str) -> Image.Image:
        return draw_tile(look, tile, theme, ground, surroundings)

    for cell in product(rows, columns):
        picture.paste(drawn(scene.look(cell), around(cell)), corner(cell))
    if scene.cat:
        cat = mimi_on(scene.look(scene.cat), scene.mood, tile, theme)
        picture.paste(cat, corner(scene.cat), cat)
    return picture


def thumbnail(scene: Scene, size: tuple[int, int], theme: Theme, ground: str) -> Image.Image:
    """The scene as large as fits in `size`."""
    height, width = len(scene.rows), len(scene.columns)
    tile = min(size[0] // width, size[1] // height)
    if tile:
        picture = draw_scene(scene, max(tile, SMALLEST_TILE), theme, ground)
    else:  # there is room for nothing but the colour of each ground
        picture = Image.frombytes("P", scene.size[::-1], b"".join(scene.tiles))
        picture.putpalette(
            b"".join(
                draw_tile(look, 1, theme, ground, RAISED * 9).tobytes() for look in scene.plain
            )
        )
        picture = picture.convert("RGB")
    picture.thumbnail(size)
    return picture

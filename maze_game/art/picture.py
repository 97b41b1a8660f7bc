"""A whole scene as one picture."""

from itertools import product

from PIL import Image

from maze_game.art.sprites import mimi
from maze_game.art.theme import Theme
from maze_game.art.tiles import draw_tile
from maze_game.core.scene import Look, Scene

SMALLEST_TILE = 3  # pixels


def draw_scene(scene: Scene, tile: int, theme: Theme, ground: str) -> Image.Image:
    height, width = scene.size
    picture = Image.new("RGB", (width * tile, height * tile))
    tiles: dict[Look, Image.Image] = {}
    for row, column in product(range(height), range(width)):
        look = scene.look((row, column))
        if look not in tiles:
            tiles[look] = draw_tile(look, tile, theme, ground)
        picture.paste(tiles[look], (column * tile, row * tile))
    if scene.cat:
        cat = mimi(scene.mood, tile)
        picture.paste(cat, (scene.cat[1] * tile, scene.cat[0] * tile), cat)
    return picture


def thumbnail(scene: Scene, size: tuple[int, int], theme: Theme, ground: str) -> Image.Image:
    """The scene as large as fits in `size`."""
    height, width = scene.size
    tile = min(size[0] // width, size[1] // height)
    picture = draw_scene(scene, max(tile, SMALLEST_TILE), theme, ground)
    picture.thumbnail(size)
    return picture

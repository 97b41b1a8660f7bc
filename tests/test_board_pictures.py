import io
import random
from itertools import product

import pytest
from PIL import Image, ImageChops

from maze_game.art.picture import draw_scene
from maze_game.art.sprites import face, mimi_on
from maze_game.art.theme import THEMES
from maze_game.art.tiles import draw_tile
from maze_game.core.level import Mark
from maze_game.core.scene import Look
from maze_game.formats.export import picture_file
from maze_game.modes import MODES
from maze_game.play.game import Game

from boards import level_of
from colours import contrast

DARK, PAINT = THEMES["dark"], MODES["paint"]
RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
HIDING = level_of("paint", ("S..", "###")).with_marks(
    [Mark((0, 1), "colour", 0xC80000), Mark((0, 2), "colour", 0xC800), Mark((1, 0), "colour", 0xC8)]
)
OPEN = "." * 9


def drawn(scene):
    return draw_scene(scene, 24, DARK, DARK.ground)


def secrets(picture):
    return {RED, GREEN, BLUE} & {colour for _, colour in picture.getcolors(1 << 16)}


def colour_at(picture, x, y):
    return "#{:02X}{:02X}{:02X}".format(*picture.getpixel((x, y)))


def test_a_colour_is_hidden_until_the_stroke_passes():
    game = Game(HIDING)
    assert secrets(drawn(game.scene())) == {BLUE}
    game.move("R")
    assert secrets(drawn(game.scene())) == {BLUE, RED}


def test_lists_show_only_an_outline_until_the_picture_is_won():
    assert not secrets(drawn(PAINT.portrait(HIDING, is_won=False)))
    assert secrets(drawn(PAINT.portrait(HIDING))) == {RED, GREEN, BLUE}


def test_an_exported_solution_shows_the_colours():
    file = picture_file(HIDING, route=[(0, 0), (0, 1), (0, 2)])
    assert secrets(Image.open(io.BytesIO(file))) == {RED, GREEN, BLUE}


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_ribbon_and_fences_show_on_any_colour(theme):
    for channels in product((0, 90, 130, 255), repeat=3):
        colour = "#{:02X}{:02X}{:02X}".format(*channels)
        look = Look("painted", ribbon="LR", fences="U", colour=colour)
        tile = draw_tile(look, 48, theme, theme.ground, OPEN)
        for rows in (range(8), range(16, 32)):
            assert max(contrast(colour, colour_at(tile, 24, y)) for y in rows) >= 3, colour


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_white_paint_and_yellow_paint_differ_from_unpainted_tiles(theme):
    def middle_and_edge(look):
        tile = draw_tile(look, 48, theme, theme.ground, OPEN)
        return colour_at(tile, 24, 6), colour_at(tile, 24, 0)

    middle, edge = middle_and_edge(Look("floor", colour="#FFFFFF"))
    assert contrast(middle, "#FFFFFF") >= 1.25 and contrast(edge, "#FFFFFF") >= 2
    for mark in ("trouble", "pocket"):
        _, edge = middle_and_edge(Look("floor", mark=mark, colour="#FFD43B"))
        assert contrast(edge, "#FFD43B") >= 3


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_fence_shows_at_every_size(theme):
    for size in range(3, 20):
        fenced, plain = (
            draw_tile(Look("floor", fences=side), size, theme, theme.ground, OPEN)
            for side in ("U", "")
        )
        assert contrast(colour_at(fenced, size // 2, 0), colour_at(plain, size // 2, 0)) >= 3


@pytest.mark.parametrize(
    "look", [Look("floor"), Look("painted", ribbon="UR"), Look("floor", "flag")]
)
def test_no_two_numbers_look_alike(look):
    numbers = [*range(1, 21), *range(100, 110)]
    tiles = (draw_tile(look._replace(number=n), 24, DARK, DARK.ground) for n in numbers)
    assert len({tile.tobytes() for tile in tiles}) == len(numbers)


def test_a_small_cat_is_not_hidden_by_her_number():
    assert mimi_on(Look("painted", number=1), "happy", 18, DARK) == face("mimi", "happy", 18)


def test_the_number_under_the_cat_can_be_seen():
    numbered = level_of("paint", ("S..",)).with_clues([(0, 1)])
    scene = Game(numbered).scene()
    one = drawn(scene).crop((12, 12, 22, 22))
    scene.change((0, 0), number=7)
    assert (
        max(
            high
            for _, high in ImageChops.difference(
                one, drawn(scene).crop((12, 12, 22, 22))
            ).getextrema()
        )
        > 128
    )


@pytest.mark.parametrize(
    ("mode", "size", "walls"), [("paint", (3, 3), 1), ("escape", (3, 3), 1), ("breach", (5, 5), 17)]
)
def test_a_frame_of_walls_is_left_out_unless_it_can_be_broken(mode, size, walls):
    scene = MODES[mode].scene(level_of(mode, ("#####", "#S..#", "#.#.#", "#..E#", "#####")))
    grounds = [scene.look(cell).ground for cell in product(range(5), repeat=2)]
    assert (len(scene.rows), len(scene.columns)) == size
    assert grounds.count("wall") + grounds.count("bricks") == walls


def test_differences_name_every_tile_whose_picture_changes():
    def pictures(scene):
        around = scene.surroundings()
        return {(cell, scene.look(cell), around(cell)) for cell in product(range(5), repeat=2)}

    rng = random.Random(1)
    game = Game(level_of("breach", ("S#.##", "##.#.", ".####", "#.##.", "##.#E")))
    for _ in range(40):
        before = game.scene()
        game.move(rng.choice("UDLR")) if rng.random() < 0.7 else game.undo()
        changed = {cell for cell, _, _ in pictures(before) ^ pictures(game.scene())}
        assert changed <= game.scene().differences(before)

"""A scene on the canvas, one image item a tile, repainting only the tiles that changed."""

import tkinter as tk
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, product
from math import floor
from typing import NamedTuple

from maze_game.art import sprites
from maze_game.art.theme import Theme
from maze_game.art.tiles import draw_signs, draw_tile
from maze_game.core.grid import Cell, Spot
from maze_game.core.scene import Floating, Look, Scene
from maze_game.ui.canvas.painter import Painter
from maze_game.ui.canvas.photos import Photos
from maze_game.ui.geometry import Box

ALWAYS_WHOLE = 66  # larger boards scroll
SCROLLING_TILE, LARGE_TILE, LARGEST_TILE = 18, 64, 88  # layout units
TINY_BOARD = 5  # tiles a side; only these get the largest, which are slower to repaint
SCROLL_MARGIN = 4  # tiles
SMALLEST_LABELLED_TILE, SMALLEST_NUMBERED_TILE = 16, 15  # pixels
ALWAYS_AT_ONCE, TILES_PER_FRAME = 200, 60  # a picture of 14 x 14 fades as a whole


class View(NamedTuple):
    left: int  # pixels
    top: int
    tile: int
    rows: int  # in view
    columns: int
    theme: Theme


def _has_numbers(scene: Scene) -> bool:
    return any(look.number for look in scene.special.values())


class BoardView:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._canvas: tk.Canvas = painter.canvas
        self._photos = Photos(painter.canvas, spare=400)
        self._view: View | None = None
        self._corner: Cell = (0, 0)  # the board's cell at the top left of the view
        self._scene: Scene | None = None
        self._tiles: dict[Cell, tuple[int, object, str]] = {}  # place in view: item, key, image
        self._unpainted: set[Cell] = set()
        self._labels: dict[Cell, int] = {}
        self._above: list[tuple[int, tuple[int, int, str]]] = []
        self._was_shown = False

    def show(self, box: Box, scene: Scene, theme: Theme, follow: Cell | None = None) -> None:
        self._was_shown = True
        view = self._fit(box, scene, theme)
        if view != self._view:
            self._clear()
            self._view = view
        corner = self._scrolled(view, scene, follow or scene.cat or (0, 0))
        before, same_view = self._scene, corner == self._corner
        self._scene, self._corner = scene, corner
        cells: Iterable[Cell]
        if before and same_view and (before.size, before.plain) == (scene.size, scene.plain):
            self._unpainted |= scene.differences(before)
            cells = self._next_band(scene, follow or scene.cat or corner)
            self._unpainted.difference_update(cells)
        else:
            self._unpainted.clear()
            cells = product(
                range(corner[0], corner[0] + view.rows),
                range(corner[1], corner[1] + view.columns),
            )
        around = scene.surroundings()
        for cell in cells:
            place = cell[0] - corner[0], cell[1] - corner[1]
            if 0 <= place[0] < view.rows and 0 <= place[1] < view.columns:
                self._paint(view, place, scene.look(cell), around(cell))

    @property
    def is_behind(self) -> bool:
        return bool(self._unpainted)

    def overlay(
        self,
        cat: Spot | None = None,
        cursor: Cell | None = None,
        floating: Sequence[Floating] = (),
        pose: sprites.Pose = sprites.UPRIGHT,
    ) -> None:
        """What moves above the tiles."""
        view, scene = self._view, self._scene
        if view is None or scene is None:
            return
        theme, wanted = view.theme, []
        for look, spot, scale in floating:
            size = max(1, round(view.tile * scale))
            draw = partial(draw_signs, look, size, theme)
            wanted.append((*self._centre(view, spot), self._photos.get((look, size), draw)))
        if cursor:
            frame = partial(sprites.cursor, view.tile + view.tile // 8, theme.trouble, theme.ink)
            wanted.append((*self._centre(view, cursor), self._photos.get("cursor", frame)))
        if cat and scene.cat:
            under = scene.look(scene.cat)
            size = max(view.tile * 15 // 16, self._painter.pixels(22))
            face = partial(sprites.mimi_on, under, scene.mood, size, theme, pose)
            key = (
                scene.mood,
                pose,
                under.number and (under.number, under.piece),
                under.opacity,
                under.mark,
            )
            wanted.append((*self._centre(view, cat), self._photos.get(key, face)))

        self._canvas.delete(*(item for item, _ in self._above[len(wanted) :]))
        del self._above[len(wanted) :]
        for number, (x, y, image) in enumerate(wanted):
            if number == len(self._above):
                self._above.append((self._canvas.create_image(x, y, image=image), (x, y, image)))
                self._canvas.tag_lower(self._above[-1][0], self._painter.lowest)
            elif self._above[number][1] != (x, y, image):
                item = self._above[number][0]
                self._canvas.coords(item, x, y)
                self._canvas.itemconfigure(item, image=image)
                self._above[number] = item, (x, y, image)

    def begin_frame(self) -> None:
        self._was_shown = False

    def end_frame(self) -> None:
        if not self._was_shown:
            self._clear()
        shown = chain(self._tiles.values(), (place for _, place in self._above))
        self._photos.trim(image for _, _, image in shown)

    def spot_at(self, x: float, y: float) -> Spot | None:
        """Where a point in layout units is; a cell's centre has whole numbers."""
        if self._view is None:
            return None
        left, top, tile = self._view[:3]
        scale = self._painter.scale
        return (
            (y * scale - top) / tile + self._corner[0] - 0.5,
            (x * scale - left) / tile + self._corner[1] - 0.5,
        )

    def point_at(self, spot: Spot) -> tuple[float, float]:
        """Where a spot of the board is, in layout units."""
        x, y = self._centre(self._view, spot) if self._view else (0, 0)
        return x / self._painter.scale, y / self._painter.scale

    def cell_of(self, spot: Spot | None) -> Cell | None:
        if spot is None:
            return None
        row, column = floor(spot[0] + 0.5), floor(spot[1] + 0.5)
        return (
            (row, column)
            if (row - self._corner[0], column - self._corner[1]) in self._tiles
            else None
        )

    def cells_along(self, start: Spot, end: Spot) -> list[Cell]:
        """Every cell that the pointer crossed, however fast it went."""
        samples = 1 + int(8 * (abs(end[0] - start[0]) + abs(end[1] - start[1])))
        shares = (number / samples for number in range(1, samples + 1))
        spots = (
            (start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s) for s in shares
        )
        return list(dict.fromkeys(filter(None, map(self.cell_of, spots))))

    def _next_band(self, scene: Scene, focus: Cell) -> list[Cell]:
        """A change to very many tiles sweeps down from the focus over several frames."""
        if scene.size[0] * scene.size[1] <= ALWAYS_AT_ONCE:
            return list(self._unpainted)
        cells = sorted(self._unpainted)
        first = bisect_left(cells, (focus[0] - 1, 0))
        return (cells[first:] + cells[:first])[:TILES_PER_FRAME]

    def _fit(self, box: Box, scene: Scene, theme: Theme) -> View:
        x, y, width, height = map(self._painter.pixels, box)
        rows, columns = len(scene.rows), len(scene.columns)
        largest = LARGEST_TILE if max(rows, columns) <= TINY_BOARD else LARGE_TILE
        tile = min(width // columns, height // rows, self._painter.pixels(largest))
        if max(rows, columns) > ALWAYS_WHOLE:
            tile = max(tile, self._painter.pixels(SCROLLING_TILE))
        elif tile < SMALLEST_NUMBERED_TILE and scene.cat and _has_numbers(scene):
            tile = SMALLEST_NUMBERED_TILE  # the view follows the cat
        tile = max(tile, 1)
        rows, columns = min(rows, height // tile), min(columns, width // tile)
        left, top = x + (width - columns * tile) // 2, y + (height - rows * tile) // 2
        return View(left, top, tile, rows, columns, theme)

    def _scrolled(self, view: View, scene: Scene, follow: Cell) -> Cell:
        def along(first: int, in_view: int, whole: range, wanted: int) -> int:
            if not first + SCROLL_MARGIN <= wanted < first + in_view - SCROLL_MARGIN:
                first = wanted - in_view // 2
            return max(whole.start, min(first, whole.stop - in_view))

        in_view, whole = (view.rows, view.columns), (scene.rows, scene.columns)
        row, column = map(along, self._corner, in_view, whole, follow)
        return row, column

    def _centre(self, view: View, spot: Spot) -> tuple[int, int]:
        return (
            view.left + round((spot[1] - self._corner[1]) * view.tile) + view.tile // 2,
            view.top + round((spot[0] - self._corner[0]) * view.tile) + view.tile // 2,
        )

    def _paint(self, view: View, place: Cell, look: Look, around: str) -> None:
        canvas, tile, theme = self._canvas, view.tile, view.theme
        item, old, _ = self._tiles.get(place, (0, None, ""))
        if old == (look, around):
            return
        is_labelled = bool(look.label) and tile >= SMALLEST_LABELLED_TILE
        bare = look._replace(label=" " * is_labelled) if look.label else look  # Tk sets the text
        draw = partial(draw_tile, bare, tile, theme, theme.ground, around)
        image = self._photos.get((bare, around), draw)
        x, y = view.left + place[1] * tile + tile // 2, view.top + place[0] * tile + tile // 2
        if item:
            canvas.itemconfigure(item, image=image)
        else:
            item = canvas.create_image(x, y, image=image, tags="board")
            canvas.tag_lower(item)
        self._tiles[place] = item, (look, around), image

        if place in self._labels:
            canvas.delete(self._labels.pop(place))
        if is_labelled:
            font = self._painter.fonts.font(tile * 2 // (4 + max(1, len(look.label) - 1)))
            ink = theme.floor if look.ground in ("wall", "bricks") else theme.ink
            label = canvas.create_text(x, y, text=look.label, font=font, fill=ink, tags="board")
            canvas.tag_raise(label, item)
            self._labels[place] = label

    def _clear(self) -> None:
        self._canvas.delete("board", *(item for item, _ in self._above))
        self._view, self._scene, self._tiles, self._labels, self._above = None, None, {}, {}, []
        self._unpainted.clear()
        self._photos.clear()

"""A lesson on the board: its sentence, a ring round its tile, and a pointer that shows the drag."""

from collections.abc import Sequence
from functools import partial
from math import dist

from maze_game.art import sprites
from maze_game.core.grid import Cell, Spot
from maze_game.core.message import Message
from maze_game.play.game import Game
from maze_game.play.lessons import Lesson, lesson_tiles
from maze_game.ui.canvas.board import BoardView
from maze_game.ui.canvas.widgets import BODY, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.window import FRAME_SECONDS, Window

SENTENCE_HEIGHT = 46
DRAG_SECONDS, DRAGS_SHOWN = 2.4, 3
RESTING_SHARE = 0.2  # of a drag's time, at each end of it
DOTS_A_TILE = 4


class LessonView:
    def __init__(self, lesson: Lesson, key: str, window: Window, animates: bool) -> None:
        """`key` takes up the pencil."""
        self._sentence, self._window = Message(f"lesson.{lesson.name}", key=key), window
        self._lesson = lesson
        self._tiles: Sequence[Cell] = ()  # while it shows
        self._rests_from = window.now + DRAGS_SHOWN * DRAG_SECONDS * animates

    def update(self, game: Game, is_hidden: bool) -> None:
        self._tiles = () if is_hidden else lesson_tiles(self._lesson, game)
        if len(self._tiles) > 1 and self._window.now < self._rests_from:
            self._window.repaint(after=FRAME_SECONDS)

    def board_box(self, box: Box) -> Box:
        """What the sentence leaves. Its room stays, or the board would jump at the first move."""
        return box.band(SENTENCE_HEIGHT + 8, box.height - SENTENCE_HEIGHT - 8)

    def draw(self, ui: Widgets, box: Box) -> None:
        if self._tiles:
            _draw_sentence(ui, box.band(0, SENTENCE_HEIGHT), self._sentence.render(ui.language))
            _draw_on_board(ui, self._window.board, self._tiles, self._share_dragged())

    def _share_dragged(self) -> float:
        """From 0 to 1. After the last drag the pointer stays at the end."""
        left = max(0, self._rests_from - self._window.now) / DRAG_SECONDS % 1
        return min(1, max(0, (1 - left - RESTING_SHARE) / (1 - 2 * RESTING_SHARE)))


def _draw_sentence(ui: Widgets, box: Box, sentence: str) -> None:
    room = box.width - 80
    panel = box.centred(ui.painter.measure(sentence, BODY, room, lines=2) + 66, box.height)
    ui.panel(panel, ui.theme.card_lit, 16)
    _draw_ring(ui, (panel.x + 24, panel.centre[1]), 22)
    ui.text((panel.x + 46, panel.centre[1]), sentence, BODY, ui.theme.text, "w", room, 2)


def _draw_on_board(ui: Widgets, board: BoardView, tiles: Sequence[Cell], share: float) -> None:
    if not all(map(board.cell_of, tiles)):  # the board has scrolled
        return
    first = board.point_at(tiles[0])
    side = dist(first, board.point_at((tiles[0][0], tiles[0][1] + 1)))
    _draw_ring(ui, first, side * 1.25)
    if len(tiles) == 1:
        return
    reach = share * (len(tiles) - 1)
    for dot in range(DOTS_A_TILE - 1, int(reach * DOTS_A_TILE) + 1):
        x, y = board.point_at(_along(tiles, dot / DOTS_A_TILE))
        ui.panel(Box(x - 4, y - 4, 8, 8), ui.theme.ribbon, 4)
    shape = ui.painter.pixels(64), ui.theme.bright, ui.theme.ink
    tip = board.point_at(_along(tiles, reach))
    ui.painter.picture(tip, ("pointer", *shape), partial(sprites.pointer, *shape))


def _draw_ring(ui: Widgets, centre: tuple[float, float], size: float) -> None:
    shape = ui.painter.pixels(size), ui.theme.bright, ui.theme.ribbon
    ui.painter.picture(centre, ("ring", *shape), partial(sprites.ring, *shape))


def _along(tiles: Sequence[Cell], reach: float) -> Spot:
    passed = min(int(reach), len(tiles) - 2)
    (row, column), (next_row, next_column), part = tiles[passed], tiles[passed + 1], reach - passed
    return row + (next_row - row) * part, column + (next_column - column) * part

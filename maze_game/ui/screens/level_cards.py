"""A level as a card, and the buttons that turn a page of cards."""

from collections.abc import Callable
from functools import partial

from maze_game.core.level import Level
from maze_game.modes import MODES
from maze_game.play.effort import is_flawless
from maze_game.storage.progress import Progress
from maze_game.ui.canvas.widgets import SMALL, Widgets
from maze_game.ui.geometry import Box

LONG_TURN = 10  # pages


def draw_level(
    ui: Widgets, box: Box, fill: str, progress: Progress, level: Level, number: str, name: str
) -> None:
    """The face of a card. Without a name or a picture, the board takes that line too."""
    inner, stars = box.inset(8), progress.stars(level)
    if level.hides_picture and not stars:
        name = "?"
    y, has_mark = inner.bottom - 7, is_flawless(progress, level)
    board = inner.band(0, inner.height - (38 if name else 20))
    scene = partial(MODES[level.mode].portrait, level, bool(stars))
    ui.thumbnail(board, (level, bool(stars)), scene, fill)
    if name:
        ui.text((inner.centre[0], y - 19), name, SMALL, ui.theme.text, "center", inner.width)
    label = number + " …" * (progress.is_begun(level) and not stars)
    ui.text((inner.x, y), label, SMALL, ui.theme.text, width=inner.width - 50 - 18 * has_mark)
    ui.stars((inner.right - 23, y), stars, 14)
    if has_mark:
        ui.rosette((inner.right - 57, y), 18)


def draw_pager(
    ui: Widgets, name: str, box: Box, page: int, count: int, turn_to: Callable[[int], None]
) -> None:
    """Draw the buttons that turn pages, if there are several. `page` counts from 0."""
    if count < 2:
        return
    ui.text(box.centre, f"{page + 1} / {count}", SMALL, ui.theme.faint, "center")
    turns = {"‹": -1, "›": 1} | ({"«": -LONG_TURN, "»": LONG_TURN} if count > LONG_TURN else {})
    for sign, turn in sorted(turns.items(), key=lambda item: item[1]):
        away = 54 if abs(turn) == 1 else 88
        button = box.centred(30, box.height)
        button = button._replace(x=button.x + (away if turn > 0 else -away))
        action = partial(turn_to, max(0, min(page + turn, count - 1)))
        ui.button(f"{name}:{turn}", button, sign, action)

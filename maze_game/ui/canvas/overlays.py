"""What is drawn over any screen: a passing notice, or a question. Neither is a dialog."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.message import Message
from maze_game.ui.canvas.focus import Action
from maze_game.ui.canvas.widgets import BODY, LARGE, Widgets
from maze_game.ui.geometry import Box

NOTICE_MARGIN = 50  # from the bottom of the window
NOTICE_RISE = 8  # how far a notice moves up at a time, to find a free place


class Question(NamedTuple):
    title: Message
    detail: Message
    yes: Message
    no: Message
    on_yes: Action


def draw_question(ui: Widgets, question: Question, yes: Action, no: Action) -> None:
    ui.targets.clear()
    box = ui.window.centred(420, 190)
    ui.panel(box.inset(-3), ui.theme.faint, 19)
    ui.panel(box, ui.theme.ground, 16)
    inner = box.inset(22)
    title, detail, yes_label, no_label = (part.render(ui.language) for part in question[:4])
    ui.mimi((inner.x + 34, inner.y + 38), 68, "worried")
    ui.text((inner.x + 84, inner.y + 16), title, LARGE, ui.theme.text, width=inner.width - 84)
    ui.text((inner.x + 84, inner.y + 38), detail, BODY, ui.theme.faint, "nw", inner.width - 84, 2)
    left, right = inner.band(inner.height - 44, 44).grid(2, gap=16)
    ui.button("yes", left, f"{yes_label}  (Enter)", yes, lit=True)
    ui.button("no", right, f"{no_label}  (Esc)", no)


def draw_notice(ui: Widgets, messages: Sequence[Message]) -> None:
    sentence = " ".join(message.render(ui.language) for message in messages)
    room = ui.page.width - 40
    is_short = ui.painter.measure(sentence, BODY) <= room
    lines = 1 if is_short else 3
    width = ui.painter.measure(sentence, BODY, room, lines) + 40
    height = 48 if is_short else 74
    box = _free_place(ui, width, height)
    ui.panel(box, ui.theme.text, 14)
    ui.text(box.centre, sentence, BODY, ui.theme.ground, "center", room, lines)


def _free_place(ui: Widgets, width: float, height: float) -> Box:
    """The lowest place that covers no warning or hint, and the fewest buttons."""
    left, lowest = ui.window.centre[0] - width / 2, ui.window.bottom - height - NOTICE_MARGIN
    places = [Box(left, top, width, height) for top in range(int(lowest), 0, -NOTICE_RISE)]
    buttons = [target.box for target in ui.targets if target.takes_clicks]

    def covered(place: Box) -> tuple[int, int]:
        return sum(map(place.overlaps, ui.pills)), sum(map(place.overlaps, buttons))

    return min(places, key=covered)

"""The parts of the editor's screen that lie around the board."""

from collections.abc import Callable
from functools import partial

from maze_game.core.level import Level
from maze_game.editor.draft import Draft
from maze_game.editor.editor import Editor
from maze_game.editor.offers import Offer
from maze_game.editor.toolbox import Toolbox
from maze_game.ui.canvas.widgets import BODY, SMALL, Widgets
from maze_game.ui.geometry import Box

TOOL_ROWS, BUTTON, SWATCH = 9, 36, 30


def draw_tools(ui: Widgets, column: Box, toolbox: Toolbox, take: Callable[[str], None]) -> None:
    boxes = column.grid(1, max(TOOL_ROWS, len(toolbox.names)), gap=5)
    for number, (name, box) in enumerate(zip(toolbox.names, boxes, strict=False)):
        is_chosen, middle = name == toolbox.name, box.centre[1]
        fill = ui.card(f"tool:{number}", box, partial(take, name), is_chosen, radius=8)
        icon, key = box._replace(width=box.height).inset(4), (toolbox.mode, toolbox.symbol(name))
        ui.thumbnail(icon, key, partial(toolbox.icon, name), fill)
        ink, faint = (ui.theme.on_accent,) * 2 if is_chosen else (ui.theme.text, ui.theme.faint)
        label, room = toolbox.label(name, ui.language), box.right - icon.right - 26
        ui.text((icon.right + 8, middle), label, BODY, ink, width=room, bold=is_chosen)
        if number < TOOL_ROWS:
            ui.text((box.right - 8, middle), str(number + 1), SMALL, faint, "e")


def draw_size(ui: Widgets, box: Box, draft: Draft) -> None:
    sides = [("rows", draft.level.height, (1, 0)), ("columns", draft.level.width, (0, 1))]
    for row, (name, length, (rows, columns)) in zip(box.grid(1, 2, gap=6), sides, strict=True):
        fewer, more = (Box(x, row.y, 28, row.height) for x in (row.x, row.right - 28))
        ui.button(f"fewer_{name}", fewer, "−", partial(draft.resize, -rows, -columns))
        label = ui.say(f"editor.{name}", n=length)
        ui.text(row.centre, label, SMALL, ui.theme.text, "center", row.width - 58)
        ui.button(f"more_{name}", more, "+", partial(draft.resize, rows, columns))


def draw_palette(ui: Widgets, strip: Box, toolbox: Toolbox, level: Level) -> None:
    """The colour in hand is a disc, and those in use have a dot beneath."""
    colours, used = toolbox.colours(level), level.palette
    width = min(strip.width, (SWATCH + 4) * len(colours))
    boxes = strip.centred(width, strip.height).grid(len(colours), gap=4)
    for number, (colour, box) in enumerate(zip(colours, boxes, strict=True)):
        is_chosen = colour == toolbox.colour
        take = partial(setattr, toolbox, "colour", colour)
        ui.card(f"colour:{number}", box, take, is_chosen, radius=7)
        if colour is None:
            ink = ui.theme.on_accent if is_chosen else ui.theme.text
            ui.text(box.centre, "×", BODY, ink, "center")
        else:
            dab = box.centred(*[min(box.width, box.height) - 7] * 2)
            radius = SWATCH if is_chosen else 4
            ui.panel(dab.inset(-1.5), ui.theme.on_accent if is_chosen else ui.theme.faint, radius)
            ui.panel(dab, f"#{colour:06X}", radius)
        if colour in used:
            ui.panel(Box(box.centre[0] - 2, box.bottom + 3, 4, 4), ui.theme.text, 2)


def draw_offer(ui: Widgets, column: Box, editor: Editor, offer: Offer) -> None:
    title = offer.title.render(ui.language)
    ui.text((column.x, column.y + 16), title, SMALL, ui.theme.faint, width=column.width)
    for number, option in enumerate(offer.options):
        box, is_chosen = column.band(40 + (BUTTON + 6) * number, BUTTON), number == offer.chosen
        choose = partial(editor.propose, offer._replace(chosen=number))
        ui.button(f"option:{number}", box, option.label.render(ui.language), choose, is_chosen)
        if is_chosen:
            ui.underline(box)
    keep, stop = column.band(column.height - 2 * BUTTON - 6, 2 * BUTTON + 6).grid(1, 2, gap=6)
    if editor.proposal:
        ui.button("accept", keep, ui.say("editor.accept"), editor.accept, lit=True)
    label = ui.say("editor.stop" if editor.job.is_running else "editor.decline")
    ui.button("decline", stop, label, editor.decline)


def draw_progress(ui: Widgets, box: Box, share: float, seconds: float) -> None:
    x, y = box.centre
    sentence = ui.say("editor.working", seconds=int(seconds))
    ui.text((x, y - 8), sentence, BODY, ui.theme.faint, "center", box.width)
    if share:
        ui.bar(Box(x - 150, y + 10, 300, 8), share)

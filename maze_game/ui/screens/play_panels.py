"""The header above a game's board, and the line that takes the sentence's place after a win."""

from collections.abc import Callable, Mapping, Sequence

from maze_game.play.clock import clock_time
from maze_game.play.game import Game
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box

BUTTON_WIDTH, BUTTON_GAP = 128, 6


def count_text(game: Game, between: str) -> str:
    count, target = game.tally()
    return f"{count}{between}{'?' if target is None else target}"


def draw_header(ui: Widgets, game: Game, caption: str, name: str) -> Box:
    """The level's name, its stars and its count. Returns the place that is left between them."""
    frame, theme = ui.frame, ui.theme
    ui.text((frame.x, 22), caption, SMALL, theme.faint, width=frame.width - 530)
    ui.text((frame.x, 54), name, LARGE, theme.text, width=frame.width - 450)
    ui.stars((frame.right - 408, 54), game.stars, 20)
    width = ui.text((frame.right, 54), count_text(game, " / "), LARGE, theme.text, "e", 120)
    label = ui.say(f"counter.{game.level.mode}")
    ui.text((frame.right - width - 10, 56), label, SMALL, theme.faint, "e", 96)
    return Box(frame.right - 356, 50, 130, 10)


def draw_progress(ui: Widgets, place: Box, game: Game) -> None:
    """The mode's second count, or else a bar for how much is done."""
    theme, rules, state = ui.theme, game.rules, game.position.state
    if aside := rules.aside(state):
        ui.text(place.centre, aside.render(ui.language), BODY, theme.text, "center", place.width)
    elif (share := rules.progress(state)) is not None:
        ui.bar(place, share)


def draw_clock(ui: Widgets, place: Box, seconds: float | None, pause: Chip) -> None:
    """With no `seconds` the clock is hidden, and only its button shows."""
    x, y = place.x, place.centre[1]
    if seconds is not None:
        ui.text((x + 56, y), clock_time(seconds), LARGE, ui.theme.text, "e", 66)
    ui.chips([pause], Box(x + 66, y, 84, 28))


def draw_stars_won(ui: Widgets, line: Box, stars: int, is_flawless: bool) -> None:
    ui.stars((line.x + 56, line.centre[1] - 11 * is_flawless), stars, 26)
    if is_flawless:
        ui.rosette((line.x + 23, line.y + 38), 18)
        ui.text((line.x + 36, line.y + 38), ui.say("effort.flawless"), SMALL, ui.theme.good)


def draw_win(
    ui: Widgets, line: Box, texts: Sequence[str], buttons: Mapping[str, Callable[[], None]]
) -> None:
    """A sentence with smaller ones below it, and buttons, of which the last is lit."""
    width = (BUTTON_WIDTH + BUTTON_GAP) * len(buttons)
    row = Box(line.right - width, line.y + 5, width - BUTTON_GAP, 36)
    places = row.grid(len(buttons), gap=BUTTON_GAP)
    for (name, action), place in zip(buttons.items(), places, strict=True):
        ui.button(name, place, ui.say(f"play.{name}"), action, place is places[-1], False)
    sentence, *details = texts
    x, y = line.x + 110, line.centre[1] - 9 * len(details)
    ui.text((x, y), sentence, BODY, ui.theme.text, "w", row.x - 8 - x)
    for number, detail in enumerate(details, 1):
        ui.text((x, y + 18 * number), detail, SMALL, ui.theme.faint, "w", row.x - 8 - x)

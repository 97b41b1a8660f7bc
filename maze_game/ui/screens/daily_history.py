"""The record at the daily puzzles: streaks, and a chart of times for each style."""

from datetime import date, timedelta

from maze_game.play.clock import clock_time
from maze_game.play.daily_history import best_streak, solved, streak, weekday_median
from maze_game.play.packs.daily import daily_styles
from maze_game.storage.first_attempt import FirstAttempt
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens.screen import Host, Screen

WEEKS = 6  # in the chart
SHORTEST_BAR = 3


class HistoryScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._today = date.today()
        self._wins = {style: solved(self.progress, style) for style in daily_styles()}

    def draw(self, ui: Widgets) -> None:
        page, days = ui.page, self.progress.days
        ui.heading(ui.say("history.title"), ui.say("history.about"))
        counts = {
            "streak": streak(days, self._today),
            "best_streak": best_streak(days),
            "solved": sum(map(len, self._wins.values())),
        }
        for (name, count), box in zip(counts.items(), page.band(72, 64).grid(3), strict=True):
            x, y = box.centre
            ui.panel(box, ui.theme.card)
            ui.text((x, y - 10), str(count), LARGE, ui.theme.text, "center")
            ui.text((x, y + 16), ui.say(f"history.{name}"), SMALL, ui.theme.faint, "center")
        boxes = page.band(148, 372).grid(1, len(self._wins))
        for (style, wins), box in zip(self._wins.items(), boxes, strict=True):
            ui.panel(box, ui.theme.card)
            ui.text((box.x + 18, box.y + 20), ui.say(f"style.{style}"), BODY, ui.theme.text)
            if wins:
                self._draw_chart(ui, box.inset(18).band(20, box.height - 48), wins)
            else:
                ui.text(box.centre, ui.say("history.empty"), BODY, ui.theme.faint, "center")
        key = ui.say("history.key", n=WEEKS)
        ui.text((page.x, page.y + 537), key, SMALL, ui.theme.faint, width=page.width)
        ui.chips([Chip("Esc", "back", self.leave)])

    def _draw_chart(self, ui: Widgets, box: Box, wins: dict[date, FirstAttempt]) -> None:
        """A group of bars for each weekday, since the puzzles grow harder through the week."""
        days = [self._today - timedelta(days=ago) for ago in reversed(range(7 * WEEKS))]
        times = {day: wins[day].seconds for day in days if day in wins}
        medians = {d.weekday(): weekday_median(wins, d + timedelta(weeks=1)) for d in days[-7:]}
        longest = max(filter(None, [*times.values(), *medians.values()]), default=1)
        labels = ui.say("daily.weekdays").split()
        for weekday, group in enumerate(box.band(0, box.height - 22).grid(7, gap=22)):
            weeks = [day for day in days if day.weekday() == weekday]
            for day, slot in zip(weeks, group.grid(WEEKS, gap=3), strict=True):
                height = max(SHORTEST_BAR, slot.height * times.get(day, 0) / longest)
                colour = ui.theme.accent if day in times else ui.theme.card_lit
                ui.panel(slot.band(slot.height - height, height), colour, 2)
            label = labels[weekday]
            if usual := medians[weekday]:
                line = group.band(group.height * (1 - usual / longest) - 1, 2)
                ui.panel(line.centred(line.width + 8, 2), ui.theme.text, 1)
                label += f" {clock_time(usual)}"
            colour = ui.theme.text if weekday == self._today.weekday() else ui.theme.faint
            ui.text((group.centre[0], group.bottom + 14), label, SMALL, colour, "center")

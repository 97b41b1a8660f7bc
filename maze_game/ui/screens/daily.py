"""The daily puzzles of one day and the picture of its week, beside a calendar."""

from collections.abc import Collection
from datetime import date, timedelta
from functools import partial

from maze_game.core.message import Message
from maze_game.modes import MODES
from maze_game.play.album import AlbumPicture
from maze_game.play.clock import clock_time
from maze_game.play.daily_history import first_attempt, solved, streak, weekday_median
from maze_game.play.packs.daily import daily_entry, daily_request, daily_styles
from maze_game.play.packs.weekly import drawing, monday, weekly_entry
from maze_game.play.printing import Selection
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens import printing
from maze_game.ui.screens.album import draw_picture, name_of
from maze_game.ui.screens.daily_history import HistoryScreen
from maze_game.ui.screens.screen import Host, PagedScreen

DATE_CHECK_SECONDS = 20  # so that a screen left open over midnight moves on
CARDS = 330  # the width of the left column


def streak_message(days: Collection[str], today: date) -> Message:
    length = streak(days, today)
    if today.isoformat() in days:
        return Message("menu.streak_done", n=length)
    return Message("menu.streak", n=length) if length else Message("menu.no_streak")


class DailyScreen(PagedScreen):
    def __init__(self, host: Host, day: date = date.max) -> None:
        self._today = date.today()
        self._day = min(day, self._today)
        self._month = self._day.replace(day=1)
        super().__init__(host)
        unsolved = (style for style in daily_styles() if not self._stars(self._day, style))
        self.focus = f"daily:{next(unsolved, next(iter(daily_styles())))}"

    def update(self) -> None:
        if (today := date.today()) != self._today:
            self._today = self._day = today
            self._month = today.replace(day=1)
        self.window.repaint(after=DATE_CHECK_SECONDS)

    def draw(self, ui: Widgets) -> None:
        page, styles = ui.page, daily_styles()
        title = ui.say("menu.daily") if self._day == self._today else self._day.isoformat()
        buttons = Box(page.right - 268, page.y + 24, 268, 34)
        standing = self._standing().render(ui.language)
        ui.heading(title, standing, page._replace(width=buttons.x - page.x - 16))
        actions = {"print.pdf": self._print, "history.title": self._show_history}
        for (name, action), box in zip(actions.items(), buttons.grid(2, gap=8), strict=True):
            ui.button(name.partition(".")[0], box, ui.say(name), action)
        boxes = page.band(84, 450)._replace(width=CARDS).grid(1, max(2, len(styles)), gap=16)
        for style, box in zip(styles, boxes, strict=False):
            self._draw_card(ui, style, box)
        right = Box(page.x + CARDS + 28, page.y + 84, page.width - CARDS - 28, 450)
        self._draw_weekly(ui, right.band(0, 84))
        self._draw_calendar(ui, right.band(96, 354))
        self.menu_chips(ui, Chip("PgUp PgDn", "month"))

    def _standing(self) -> Message:
        """The streak or, for an earlier day, whether it was solved."""
        if self._day == self._today:
            return streak_message(self.progress.days, self._today)
        return Message("daily.solved" if self._won(self._day) else "daily.unsolved")

    def _draw_card(self, ui: Widgets, style: str, box: Box) -> None:
        fill = ui.card(f"daily:{style}", box, partial(self._open, style))
        inner, request = box.inset(18), daily_request(self._day, style)[0]
        picture = Box(inner.right - 150, inner.y + 30, 150, 150)
        level = self.progress.daily(self._day.isoformat(), style)
        if level and self._stars(self._day, style):  # or it could be studied off the clock
            ui.thumbnail(picture, level, partial(MODES[level.mode].scene, level), fill)
        else:
            ui.mimi(picture.centre, 96)
        ui.text((inner.x, inner.y + 10), ui.say(f"style.{style}"), LARGE, ui.theme.text)
        facts = [f"{request.height} × {request.width}", ui.say(f"difficulty.{request.difficulty}")]
        facts += self._times(ui, style)
        for number, fact in enumerate(facts):
            ui.text((inner.x, inner.y + 44 + 24 * number), fact, BODY, ui.theme.faint, width=136)
        ui.stars((inner.x + 42, inner.bottom - 14), self._stars(self._day, style), 26)

    def _times(self, ui: Widgets, style: str) -> list[str]:
        """The first attempt's time, and the median of that weekday's earlier puzzles."""
        first = first_attempt(self.progress, self._day, style)
        lines = [ui.say("daily.begun")] if first.seconds and not first.stars else []
        if self.progress.settings.show_time:
            if first.seconds and first.stars:
                lines.append(ui.say("time.taken", time=clock_time(first.seconds)))
            if usual := weekday_median(solved(self.progress, style), self._day):
                lines.append(ui.say("daily.median", time=clock_time(usual)))
        return lines

    def _draw_weekly(self, ui: Widgets, box: Box) -> None:
        entry = weekly_entry(self.progress, self._day)
        picture = AlbumPicture(entry, drawing(entry.number), entry.stars(self.progress))
        fill = ui.card("weekly", box, partial(self.host.enter, entry))
        inner = box.inset(8)
        draw_picture(ui, inner._replace(x=inner.x + 6, width=inner.height), picture, fill)
        x, room = inner.x + inner.height + 22, inner.width - inner.height - 30
        ui.text((x, inner.y + 18), ui.say("weekly.title"), LARGE, ui.theme.text, width=room)
        week = ui.say("weekly.from", day=monday(entry.number).isoformat())
        detail = name_of(ui, picture) if picture.stars else week
        ui.text((x, inner.y + 50), detail, BODY, ui.theme.faint, width=room - 76)
        ui.stars((inner.right - 40, inner.y + 50), picture.stars, 20)

    def _draw_calendar(self, ui: Widgets, box: Box) -> None:
        top, month = box.band(0, 36), self._month
        name = ui.say(
            "daily.month", year=month.year, month=ui.say("daily.months").split()[month.month - 1]
        )
        ui.text(top.centre, name, BODY, ui.theme.text, "center")
        ui.button("earlier", top._replace(width=48), "‹", partial(self.turn, -1))
        if month < self._today.replace(day=1):
            ui.button("later", Box(top.right - 48, top.y, 48, 36), "›", partial(self.turn, 1))
        for label, cell in zip(
            ui.say("daily.weekdays").split(), box.band(40, 24).grid(7, gap=6), strict=True
        ):
            ui.text(cell.centre, label, SMALL, ui.theme.faint, "center")
        for place, cell in enumerate(box.band(66, box.height - 66).grid(7, 6, gap=6)):
            day = month + timedelta(days=place - month.weekday())
            if day.month != month.month:
                continue
            x, y = cell.centre
            colour = ui.theme.faint
            if day <= self._today:
                is_chosen = day == self._day
                ui.card(f"day:{day.day}", cell, partial(self._choose, day), is_chosen, radius=10)
                colour = ui.theme.on_accent if is_chosen else ui.theme.text
                if won := self._won(day):
                    ui.stars((x, y + 11), won, 13, of=won, lit=is_chosen)
            ui.text((x, y - 8), str(day.day), BODY, colour, "center")

    def _stars(self, day: date, style: str) -> int:
        return first_attempt(self.progress, day, style).stars

    def _won(self, day: date) -> int:
        """How many of a day's puzzles are solved."""
        won = sum(self._stars(day, style) > 0 for style in daily_styles())
        return won or int(day.isoformat() in self.progress.entries("days"))

    def _print(self) -> None:
        language, selections = self.window.language, []
        entries = {f"style.{s}": daily_entry(self.progress, self._day, s) for s in daily_styles()}
        entries["weekly.title"] = weekly_entry(self.progress, self._day)
        for label, (pack, number) in entries.items():
            title = f"{pack.title.render(language)} · {self._day}"
            selections.append(Selection(Message(label), title, pack, range(number, number + 1)))
        self.host.push(printing.PrintScreen(self.host, selections))

    def _show_history(self) -> None:
        self.host.push(HistoryScreen(self.host))

    def turn(self, by: int) -> None:
        month = (self._month + timedelta(days=31 * by + 10)).replace(day=1)
        self._month = min(month, self._today.replace(day=1))

    def _choose(self, day: date) -> None:
        self._day, self.focus = day, f"daily:{next(iter(daily_styles()))}"

    def _open(self, style: str) -> None:
        self.host.enter(daily_entry(self.progress, self._day, style))

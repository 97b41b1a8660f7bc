"""The level under way, where it came from, and what follows it."""

from datetime import date
from pathlib import Path

from maze_game.core.level import Level
from maze_game.core.message import InputError
from maze_game.core.search import Search
from maze_game.modes.request import Made, Request
from maze_game.play.campaign import campaign, entry_after, entry_of
from maze_game.play.daily import daily_order
from maze_game.play.game import Game
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import Origin

Order = tuple[str, Origin]  # a level to be generated: its mode, and the rest


class Session:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.game, self.origin = progress.resume() or (Game(campaign("paint")[0].level), Origin())
        self.folder = Path.home()  # where files were last looked for
        self._remembered = self.game, self.game.revision
        self._awaited: Order | None = None
        self._making: tuple[Order, Search[Made]] | None = None
        self._ready: tuple[Order, Level] | None = None
        self._prepare_next()

    def open(self, level: Level, origin: Origin | None = None) -> None:
        """Start a level, or go on with it if it is the one under way."""
        self.record()
        if level != self.game.level or self.game.is_over:
            self.game = Game(level)
        self.origin = origin or Origin("campaign" if entry_of(level) else "own")
        self._awaited = None
        self.progress.remember(self.game, self.origin)
        self._prepare_next()

    def open_daily(self, day: date) -> None:
        self._await(("paint", Origin("daily", day=day.isoformat())))

    def open_endless(self, request: Request, seed: int) -> None:
        order = request.height, request.width, request.difficulty, seed
        self._await((request.mode, Origin("endless", order=order)))

    def go_on(self) -> bool:
        """Open the level after this one. False if there is none."""
        if order := self._next_order():
            self._await(order)
            return True
        entry = entry_of(self.game.level) if self.origin.kind == "campaign" else None
        if entry and (following := entry_after(entry)):
            self.open(following.level)
            return True
        return False

    @property
    def has_unrecorded(self) -> bool:
        return self._remembered != (self.game, self.game.revision)

    def record(self) -> None:
        """Hand the game, and any stars that it has earned, to the save."""
        if self.has_unrecorded:
            self._remembered = self.game, self.game.revision
            self.progress.remember(self.game, self.origin)
            if self.game.stars:
                self.progress.award(self.game.level, self.game.stars, self.origin.day)

    # Levels are generated a slice at a time, and the next one before it is asked for.

    @property
    def is_waiting(self) -> bool:
        return self._awaited is not None

    @property
    def is_making(self) -> bool:
        return self._making is not None

    def stop_waiting(self) -> None:
        if self._awaited:
            self._awaited = self._making = None

    def make(self) -> None:
        if self._making is None:
            return
        order, search = self._making
        try:
            next(search)
        except StopIteration as stop:
            self._making, self._ready = None, (order, stop.value.level)
            if self._awaited:
                self._await(self._awaited)
        except InputError as error:
            if self._awaited:
                self.progress.notices.append(error.message)
            self._awaited = self._making = None

    def _await(self, order: Order) -> None:
        if order == (self.game.level.mode, self.origin):
            self.open(self.game.level, self.origin)
        elif self._ready and self._ready[0] == order:
            self.open(self._ready[1], order[1])
        else:
            self._awaited = order
            self._start_making(order)

    def _next_order(self) -> Order | None:
        if self.origin.kind != "endless":
            return None
        *request, seed = self.origin.order
        return self.game.level.mode, Origin("endless", order=(*request, seed + 1))

    def _prepare_next(self) -> None:
        if order := self._next_order():
            self._start_making(order)
        else:
            self._making = None

    def _start_making(self, order: Order) -> None:
        from maze_game.modes.generate import generate  # most launches never need it

        if self._making and self._making[0] == order:
            return
        mode, origin = order
        if origin.kind == "daily":
            request, seed = daily_order(date.fromisoformat(origin.day))
        else:
            height, width, difficulty, seed = origin.order
            request = Request(mode, height, width, difficulty)
        self._making = order, generate(request, seed)

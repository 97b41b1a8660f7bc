"""Watch a search spread over the board as it stands."""

from functools import partial
from itertools import islice

from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR
from maze_game.modes import MODES
from maze_game.play.game import Game
from maze_game.solver.routes.watch import SEARCHES, Result
from maze_game.ui.canvas.widgets import BODY, SMALL, Widgets
from maze_game.ui.screens.screen import Host, Screen
from maze_game.ui.window import FRAME_SECONDS

SPEEDS = (2, 6, 20, 60, 200, 1000, 5000)  # cells a second


class WatchScreen(Screen):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host, focus="pause")
        level, shown = game.level, game.scene()
        broken = [cell for cell, look in shown.special.items() if look.ground == "rubble"]
        self._level = level.with_tiles(broken, FLOOR).without("gem")
        self._title = "watch.title_no_gems" if level.cells("gem") else "watch.title"
        self._start = game.cat or level.start
        self._speed = 2
        self._owed: float = 0  # steps that are due
        self._clock: float = self.window.now
        self.mode = level.mode
        self._begin(MODES[level.mode].watched_search)

    def draw(self, ui: Widgets) -> None:
        frame = ui.frame
        counts = ui.say("watch.counts", visited=len(self.visited), frontier=len(self._frontier))
        ui.heading(ui.say(self._title), counts, frame.band(-8, 0))
        searches = [
            (ui.say(f"watch.{name}"), name == self._name, partial(self._begin, name))
            for name in SEARCHES
        ]
        ui.choices("search", frame.band(54, 34), searches)
        for name, box in zip(SEARCHES, frame.band(92, 16).grid(len(SEARCHES), gap=8), strict=True):
            ui.text(box.centre, ui.say(f"watch.name.{name}"), SMALL, ui.theme.faint, "center")
        board = self.window.board
        self._scene.cat = self._at if self._name == "wall" else self._start
        board.show(frame.band(116, frame.height - 226), self._scene.copy(), ui.theme, self._at)
        board.overlay(self._scene.cat)

        line = frame.band(frame.height - 104, 44)
        if self.result is None:
            ui.status(line, "plain", ui.say(f"watch.about.{self._name}"))
        elif self.result.kind == "found":
            key = "watch.found_walls" if self._name == "zero_one" else "watch.found"
            ui.status(line, "good", ui.say(key, n=self._distance))
        else:
            ui.status(line, "trouble", ui.say(f"watch.{self.result.kind}"))

        pause, step, slower, speed, faster, back = frame.band(frame.height - 52, 36).grid(6, gap=10)
        label = "again" if self.result else "resume" if self.is_paused else "pause"
        ui.button("pause", pause, ui.say(f"watch.{label}"), self._toggle)
        ui.button("step", step, ui.say("watch.step"), self._single_step)
        ui.button("slower", slower, ui.say("watch.slower"), partial(self._change_speed, -1))
        pace = ui.say("watch.speed", n=SPEEDS[self._speed])
        ui.text(speed.centre, pace, BODY, ui.theme.faint, "center", speed.width)
        ui.button("faster", faster, ui.say("watch.faster"), partial(self._change_speed, 1))
        ui.button("back", back, f"{ui.say('chip.back')} (Esc)", self.leave)

    def update(self) -> None:
        elapsed, self._clock = min(0.05, self.window.now - self._clock), self.window.now
        if not (self.is_paused or self.result):
            steps, self._owed = divmod(self._owed + elapsed * SPEEDS[self._speed], 1)
            self._take(int(steps))
            self.window.repaint(after=FRAME_SECONDS)

    def _begin(self, name: str) -> None:
        self._name = name
        self._walk = SEARCHES[name](self._level, self._start, set(self._level.cells("goal")))
        self._scene = MODES[self.mode].scene(self._level)
        self.visited: set[Cell] = set()
        self._frontier: set[Cell] = set()
        self.result: Result | None = None
        self.is_paused = False
        self._at: Cell = self._start
        self._distance: int = 0
        self._clock = self.window.now
        self._owed = 0

    def _take(self, steps: int) -> None:
        for event in islice(self._walk, steps):
            if isinstance(event, Result):
                self.result = event
                for cell in event.path:
                    self._scene.change(cell, mark="", label="")
                self._scene.lay_ribbon(event.path)
            else:
                self._visit(*event)

    def _visit(self, cell: Cell, distance: int, found: tuple[Cell, ...]) -> None:
        scene = self._scene
        self._at, self._distance = (
            cell,
            distance // (1 if self._name == "zero_one" else self._level.step),
        )
        self.visited.add(self._at)
        self._frontier.discard(self._at)
        self._frontier.update(found)
        scene.mark(dict.fromkeys(found, "frontier"))
        look = scene.look(self._at)
        label = "" if look.piece else str(self._distance)
        scene.special[self._at] = look._replace(mark="visited", label=label)

    def _toggle(self) -> None:
        if self.result:
            self._begin(self._name)
        else:
            self.is_paused = not self.is_paused

    def _single_step(self) -> None:
        self.is_paused = True
        self._take(1)

    def _change_speed(self, by: int) -> None:
        self._speed = max(0, min(self._speed + by, len(SPEEDS) - 1))

"""The window on its longest shelf, its largest pack and its longest games. Run it under Xvfb."""

import random
import tempfile
import tkinter as tk
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from maze_game.core.job import finish
from maze_game.core.level import FLOOR, MAX_PLAY_SIDE, WALL, Mark, filled
from maze_game.formats.level_file import write_levels
from maze_game.modes import generator_of
from maze_game.modes.request import Request
from maze_game.storage.progress import Progress
from maze_game.ui.app import App

from measure import print_table, timed

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
STEPS, STEPS_TO_A_FRAME = 20_000, 50


@contextmanager
def window():
    with tempfile.TemporaryDirectory() as home:
        app = App(tk.Tk(), Progress(Path(home)))
        app.start()
        yield app
        app.quit()


def press(app, *keys):
    for key in keys:
        for event in ("<KeyPress>", "<KeyRelease>"):
            app.window.canvas.event_generate(event, keysym=key)
    while app.is_busy:
        app.root.update()


def key_on_shelf(count):
    with window() as app:
        for seed in range(count):
            level = finish(
                generator_of("escape").generate(Request("escape", 11, 15, 3), seed)
            ).level
            app.progress.shelve(level)
        app.navigator.open(level)
        press(app, "l")
        return median(timed(press, app, key)[0] for key in ("Right", "Left") * 50)


def pack_row(count):
    """The longest tick while a pack is pasted, a key in the picker, and one save."""
    generate = generator_of("escape").generate
    levels = [finish(generate(Request("escape", 11, 15, 3), seed)).level for seed in range(count)]
    with window() as app:
        app.save()  # loads the lock's library, as the launcher does off the tick
        app.window.copy(write_levels((level._replace(name="Maze"), {}) for level in levels))
        ticks = [timed(app.navigator.paste)[0]]
        while app.is_busy:
            ticks.append(timed(app._tick)[0])
        press(app, "l")
        key = median(timed(press, app, key)[0] for key in ("Right", "Left") * 50)
        times = sum(ticks), max(ticks), key, timed(app.progress.flush)[0]
    return f"{count:,}", *(f"{1000 * seconds:.1f}" for seconds in times)


def winding_maze(mode):
    """One corridor that fills the largest board."""
    side = MAX_PLAY_SIDE
    level = filled(mode, side, side)
    level = level.with_tiles([(r, c) for r in range(1, side, 2) for c in range(side)], WALL)
    gaps = [(row, (side - 1) * (row % 4 == 1)) for row in range(1, side, 2)]
    ends = Mark((0, 0), "start"), Mark((side - 1, side - 1), "goal")
    return level.with_tiles(gaps, FLOOR).with_marks(ends)


def memory_row(mode):
    level, rng = winding_maze(mode), random.Random(1)
    if mode == "escape":
        level = level.with_marks(Mark((30 * gem, 150), "gem") for gem in range(1, 9))
    with window() as app:
        app.navigator.open(level)
        press(app)
        best = app.session.game.position.verdict.moves[:STEPS]
        moves = best if mode == "escape" else rng.choices("UDLR", (10, 11, 10, 11), k=STEPS)
        sizes = []
        for done in range(0, STEPS + 1, STEPS_TO_A_FRAME):
            if done % (STEPS // 4) == 0:
                sizes.append(f"{psutil.Process().memory_info().rss / 1e6:.0f}")
            press(app, *(KEYS[move] for move in moves[done : done + STEPS_TO_A_FRAME]))
    return "Escape, 8 gems, best route" if mode == "escape" else "Breach, wandering", *sizes


if __name__ == "__main__":
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        few, many = fresh.map(key_on_shelf, (20, 2000))
        times = f"{1000 * many:.1f} ms", f"{1000 * few:.1f} ms", f"{many / few:.2f}"
        print_table(["A key, 2,000 levels on the shelf", "With 20", "Ratio"], [times])
        header = ["Levels in a pack", "To open, ms", "Longest tick", "A key", "A save"]
        print_table(header, fresh.map(pack_row, (20, 2000)))
        header = ["MB on 301 x 301, after steps", *(f"{n * STEPS // 4:,}" for n in range(5))]
        print_table(header, fresh.map(memory_row, ("escape", "breach")))

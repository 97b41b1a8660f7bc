"""How long a tick lasts while the solver works and keys arrive. Run it under Xvfb.

Given a folder that has `paint/positions.jsonl`, it takes the hardest positions from there.
"""

import gc
import random
import sys
import tempfile
import time
import tkinter as tk
from itertools import cycle
from pathlib import Path

from maze_game import solve_paint
from maze_game.formats.notation import read as level_of
from maze_game.play.packs.endless import Endless
from maze_game.storage.progress import Progress
from maze_game.ui.app import App

from measure import percentile, print_table, timed
from positions import positions

SECONDS, KEY_EVERY_MS = 8, 60


class TimedApp(App):
    def __init__(self, *arguments):
        self.ticks = []
        super().__init__(*arguments)

    def _tick(self):
        self.ticks.append(timed(super()._tick)[0])


def row(label, level, keys, prepare=lambda app: None):
    with tempfile.TemporaryDirectory() as home:
        app = TimedApp(tk.Tk(), Progress(Path(home)))
        app.session.open(level)
        app.navigator.show_game()
        app.start()
        app.save()  # the launcher loads the lock's library off the tick
        gc.freeze()
        app.ticks.clear()
        prepare(app)
        presses, began = cycle(keys), time.monotonic()

        def press():
            key = next(presses)
            for event in ("<KeyPress>", "<KeyRelease>"):
                app.window.canvas.event_generate(event, keysym=key)
            if time.monotonic() - began < SECONDS:
                app.root.after(KEY_EVERY_MS, press)
            else:
                app.quit()

        press()
        app.root.mainloop()
    return (
        label,
        len(app.ticks),
        *(f"{1000 * percentile(app.ticks, p):.1f}" for p in (0.5, 0.99, 1)),
    )


def keep_generating(app):
    app.session.enter(Endless(app.progress, "paint", (32, 32), 5, "plain").random_entry())


def rows(folder=None):
    rng = random.Random(1)
    wander = rng.choices(
        ["Up", "Down", "Left", "Right", "h", "BackSpace"], (4, 4, 4, 4, 1, 1), k=200
    )
    cases = sorted(positions("paint", folder), key=lambda case: timed(solve_paint, case["rows"])[0])
    usual = [case for case in cases if case["family"] != "huge"]
    for label, case in (("`huge` apart", usual[-1]), ("of all", cases[-1])):
        yield row(f"Hardest position, {label}", level_of("paint", tuple(case["rows"])), wander)
    room = level_of("paint", ("S".ljust(30, "."), *["." * 30] * 29))
    yield row("Open 30 x 30", room, wander)
    yield row("Open 30 x 30, while a level is generated", room, wander, keep_generating)
    blocks = tuple("".join(rng.choices("012345", k=10)) for _ in range(10))
    yield row("Blocks 10 x 10, searching throughout", level_of("blocks", blocks), wander[:3])


if __name__ == "__main__":
    print_table(["Load", "Ticks", "Median, ms", "p99, ms", "Longest, ms"], rows(*sys.argv[1:]))

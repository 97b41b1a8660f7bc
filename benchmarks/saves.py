"""What a move costs in the window as the save grows, in processor time. Run it under Xvfb."""

import gc
import random
import tempfile
import time
import tkinter as tk
from pathlib import Path
from statistics import mean

from maze_game.core.level import WALL, Mark, filled
from maze_game.play.packs.kept import gather
from maze_game.storage.first_attempt import FirstAttempt
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import board_key
from maze_game.ui.app import SAVE_AFTER_SECONDS, App

from measure import print_table

MOVES, PACK_SIZE, SIDE = 40, 2000, 10


class TimedApp(App):
    def __init__(self, *arguments):
        self.ticks = []
        super().__init__(*arguments)

    def _tick(self):
        self.ticks.append(processor_seconds(super()._tick))


def processor_seconds(function):
    began = time.thread_time()
    function()
    return time.thread_time() - began


def fill(progress, count):
    """Packs of this many levels in all, each of them won, with its stroke and a first attempt."""
    rng, room = random.Random(1), filled("paint", SIDE, SIDE).with_marks([Mark((0, 0), "start")])
    cells = [(row, column) for row in range(1, SIDE) for column in range(SIDE)]
    levels = [room.with_tiles(rng.sample(cells, 20), WALL) for _ in range(count)]
    for first in range(0, count, PACK_SIZE):
        gather(progress, f"pack {first}", "Pack", levels[first : first + PACK_SIZE])
    for number, level in enumerate(levels):
        progress.award(level, 3, seconds=60)
        progress.put("strokes", board_key(level), "".join(rng.choices("UDLR", k=80)))
        if number % 5 == 0:
            progress.put("first_attempts", f"day {number}", FirstAttempt(60)._asdict())
    progress.flush()


def costs(count):
    """The save's size, a move, the longest tick, and closing. Every move is followed by a save."""
    with tempfile.TemporaryDirectory() as home:
        fill(Progress(Path(home)), count)
        app = TimedApp(tk.Tk(), Progress(Path(home)))
        app.start()
        gc.freeze()  # as the launcher does
        moves = []
        for key in ("Down", "Up") * (MOVES // 2 + 1):
            app.ticks = []
            for event in ("<KeyPress>", "<KeyRelease>"):
                app.window.canvas.event_generate(event, keysym=key)
            app.root.after(round(1000 * SAVE_AFTER_SECONDS) + 50, app.root.quit)
            app.root.mainloop()
            moves.append(app.ticks)
        moves = moves[-MOVES:]  # the first two draw sprites
        size = app.progress.path.stat().st_size
        return size, mean(map(sum, moves)), max(map(max, moves)), processor_seconds(app.quit)


def rows():
    measured = [costs(count) for count in (5, 1700, 10_000)]
    for size, *seconds in measured:
        times = (f"{1000 * part:.1f}" for part in seconds)
        yield f"{size / 1000:,.0f}", *times, f"{seconds[0] / measured[0][1]:.2f}"


if __name__ == "__main__":
    print_table(["Save, KB", "A move, ms", "Longest tick", "Closing", "A move, ratio"], rows())

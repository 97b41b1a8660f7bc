"""Random input across all screens. MONKEY_EVENTS=20000 makes the long run."""

import os
import random

from maze_game.play.session import Session
from maze_game.storage.progress import Progress

EVENTS = int(os.environ.get("MONKEY_EVENTS", "640"))
KEYS = ["Up", "Down", "Left", "Right"] * 5 + ["Return", "Tab", "Escape", "space", "BackSpace"] * 2
KEYS += [*"wasdzyhhgrmvcnplktxf123", "Shift_L", "F1", "Prior", "Next", "Delete"]


def act(window, rng):
    width, height = window.window.size
    here = rng.randrange(width), rng.randrange(height)
    roll, targets = rng.random(), window.navigator.targets
    if window.navigator.question and window.navigator.question.on_yes == window.app.quit:
        window.tap("n")
    elif roll < 0.25 and targets:
        here = [*map(window.window.painter.pixels, rng.choice(targets).box.centre)]
        window.mouse("<ButtonPress-1>", *here)
        window.mouse("<ButtonRelease-1>", *here)
    elif roll < 0.8:
        window.tap(rng.choice(KEYS), state=0x4 * (rng.random() < 0.08))
    elif roll < 0.99:
        button = rng.choice((1, 1, 3))
        window.mouse(f"<ButtonPress-{button}>", *here)
        for _ in range(rng.randrange(4)):
            here = rng.randrange(-50, width + 50), rng.randrange(-50, height + 50)
            window.mouse(f"<B{button}-Motion>", *here)
        window.mouse(f"<ButtonRelease-{button}>", *here)
    else:
        window.resize(rng.randrange(640, 1400), rng.randrange(480, 1000))
    window.take_input()


def census(window, level):
    """Counted on one and the same picture, and after a resize has emptied the caches."""
    window.navigator.question, window.navigator.notice = None, []
    for name, value in type(window.progress.settings)(reduced_motion=True)._asdict().items():
        window.window.change_setting(name, value)
    window.navigator.open(level)
    window.game.reset()
    window.game.clear_pencil()
    window.mouse("<Motion>", 0, 0)
    for size in ((700, 500), (800, 600)):
        window.resize(*size)
        window.until(lambda size=size: window.window.size == size and not window.app.is_busy)
    return len(window.window.canvas.find_all()), len(window.root.image_names())


def test_a_monkey_breaks_nothing_and_nothing_piles_up(launch, tmp_path, monkeypatch):
    for dialog in ("askopenfilename", "asksaveasfilename"):
        monkeypatch.setattr(f"tkinter.filedialog.{dialog}", lambda **_: str(tmp_path / "level.txt"))
    window, rng, screens = launch(), random.Random(1), set()
    level = window.game.level
    before = census(window, level)
    for number in range(EVENTS):
        if number % 40 == 0:
            window.navigator.show_menu()
            window.app.window.repaint()
        act(window, rng)
        screens.add(window.screen)
        assert window.is_open and len(window.alarms()) <= 1
        assert len(window.root.image_names()) < 600
    assert census(window, level) == before
    assert len(screens) >= 8, screens
    window.app.quit()
    progress = Progress()
    assert Session(progress).game.level == level and not progress.notices

"""Random input across all screens. MONKEY_EVENTS=20000 makes the long run."""

import os
import random

from maze_game.play.session import Session
from maze_game.storage.progress import Progress

EVENTS = int(os.environ.get("MONKEY_EVENTS", "1200"))
KEYS = ["Up", "Down", "Left", "Right"] * 5 + ["Return", "Tab", "Escape", "space", "BackSpace"] * 2
KEYS += [*"wasdzyhhrmvcn123", "Shift_L", "F1", "Prior", "Next", "Delete"]
ALONE = {"up", "path", "confirm", "paste"}  # these would lead out of the test's own folder


def act(window, rng):
    width, height = window.window.size
    here = rng.randrange(width), rng.randrange(height)
    roll, is_browsing = rng.random(), window.screen in ("Open", "Save")
    targets = [t for t in window.stage.targets if not (is_browsing and t.name in ALONE)]
    if window.stage.question and window.stage.question.on_yes == window.app.quit:
        window.tap("n")
    elif (roll < 0.25 or is_browsing) and targets:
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
    window.stage.question, window.stage.notice = None, []
    for name, value in type(window.progress.settings)(reduced_motion=True)._asdict().items():
        window.app.change_setting(name, value)
    window.stage.open(level)
    window.game.reset()
    window.game.pencil.clear()
    for size in ((700, 500), (800, 600)):
        window.resize(*size)
        window.until(lambda size=size: window.window.size == size and not window.app.is_busy)
    return len(window.window.canvas.find_all()), len(window.root.image_names())


def test_a_monkey_breaks_nothing_and_nothing_piles_up(launch, tmp_path):
    window, rng, screens = launch(), random.Random(1), set()
    window.app.session.folder = tmp_path / "files"
    window.app.session.folder.mkdir()
    level = window.game.level
    before = census(window, level)
    for number in range(EVENTS):
        if number % 40 == 0:
            window.stage.show_menu()
            window.app.redraw()
        act(window, rng)
        screens.add(window.screen)
        assert window.is_open and len(window.alarms()) <= 1
        assert len(window.root.image_names()) < 600
    assert census(window, level) == before
    assert len(screens) >= 8, screens
    window.app.quit()
    progress = Progress()
    assert Session(progress).game.level == level and not progress.notices

"""What can be clicked, and moving the keyboard's focus among it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from maze_game.core import grid
from maze_game.ui.geometry import Box

Action = Callable[[], object]


class Target(NamedTuple):
    name: str
    box: Box
    action: Action
    takes_focus: bool = True  # False for what has a key of its own
    is_field: bool = False  # a click only gives it the focus
    takes_clicks: bool = True  # False for a board, whose screen reads the pointer itself


def target_at(targets: Sequence[Target], x: float, y: float) -> Target | None:
    under = (target for target in reversed(targets) if target.box.holds(x, y))
    return next((target for target in under if target.takes_clicks), None)


def tabbed(targets: Sequence[Target], focus: str, step: int) -> str:
    names = [target.name for target in targets if target.takes_focus]
    if focus not in names:
        return names[0] if names else focus
    return names[(names.index(focus) + step) % len(names)]


def towards(targets: Sequence[Target], focus: str, direction: str) -> str:
    """The nearest target that lies in that direction, best of all straight ahead."""
    here = next((target.box for target in targets if target.name == focus), None)
    if here is None:
        return tabbed(targets, focus, 0)
    down, right = grid.STEPS[direction]
    options = []
    for name, box, _, takes_focus, *_ in targets:
        x_gap = max(box.x - here.right, here.x - box.right)
        y_gap = max(box.y - here.bottom, here.y - box.bottom)
        x_shift, y_shift = box.centre[0] - here.centre[0], box.centre[1] - here.centre[1]
        ahead, aside = (x_gap, y_gap) if right else (y_gap, x_gap)
        if takes_focus and ahead >= -1 and x_shift * right + y_shift * down > 0:
            drift = abs(box.y - here.y if right else box.x - here.x)
            options.append((ahead + 4 * max(0, aside) + drift / 100, name))
    return min(options)[1] if options else focus

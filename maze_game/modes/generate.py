"""One door to the four generators."""

from collections.abc import Callable

from maze_game.core.level import MAX_PAINT_SIDE
from maze_game.core.message import InputError, Message
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.blocks.generator import make_blocks
from maze_game.modes.breach.generator import make_breach
from maze_game.modes.escape.generator import make_escape
from maze_game.modes.paint.generator import make_paint
from maze_game.modes.request import Made, Request

MAKERS: dict[str, Callable[[Request, SeededRandom], Search[Made | None]]] = {
    "paint": make_paint,
    "escape": make_escape,
    "breach": make_breach,
    "blocks": make_blocks,
}
LARGEST_SIDE = {"paint": MAX_PAINT_SIDE // 2, "escape": 101, "breach": 101, "blocks": 8}
# For difficulty 1 to 5: the side of the smallest square on which such levels are found.
SMALLEST_SQUARE = {
    "paint": (3, 4, 5, 6, 6),
    "escape": (3, 3, 5, 5, 7),
    "breach": (3, 5, 6, 8, 10),
    "blocks": (3, 4, 4, 5, 5),
}
NARROWEST = 3
ATTEMPTS = {"paint": 60, "escape": 2000, "breach": 2000, "blocks": 500}


def generate(request: Request, seed: int, number: int = 0) -> Search[Made]:
    """Level `number` of the series that `seed` starts. InputError says why there can be none."""
    check_request(request)
    rng = SeededRandom(seed, f"{number} {' '.join(map(str, request))}")
    for _ in range(ATTEMPTS[request.mode]):
        if made := (yield from MAKERS[request.mode](request, rng)):
            return made
    raise InputError("generate.gave_up", **_described(request))


def check_request(request: Request) -> None:
    mode, height, width = request.mode, request.height, request.width
    if mode != "paint" and (request.flag or request.portals):
        raise InputError("generate.paint_only")
    if max(height, width) > LARGEST_SIDE[mode]:
        raise InputError("generate.too_big", limit=LARGEST_SIDE[mode], **_described(request))
    if mode == "blocks" and height != width:
        raise InputError("board.not_square", rows=height, columns=width)
    side = SMALLEST_SQUARE[mode][request.difficulty - 1]
    if request.portals:
        side = max(side, 3 + request.portals)
    least = NARROWEST + (mode == "paint" and request.difficulty > 2)  # three rows hold no rooms
    if min(height, width) < least or height * width < side * side:
        raise InputError("generate.too_small", side=side, least=least, **_described(request))


def _described(request: Request) -> dict[str, object]:
    return {
        "mode": Message(f"mode.{request.mode}"),
        "size": f"{request.height}x{request.width}",
        "difficulty": request.difficulty,
    }

"""A board as lines of text, for the prompt and for `solve`."""

from collections.abc import Collection, Mapping, Sequence

from maze_game.core.grid import Pair
from maze_game.core.level import Level
from maze_game.core.scene import Look, Scene
from maze_game.formats import notation

CAT = "@"
ARROWS = {"U": "^", "D": "v", "L": "<", "R": ">"}
RIBBON_SIGNS = {"painted": "o", "rubble": "x"}
MARK_SIGNS = {"trouble": "!", "pocket": ":", "light": "+", "dark": "-", "due": "", "avoid": "x"}


def draw(level: Level, scene: Scene) -> str:
    symbols = notation.write(level._replace(tiles=tuple(scene.tiles)))
    signs = [
        [_sign(symbol, scene.look((row, c)), scene.cat is None) for c, symbol in enumerate(line)]
        for row, line in enumerate(symbols)
    ]
    if scene.cat:
        signs[scene.cat[0]][scene.cat[1]] = CAT
        return "\n".join(lay_out(level, signs))
    # Picks are typed as row,column, so the board is numbered.
    header = "   " + "".join(f"{column:>2} " for column in range(level.width))
    rows = [
        f"{number:>2}|" + "".join(f" {sign:<2}" for sign in line)
        for number, line in enumerate(signs)
    ]
    return "\n".join(line.rstrip() for line in (header, *rows))


def lay_out(level: Level, signs: Sequence[Sequence[str]]) -> list[str]:
    """A character a tile, or spaced out where there are numbers or fences to show."""
    fences = set(level.fences)
    if not fences and not level.marked("number"):
        return list(map("".join, signs))
    lines = []
    for row, line in enumerate(signs):
        lines.append(_line(dict(enumerate(line)), row, fences))
        below = {c: "--" * (((row, c), (row + 1, c)) in fences) for c in range(level.width)}
        if fences and row < level.height - 1:
            lines.append(_line(below, row, ()))
    return lines


def _line(signs: Mapping[int, str], row: int, fences: Collection[Pair]) -> str:
    cells = (f"{sign:>3} {' |'[((row, c), (row, c + 1)) in fences]}" for c, sign in signs.items())
    return "".join(cells).rstrip()


def _sign(symbol: str, look: Look, keeps_symbol: bool) -> str:
    mark = ARROWS.get(look.arrow) or MARK_SIGNS.get(look.mark, "?" if look.mark else "")
    if look.number or keeps_symbol:
        return f"{look.number or symbol}{mark}"
    return mark or (symbol if look.piece else RIBBON_SIGNS.get(look.ground, symbol))

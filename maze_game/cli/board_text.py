"""A board as lines of text, for the prompt and for `solve`."""

from collections.abc import Mapping, Sequence

from maze_game.core import grid
from maze_game.core.grid import Pair
from maze_game.core.level import Level
from maze_game.core.scene import Look, Scene
from maze_game.formats import notation

CAT = "@"
ARROWS = {"U": "^", "D": "v", "L": "<", "R": ">"}
RIBBON_SIGNS = {"painted": "o", "rubble": "x"}
SIGNS = {  # of marks and links
    **{"hint": "%", "pocket": ":", "light": "+", "dark": "-", "end": "$", "avoid": "x"},
    **{"joined": "=", "supposed": "~", "apart": "x", "sketch": "=", "cross": "x"},
    **{"trouble": "!", "guess": "?", "go": ")"},
}


def draw(level: Level, scene: Scene) -> str:
    symbols = notation.write(level._replace(tiles=tuple(scene.tiles)))
    signs = [
        [_sign(symbol, scene.look((row, c)), scene.cat is None) for c, symbol in enumerate(line)]
        for row, line in enumerate(symbols)
    ]
    if scene.cat:
        signs[scene.cat[0]][scene.cat[1]] = CAT
        links = {
            grid.pair(cell, grid.step(cell, way)): sign_of(style)
            for cell, look in scene.special.items()
            for way, style in look.links
        }
        return "\n".join(lay_out(level, signs, links))
    # Picks are typed as row,column, so the board is numbered.
    header = "   " + "".join(f"{column:>2} " for column in range(level.width))
    rows = [
        f"{number:>2}|" + "".join(f" {sign:<2}" for sign in line)
        for number, line in enumerate(signs)
    ]
    return "\n".join(line.rstrip() for line in (header, *rows))


def sign_of(kinds: str) -> str:
    """The sign of a mark or a link, or of several with spaces between."""
    return "".join(SIGNS.get(kind, "") for kind in kinds.split())


def lay_out(
    level: Level, signs: Sequence[Sequence[str]], links: Mapping[Pair, str] = {}
) -> list[str]:
    """A character a tile, or spaced out where there are numbers, fences or links to show."""
    gaps = {pair: "|" if pair[0][0] == pair[1][0] else "--" for pair in level.fences} | dict(links)
    if not gaps and not level.marked("number"):
        return list(map("".join, signs))
    lines = []
    for row, line in enumerate(signs):
        beside = (gaps.get(((row, c), (row, c + 1)), " ") for c in range(level.width))
        lines.append("".join(f"{sign:>3} {gap}" for sign, gap in zip(line, beside, strict=True)))
        below = (gaps.get(((row, c), (row + 1, c)), "") for c in range(level.width))
        if gaps and row < level.height - 1:
            lines.append("".join(f"{gap:>3}  " for gap in below))
    return [line.rstrip() for line in lines]


def _sign(symbol: str, look: Look, keeps_symbol: bool) -> str:
    mark = ARROWS.get(look.arrow) or sign_of(look.mark)
    if look.number or keeps_symbol:
        return f"{look.number or symbol}{mark}"
    return mark or (symbol if look.piece else RIBBON_SIGNS.get(look.ground, symbol))

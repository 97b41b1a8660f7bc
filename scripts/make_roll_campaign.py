"""Generate Roll's campaign, with the pictures of `roll_pictures.txt`. It is the same every run."""

from itertools import count, islice, pairwise
from pathlib import Path

from make_pictures import read_set

from maze_game.core.job import finish
from maze_game.core.level import FLOOR
from maze_game.core.message import Message
from maze_game.core.resources import ASSETS
from maze_game.core.seeded import SeededRandom
from maze_game.formats import notation
from maze_game.formats.level_file import write_levels
from maze_game.modes import MODES, generator_of
from maze_game.modes.request import Request
from maze_game.modes.roll.generator import PENALTIES, with_start
from maze_game.modes.roll.layout import lay_out

# A word a level: BOARD:GRADE:PAR, and /TIP if it teaches. PAR is what to aim for.
CHAPTERS = {
    "rolling": "spiral:1:5/rolling knot:1:5/crossing 5x5:1:8 5x7:1:10 picture:1:11 6x7:1:12 "
    "7x7:1:13 7x7:2:14 7x9:2:16 picture:2:16",
    "fewest_rolls": "5x5:3:8/last_roll 5x7:3:10 6x7:3:12 7x7:3:14 picture:3:16 7x7:3:16 7x9:3:18 "
    "8x9:3:20 9x9:3:22 picture:3:22",
    "one_way": "5x5:4:8/one_way 5x7:4:10 6x7:4:12 7x7:4:14 picture:4:18 7x9:4:18 8x9:4:20 "
    "7x7:5:16 9x9:5:22 picture:5:22",
    "full_tilt": "9x9:3:26 9x11:4:26 9x11:4:28 picture:4:28 9x13:5:30 11x11:5:32 11x11:5:34 "
    "picture:5:30 11x11:5:38 11x13:5:42",
}
DRAWN = {
    "spiral": ("S....", "####.", "...#.", ".###.", "....."),
    "knot": ("##...", "##.#.", "S....", "##.##", "...##"),
}
CANDIDATES = 8  # for each level; the best-looking one with about the right par is kept


def generated(size, grade, rng):
    request = Request("roll", *map(int, size.split("x")), grade)
    return finish(generator_of("roll").make(request, rng))


def from_picture(picture, grade, rng):
    board = picture.coloured()._replace(mode="roll", name=picture.fields["name"])
    cells = sorted(board.cells("colour"))
    groups = [frozenset([cell]) for cell in cells]
    if (twins := {(row, board.width - 1 - column) for row, column in cells}) == set(cells):
        groups = {frozenset([(r, c), (r, board.width - 1 - c)]) for r, c in twins}
    origin, penalties = rng.choice(cells), PENALTIES[grade]._replace(open_square=0.3, wall_square=2)
    floor = finish(lay_out(sorted(groups, key=min), origin, penalties, rng))
    return floor and finish(with_start(board.with_tiles(floor, FLOOR), origin, grade, rng))


def flaws(made, par):
    """A picture should be mostly floor, and no other board scattered or solid."""
    level = made.level
    rows = [row.replace("S", ".") for row in notation.write(level)]
    if level.palette:
        return abs(made.par - par) / 2 + len(level.cells("colour")) - len(level.where(FLOOR))
    squares = [
        row[column : column + 2] + below[column : column + 2]
        for row, below in pairwise(rows)
        for column in range(level.width - 1)
    ]
    scattered = squares.count("#..#") + squares.count(".##.")
    return abs(made.par - par) + 2 * scattered + squares.count("####") / 2


def best(make, source, grade, par, seed, seen):
    attempts = (make(source, grade, SeededRandom(attempt, seed)) for attempt in count())
    fresh = (made for made in attempts if made and made.level.tiles not in seen)
    level = min(islice(fresh, CANDIDATES), key=lambda made: flaws(made, par)).level
    seen.update((level.tiles, level.tiles[::-1]))
    return level


def records():
    pictures, seen = read_set(Path(__file__).with_name("roll_pictures.txt")), set()
    for chapter, plan in CHAPTERS.items():
        for place, word in enumerate(plan.split(), 1):
            word, _, teaches = word.partition("/")
            board, grade, par = word.split(":")
            title = Message(f"chapter.{chapter}")
            english, korean = (f"{title.render(language)} {place}" for language in ("en", "ko"))
            if board in DRAWN:
                level = notation.read("roll", DRAWN[board])
            elif board == "picture":
                picture = next(pictures)
                level = best(from_picture, picture, int(grade), int(par), chapter, seen)
                korean = picture.fields["name-ko"]
            else:
                level = best(generated, board, int(grade), int(par), f"{chapter} {place}", seen)
            par = finish(MODES["roll"].solve(level)).verdict.cost
            fields = {"name-ko": korean} | ({"teaches": teaches} if teaches else {})
            fields |= {"chapter": chapter, "grade": grade, "par": str(par)}
            print(chapter, place, par, flush=True)
            yield level._replace(name=level.name or english), fields


if __name__ == "__main__":
    (ASSETS / "campaign" / "roll.txt").write_bytes(write_levels(records()).encode())

"""Colours: the pixels of the picture that a stroke uncovers."""

from collections.abc import Iterable
from string import ascii_lowercase

from maze_game.core.clues.kind import Clue, Entries
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, MOST_COLOURS, WALL, BoardError, Level, Mark
from maze_game.core.scene import Scene

NO_COLOUR = "."  # in a level file
PAPER = "#FFF6E5"  # for floor that was given no colour


def pixels(level: Level) -> dict[Cell, str]:
    """The colour of each cell of the picture, as "#RRGGBB". Empty if there is no picture."""
    colours = {cell: f"#{value:06X}" for cell, _, value in level.marked("colour")}
    return dict.fromkeys(level.where(FLOOR), PAPER) | colours if colours else {}


class Colours(Clue):
    kind = "colour"
    fields = {"palette": r"([^\s.]) *= *#?([0-9A-Fa-f]{6})", "colours": r"(\S.*)"}
    layer_bits = 24  # 0xRRGGBB
    tool = "brush"

    def write(self, level: Level) -> Iterable[tuple[str, str]]:
        letters = dict(zip(level.palette, ascii_lowercase, strict=False))
        if not letters:
            return
        yield "palette", " ".join(f"{letter}={colour:06X}" for colour, letter in letters.items())
        rows = [[NO_COLOUR] * level.width for _ in level.tiles]
        for (row, column), _, colour in level.marked(self.kind):
            rows[row][column] = letters[colour]
        yield from (("colours", "".join(row)) for row in rows)

    def read(self, entries: Entries, board: Level) -> Iterable[Mark]:
        palette = {letter: int(colour, 16) for letter, colour in entries["palette"]}
        rows = [row for (line,) in entries["colours"] for row in line.replace(" ", "").split()]
        if rows and list(map(len, rows)) != [board.width] * board.height:
            raise BoardError("level_file.colours", rows=board.height, columns=board.width)
        marks = []
        for number, row in enumerate(rows):
            for column, letter in enumerate(row):
                if letter in palette:
                    marks.append(Mark((number, column), self.kind, palette[letter]))
                elif letter != NO_COLOUR:
                    raise BoardError("level_file.no_colour", symbol=letter)
        self.check(board.with_marks(marks))  # a draft cannot have more colours either
        return marks

    def check(self, level: Level) -> None:
        if len(level.palette) > MOST_COLOURS:
            raise BoardError("board.too_many.colour", limit=MOST_COLOURS)

    def show(self, scene: Scene, level: Level) -> None:
        """The floor hides its colours, and walls show theirs."""
        for cell, colour in pixels(level).items():
            ground = "inlay" if level.tile(cell) == WALL else "floor"
            scene.change(cell, ground=ground, colour=colour)

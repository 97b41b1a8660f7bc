"""A note's marks in words, by row and column, for the places that have no picture.

A kind of mark is named by the sentence "mark.KIND".
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair
from maze_game.core.message import Message, catalogue
from maze_game.core.scene import Note

LINES = ("joined", "supposed", "sketch")  # any other link is a sign between two tiles
MOST_PLACES = 40  # named for one kind of mark


def note_text(note: Note, language: str = "en") -> str:
    """The sentence, and then where its marks are."""
    return " ".join([note.message.render(language), *describe_marks(note, language).values()])


def describe_marks(note: Note, language: str, cat: Cell | None = None) -> dict[str, str]:
    """A sentence for each kind of mark in the note. A line that reaches the cat starts from her."""
    tiles: dict[str, list[Cell]] = {}
    counted: list[tuple[int, Cell]] = []
    for cell, kinds in note.marks.items():
        for kind in kinds.split():
            if kind.isdigit():
                counted.append((int(kind), cell))
            else:
                tiles.setdefault(kind, []).append(cell)
    places = {kind: list(_rows(cells)) for kind, cells in tiles.items()}
    if counted:
        places["count"] = [place(cell) for _, cell in sorted(counted)]
    for style in dict.fromkeys(style for _, _, style in note.links):
        pairs = [(one, other) for one, other, its_style in note.links if its_style == style]
        named = _lines(pairs, cat, language) if style in LINES else map(between, pairs)
        places.setdefault(style, []).extend(named)
    return {
        kind: Message("place.list", name=_name(kind), places=listed(named, language)).render(
            language
        )
        for kind, named in places.items()
    }


def place(cell: Cell) -> Message:
    return Message("place.tile", row=cell[0], column=cell[1])


def between(pair: Pair) -> Message:
    """The side that two tiles share."""
    (row, column), (next_row, next_column) = grid.pair(*pair)
    if row == next_row:
        return Message("place.between_columns", row=row, first=column, last=next_column)
    if column == next_column:
        return Message("place.between_rows", column=column, first=row, last=next_row)
    return Message("place.between", one=place(pair[0]), other=place(pair[1]))


def tiles_text(cells: Iterable[Cell], language: str) -> str:
    return listed(list(_rows(cells)), language)


def listed(places: Sequence[Message], language: str) -> str:
    """The places one after another, or the first of a great many."""
    named = list(places[:MOST_PLACES])
    if len(places) > MOST_PLACES:
        named.append(Message("place.more", n=len(places) - MOST_PLACES))
    return "; ".join(message.render(language) for message in named)


def _span(row: int, first: int, last: int) -> Message:
    """Tiles side by side in a row."""
    if first == last:
        return place((row, first))
    return Message("place.span", row=row, first=first, last=last)


def _name(kind: str) -> Message:
    return Message(f"mark.{kind}" if f"mark.{kind}" in catalogue("en") else "mark.other")


def _rows(cells: Iterable[Cell]) -> Iterator[Message]:
    """The cells in reading order, with neighbours in a row named together."""
    # Along a run, the column and the place in the list rise together.
    runs = groupby(enumerate(sorted(cells)), lambda item: (item[1][0], item[1][1] - item[0]))
    for (row, _), run in runs:
        columns = [column for _, (_, column) in run]
        yield _span(row, columns[0], columns[-1])


def _lines(pairs: Iterable[Pair], cat: Cell | None, language: str) -> Iterator[Message]:
    """The links joined up into lines, each told from one end by its turns."""
    onward: dict[Cell, list[Cell]] = {}
    for one, other in pairs:
        onward.setdefault(one, []).append(other)
        onward.setdefault(other, []).append(one)
    for start in sorted(onward, key=lambda cell: (cell != cat, len(onward[cell]) % 2 == 0, cell)):
        while onward[start]:
            line = [start]
            while onward[line[-1]]:
                line.append(onward[line[-1]].pop(0))
                onward[line[-1]].remove(line[-2])
            legs = ", ".join(leg.render(language) for leg in _legs(line))
            yield Message("place.line", start=place(start), legs=legs)


def _legs(line: Sequence[Cell]) -> Iterator[Message]:
    for way, steps in groupby(pairwise(line), lambda step: grid.direction_between(*step)):
        *_, (_, end) = steps
        if way is None:
            yield Message("place.jump", place=place(end))
        else:
            yield Message(f"place.leg.{way}", n=end[way in "LR"])

"""Guessing what unfamiliar symbols mean, from how often they occur and where."""

from collections import Counter
from collections.abc import Iterable
from unicodedata import category

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.formats import notation
from maze_game.formats.notation import FLOOR, GEM, GOAL, PORTALS, START, WALL
from maze_game.importing.options import Options
from maze_game.importing.symbols import Meanings
from maze_game.importing.table import GivenEnds, Table

NUMBER = "n"  # a meaning beside those of `notation`: a tile to pass in order
MOST_MARKS = 8  # a symbol that occurs more often is wall or floor

# Weaker habits, each from the likeliest for one meaning to the likeliest for the other.
_WALL_TO_FLOOR = "XxW%*+=|@1■▓⬛", "□⬜·_-oO0"
_START_TO_GOAL = "1@2PpMmRrIi^>", "!?BoOCcDdTtXxZz93Ff$*."
_MARK_CATEGORIES = ("Lu", "Ll", "Lo", "Nd", "So")  # letters, digits and pictures
_FEW = 3  # cells: too few to be the floor
_OUTNUMBERED = 4  # a usual wall or floor gives way to a symbol that is this many times as common
_BORDER_SHARE = 0.75  # of the outermost cells
_MOST_GAPS = 2  # in a border


def symbols_for(wanted: str, meanings: Meanings) -> str:
    """The symbols that have any of the wanted meanings."""
    return "".join(symbol for symbol in meanings if meanings[symbol] in wanted)


class Evidence:
    """The symbols of one table. Each guess takes the meanings that are `known`, and adds others."""

    def __init__(self, table: Table, options: Options) -> None:
        self._table, self._options = table, options
        self._rim = notation.rim(table.rows)
        self._given_ends = table.details.readings if isinstance(table.details, GivenEnds) else ()
        # Counter is slow on a large maze, so the likely wall and floor are counted apart.
        cells, middle_row = "".join(table.rows), table.rows[len(table.rows) // 2]
        counts = Counter({s: cells.count(s) for s, _ in Counter(middle_row).most_common(2)})
        counts.update(cells.translate(dict.fromkeys(map(ord, counts))))
        self.counts = Counter(dict(counts.most_common()))  # commonest first

    def first(self, symbol: str) -> Cell:
        return next(notation.find(self._table.rows, symbol))

    def missing_ends(self, known: Meanings) -> list[str]:
        """The ends that neither a symbol, a flag nor a header has placed."""
        placed = {START: self._options.start, GOAL: self._options.end}
        return [end for end in _unmarked_ends(known) if not (placed[end] or self._given_ends)]

    def is_too_common(self, symbol: str, usual: Meanings) -> bool:
        """Whether a usual mark occurs so often that it may be the wall or the floor instead."""
        meaning, has_unknown = usual[symbol], len(usual) < len(self.counts)
        most = 2 if meaning in PORTALS or (meaning == GEM and has_unknown) else MOST_MARKS
        if meaning in WALL + FLOOR or self.counts[symbol] <= most:
            return False
        may_be_goals = symbols_for(GOAL, usual) == symbol or (meaning == GOAL and "#" in usual)
        return not may_be_goals or has_unknown or self.is_border(symbol)

    def ends(self, known: Meanings) -> Meanings:
        """Symbols that occur once are the ends, if just as many ends lack a symbol."""
        lone = self._lone_symbols(known)
        unknown = [symbol for symbol in lone if symbol not in known]
        tries = [(lone, self.missing_ends), (unknown, self.missing_ends)]
        if unknown:  # they may also mark ends that a flag or a header has placed
            tries += [(lone, _unmarked_ends), (unknown, _unmarked_ends)]
        for symbols, ends_lacking in tries:
            missing = ends_lacking({s: m for s, m in known.items() if s not in symbols})
            if len(symbols) == 1 and len(missing) == 2:
                missing = _end_by_habit(symbols[0]) if symbols[0] not in known else []
            if symbols and len(symbols) == len(missing):
                return dict(zip(symbols, missing, strict=True))
        return {}

    def wall_and_floor(self, known: Meanings) -> Meanings:
        """The commonest unknown symbols supply whichever of wall and floor is missing."""
        counts = self.counts
        unknown = [symbol for symbol in counts if symbol not in known]
        if self.missing_ends(known):
            unknown = [symbol for symbol in unknown if counts[symbol] > 1]
        if not unknown:
            return {}
        walls = symbols_for(WALL, known)
        wall_cells = sum(counts[symbol] for symbol in walls)
        floor_cells = sum(counts[symbol] for symbol in symbols_for(FLOOR, known))
        most = counts[unknown[0]]
        second = counts[unknown[1]] if len(unknown) > 1 else 0
        has_wall = _OUTNUMBERED * wall_cells > (second if wall_cells > floor_cells else most)
        has_floor = _OUTNUMBERED * floor_cells > (most if has_wall else second)
        if has_floor:
            border = "".join(symbol for symbol in unknown if self._rim.count(symbol) > 1)
            if border and self.is_border(walls + border):
                return dict.fromkeys(border, WALL)
            return {} if has_wall else {unknown[0]: WALL}
        if has_wall or len(unknown) == 1:
            return {unknown[0]: FLOOR}
        one, other = unknown[:2]
        support, against = self._support(one, other, known), self._support(other, one, known)
        if support == against:
            return {}
        return {one: WALL, other: FLOOR} if support > against else {other: WALL, one: FLOOR}

    def _lone_symbols(self, known: Meanings) -> list[str]:
        """The symbols that occur once and could be an end, the likelier start first."""
        counts, spare = self.counts, self._spare_symbols(known)
        lone = [s for s in counts if counts[s] == 1 and s not in self._options.legend]
        lone = [s for s in lone if s not in known or (s in spare and known[s] != NUMBER)]
        # Any other sign is more likely a slip.
        lone = [s for s in lone if _habit(s, _START_TO_GOAL) or category(s) in _MARK_CATEGORIES]
        return sorted(lone, key=lambda symbol: (_habit(symbol, _START_TO_GOAL), self.first(symbol)))

    def _spare_symbols(self, known: Meanings) -> str:
        """The usual symbols that may mean an end in this file, whatever they mean in others."""
        counts, spare = self.counts, ""
        has_unknown = any(symbol not in known for symbol in counts)
        has_start = START in known.values()
        if has_unknown:
            spare += "B@*1234"
        if len(symbols_for(GOAL, known)) > 1:
            spare += "B"
        if not has_start:
            spare += symbols_for(PORTALS, known)
        is_walled_maze = has_start and self._options.mode != "paint" and self.is_border("#█")
        plentiful = [symbol for symbol in counts if counts[symbol] > _FEW]
        has_other_floor = " " in plentiful or (has_unknown and len(plentiful) > 1)
        if has_other_floor and (has_unknown or is_walled_maze):
            spare += "."
        return spare

    def _support(self, wall: str, floor: str, known: Meanings) -> tuple[int, ...]:
        """The reasons to take one symbol for wall and the other for floor, strongest first."""
        ends = notation.find(self._table.rows, symbols_for(START + GOAL, known))
        inside, gaps = self.counts[wall] - self._rim.count(wall), self._rim.count(floor)
        is_border = self.is_border(wall) and inside <= 2 * self.counts[floor]
        no_end_is_walled_in = all(self._symbols_at(grid.neighbours(end)) - {wall} for end in ends)
        is_closed = is_border and not gaps and self._table.rows[0][0] == wall
        ends_are_on_floor = any(self._symbols_at(ends) == {floor} for ends in self._given_ends)
        is_nearly_closed = is_border and gaps <= _MOST_GAPS and min(self._table.size) > _FEW
        is_habit = _habit(wall, _WALL_TO_FLOOR) < _habit(floor, _WALL_TO_FLOOR)
        return no_end_is_walled_in, is_closed, ends_are_on_floor, is_nearly_closed + is_habit

    def is_border(self, symbols: str) -> bool:
        share = sum(map(self._rim.count, symbols)) / len(self._rim)
        return min(self._table.size) > 2 and share >= _BORDER_SHARE

    def _symbols_at(self, cells: Iterable[Cell]) -> set[str]:
        rows = self._table.rows
        return {rows[r][c] for r, c in cells if 0 <= r < len(rows) and 0 <= c < len(rows[0])}


def _habit(symbol: str, habits: tuple[str, str]) -> int:
    """Negative if people use the symbol for the first meaning, positive for the second, else 0."""
    first, second = habits
    if symbol in first:
        return first.index(symbol) - len(first)
    return second.find(symbol) + 1


def _end_by_habit(letter: str) -> list[str]:
    """The end that a single capital usually stands for, if any."""
    habit = _habit(letter, _START_TO_GOAL)
    if not (letter.isupper() and habit):
        return []
    return [START if habit < 0 else GOAL]


def _unmarked_ends(known: Meanings) -> list[str]:
    return [end for end in (START, GOAL) if end not in known.values()]

"""How a file was read, for a player to check and correct without flags."""

from collections.abc import Mapping
from typing import Any

from maze_game.core.grid import Cell
from maze_game.core.level import Level, check_playable, filled
from maze_game.core.message import InputError
from maze_game.formats import notation
from maze_game.formats.errors import Ambiguous, naming_file
from maze_game.formats.notation import FLOOR, GEM, GOAL, START, WALL
from maze_game.formats.stored import Stored
from maze_game.importing.evidence import MOST_MARKS
from maze_game.importing.legend import find_legend
from maze_game.importing.load import Loaded, interpret
from maze_game.importing.options import Options
from maze_game.importing.symbols import MEANINGS
from maze_game.importing.table import GivenEnds, Picture, Screenshot, Table


def read_to_play(found: Stored | Table, options: Options) -> "Loaded | Reading":
    """The level, or a Reading if there is something in it for the player to check."""
    if isinstance(found, Stored):
        check_playable(found.level)
        return interpret(found, options)
    reading = Reading(found, options)
    return reading.plain or reading


class Reading:
    """A table and the player's corrections. `result` is the level that they give, or the fault."""

    def __init__(self, table: Table, options: Options) -> None:
        """Raises InputError for a fault that no choice can mend."""
        check_playable(filled("", len(table.rows), len(table.rows[0])))
        with naming_file(table.name, table.lines):
            self._found = find_legend(table, options).meanings
        self.table, self._options = table, options
        self._changed: dict[str, str] = {}
        self.result = self._tried(options)
        self.doubt = self.result if isinstance(self.result, Ambiguous) else None
        if table.mode and isinstance(self.result, InputError) and not self.doubt:
            raise self.result
        if self.doubt:
            readings = table.details.readings if isinstance(table.details, GivenEnds) else ()
            start, end = readings[0] if len(readings) > 1 else (None, None)  # one of the two
            self._choose(start=options.start or start, end=options.end or end)

    @property
    def plain(self) -> Loaded | None:
        """The result, if there is nothing in it for the player to check."""
        if self.doubt or isinstance(self.result, InputError):
            return None
        if isinstance(self.table.details, Screenshot):
            return None if self._options == Options() else self.result
        return self.result if self.table.mode or not self.result.assumed else None

    @property
    def meanings(self) -> dict[str, str]:
        """Each symbol's meaning, commonest first. An end that another symbol took is floor."""
        taken = {START, GOAL} & set(self._changed.values())
        return {s: FLOOR if m in taken else m for s, m in self._found.items()} | self._changed

    @property
    def symbols(self) -> list[str]:
        """The symbols whose meaning can be changed."""
        fixed = WALL + FLOOR if self.table.step == 2 else ""
        return [s for s, m in self._found.items() if m in MEANINGS.values() and s not in fixed]

    @property
    def colours(self) -> Mapping[str, int]:
        """Each symbol's 0xRRGGBB, if the file is a picture."""
        return self.table.details.colours if isinstance(self.table.details, Picture) else {}

    @property
    def board(self) -> Level:
        """The level, or as much of it as can be shown."""
        if not isinstance(self.result, InputError):
            return self.result.level
        shown = {ord(s): m if m in MEANINGS.values() else FLOOR for s, m in self.meanings.items()}
        return notation.read("escape", [row.translate(shown) for row in self.table.rows])

    def change(self, symbol: str) -> None:
        """Give a symbol its next meaning. The only wall and the only floor change places."""
        before, meanings = self.meanings[symbol], self.meanings
        order = [FLOOR] if self.table.step == 2 else [WALL, FLOOR]
        if sum(row.count(symbol) for row in self.table.rows) <= MOST_MARKS:
            order += START, GOAL, GEM
        after = order[(order.index(before) + 1) % len(order)] if before in order else order[0]
        other = next((s for s in meanings if meanings[s] == after), None)
        if other and len(order) == 2 and list(meanings.values()).count(before) == 1:
            self._changed[other] = before
        self._changed[symbol] = after
        self._choose(start=None, end=None)

    def move(self, end: str, tile: Cell) -> None:
        """Put the start or the goal on this tile, unless it is a wall. The other one stays."""
        if self.meanings[notation.at(self.table.rows, tile)] == WALL:
            return
        tiles = {START: self.board.cells("start"), GOAL: self.board.cells("goal"), end: [tile]}
        start, goal = (
            self._cell_of(*found) if len(found) == 1 else None for found in tiles.values()
        )
        self._choose(start=start, end=goal)

    def play_as(self, mode: str) -> None:
        self._choose(mode=mode)

    def _cell_of(self, tile: Cell) -> Cell:
        step, (height, width) = self.table.step, self.table.size
        return min(tile[0] // step, height - 1), min(tile[1] // step, width - 1)

    def _choose(self, **choices: Any) -> None:
        self._options = self._options._replace(legend=self.meanings, **choices)
        self.result = self._tried(self._options)

    def _tried(self, options: Options) -> Loaded | InputError:
        try:
            return interpret(self.table, options)
        except InputError as error:
            return error

"""What each symbol of a table means: as the user says, by convention, or from the evidence."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple
from unicodedata import category

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import BoardError
from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.formats.errors import Ambiguous
from maze_game.formats.notation import FLOOR, GEM, GOAL, PORTALS, START, WALL
from maze_game.importing.options import MEANINGS, Options
from maze_game.importing.table import Table, spelled

Meanings = dict[str, str]  # from the file's symbols to those of `notation`

NUMBER = "n"  # a further meaning: a tile to pass in order
CONVENTION = {s: kind[0] for kind in ("#█", ". ", "SsAa", "EeGgBb", *"@*1234") for s in kind}
# Weaker habits, each from the likeliest for one meaning to the likeliest for the other.
_WALL_TO_FLOOR = "XxW%*+=|@1■▓⬛", "□⬜·_-oO0"
_START_TO_GOAL = "1@2PpMmRrIi^>", "!?BoOCcDdTtXxZz93Ff$*."
_NEVER_CELLS = re.compile("[,;\"'\\x00-\\x1f\\x7f-\\x9f\\ufffd]")  # but slips in the layout
_MARK_KINDS = ("Lu", "Ll", "Lo", "Nd", "So")  # letters, digits and pictures
_WALL_BITS = re.compile("1[0-5]|[0-9A-Fa-f]")
_MOST_UNKNOWN = 4


class Legend(NamedTuple):
    meanings: Meanings  # of every symbol, commonest first
    assumed: tuple[Message, ...] = ()
    doubt: Ambiguous | None = None  # if so, the meanings are one of two readings


def find_legend(table: Table, options: Options) -> Legend:
    named = {name: symbol for symbol, name in table.names.items()}
    given = {named.get(symbol, symbol): meaning for symbol, meaning in options.legend.items()}
    evidence = _Evidence(table, options._replace(legend=given))
    counts = evidence.counts
    if absent := [symbol for symbol in given if symbol not in counts and given[symbol] != FLOOR]:
        key = "legend.no_colour" if named else "legend.absent"
        raise BoardError(key, symbol=spelled(absent[0]), colours=", ".join(named))
    if table.mode:
        return Legend({symbol: given.get(symbol, symbol) for symbol in counts})
    if options.wall is not None and ("0" in counts or table.wall_digit is not None):
        given = {str(options.wall): WALL, str(1 - options.wall): FLOOR} | given
    plain = {s: m for s, m in CONVENTION.items() if not (m in PORTALS and "0" in counts)}
    numbers, notes = evidence.numbers()
    plain = {s: m for s, m in {**plain, **table.legend, **numbers}.items() if s in counts}
    if strays := [s for s in counts if _NEVER_CELLS.match(s) and s not in given]:
        raise evidence.refusal(strays[0])
    usual = _overridden(plain, given)
    known = {s: m for s, m in usual.items() if not evidence.is_too_common(s, usual)} | given
    known |= evidence.ends(known)
    known |= evidence.ground(known)
    meanings = {symbol: known.get(symbol) or usual.get(symbol, FLOOR) for symbol in counts}
    expected = (CONVENTION if named else plain) | given
    found = {s: m for s, m in meanings.items() if m != expected.get(s)}
    if table.wall_digit is not None and not numbers and not given.keys() & {"0", "1"}:
        notes.append(Message("assumed.wall" if table.wall_digit else "assumed.header"))
    if found:
        shown = {table.names.get(symbol, symbol): found[symbol] for symbol in found}
        notes.append(Message("assumed.legend", legend=_written(shown)))
    unknown = [symbol for symbol in found if symbol not in known and symbol not in plain]
    return Legend(meanings, tuple(notes), evidence.doubt(unknown, known) if unknown else None)


def _overridden(usual: Meanings, given: Meanings) -> Meanings:
    """An end that is given leaves its usual symbol free; wall and floor change places."""
    kept = {s: m for s, m in usual.items() if m in WALL + FLOOR or m not in given.values()} | given
    changes = {(usual.get(symbol), meaning) for symbol, meaning in given.items()}
    for lost, other in ((WALL, FLOOR), (FLOOR, WALL)):
        if (lost, other) in changes and lost not in kept.values():
            return {s: lost if m == other else m for s, m in kept.items()} | given
    return kept


def _lean(symbol: str, habits: tuple[str, str]) -> int:
    """Below 0 for the first meaning, and above for the second."""
    return habits[1].find(symbol) - habits[0][::-1].find(symbol)


def _symbols_for(meanings: str, known: Meanings) -> str:
    return "".join(symbol for symbol in known if known[symbol] in meanings)


def _unmarked(known: Meanings) -> list[str]:
    return [end for end in (START, GOAL) if end not in known.values()]


class _Evidence:
    """How often each symbol occurs, and where."""

    def __init__(self, table: Table, options: Options) -> None:
        self._table, self._options, self._rim = table, options, notation.rim(table.rows)
        text, common = "".join(table.rows), Counter(table.rows[len(table.rows) // 2]).most_common(2)
        counts = Counter({symbol: text.count(symbol) for symbol, _ in common})  # for speed
        counts.update(text.translate(dict.fromkeys(map(ord, counts))))
        self.counts = Counter(dict(counts.most_common()))

    def numbers(self) -> tuple[Meanings, list[Message]]:
        """A puzzle from a newspaper: each number once, from the start to the flag."""
        counts, mode, given = self.counts, self._options.mode, self._options.legend
        order = sorted(symbol for symbol in counts if re.fullmatch("[1-9][0-9]*", spelled(symbol)))
        blanks = dict.fromkeys(counts.keys() & set(".0_"), FLOOR)
        has_one_blank = len(blanks) == 1 and " " not in counts  # so that a ruler is no row
        counts_up = has_one_blank and len(order) > 2 and spelled(order[-1]) == str(len(order))
        if len(order) < 2 or not (mode == "paint" if mode else counts_up):
            return {}, []
        if repeated := [symbol for symbol in order if counts[symbol] > 1]:
            if len(order) > len(PORTALS) and [counts[symbol] for symbol in repeated] == [2]:
                row = self._first(repeated[0])[0]
                raise BoardError("legend.repeated", row, n=spelled(repeated[0]))
            return {}, []
        if counts.keys() <= set("0123") and given.get(order[0]) != START:  # a maze of digits
            return {}, [Message("assumed.not_numbers", n=order[0])] if mode else []
        marked = {given.get(symbol, CONVENTION.get(symbol)) for symbol in counts}
        ends = {order[at]: end for at, end in ((0, START), (-1, GOAL)) if end not in marked}
        return dict.fromkeys(order, NUMBER) | ends | blanks, [Message("assumed.numbers")]

    def is_too_common(self, symbol: str, usual: Meanings) -> bool:
        """To be a mark, so that it may be the wall or the floor."""
        meaning, is_foreign = usual[symbol], len(usual) < len(self.counts)
        most = 2 if meaning in PORTALS or (meaning == GEM and is_foreign) else 8
        if meaning in WALL + FLOOR or self.counts[symbol] <= most:
            return False
        is_only_goal = _symbols_for(GOAL, usual) == symbol or (meaning == GOAL and "#" in usual)
        return not is_only_goal or is_foreign or self._is_border(symbol)

    def ends(self, known: Meanings) -> Meanings:
        """Symbols that occur once, if there are as many of them as ends that lack a symbol."""
        counts, options = self.counts, self._options
        is_foreign = any(symbol not in known for symbol in counts)
        has_goals = len(_symbols_for(GOAL, known)) > 1
        spare = "B@*1234" if is_foreign else "B" * has_goals  # whose usual meaning may give way
        spare += _symbols_for(PORTALS, known) * (START not in known.values())
        is_maze = START in known.values() and options.mode != "paint" and self._is_border("#█")
        has_floor = counts[" "] > 3 or (is_foreign and sum(n > 3 for n in counts.values()) > 1)
        spare += "." * (has_floor and (is_foreign or is_maze))
        lone = [s for s in counts if counts[s] == 1 and s not in options.legend]
        lone = [s for s in lone if s not in known or (s in spare and known[s] != NUMBER)]
        # Any other sign is more likely a slip.
        lone = [s for s in lone if _lean(s, _START_TO_GOAL) or category(s) in _MARK_KINDS]
        lone.sort(key=lambda symbol: (_lean(symbol, _START_TO_GOAL), self._first(symbol)))
        strangers = [symbol for symbol in lone if symbol not in known]
        # Last of all, the letters may be ends that flags or numbers have placed as well.
        for lacking, free in product((self._missing_ends, _unmarked), (lone, strangers)):
            missing = lacking({s: m for s, m in known.items() if s not in free})
            if len(free) == 1 < len(missing) and free[0].isupper() and free[0] not in known:
                lean = _lean(free[0], _START_TO_GOAL)
                missing = [START] if lean < 0 else [GOAL] if lean else []
            if free and len(free) == len(missing) and (strangers or lacking is not _unmarked):
                return dict(zip(free, missing, strict=True))
        return {}

    def ground(self, known: Meanings) -> Meanings:
        """The commonest of the other symbols supply whichever of wall and floor is missing."""
        counts = self.counts
        free = [symbol for symbol in counts if symbol not in known]
        if self._missing_ends(known):
            free = [symbol for symbol in free if counts[symbol] > 1]
        if not free:
            return {}
        walls, floors = _symbols_for(WALL, known), _symbols_for(FLOOR, known)
        # A few of the usual symbols do not count against a far commoner rival.
        most, second = counts[free[0]], counts[free[1]] if free[1:] else 0
        walled, open_ = (sum(counts[symbol] for symbol in kind) for kind in (walls, floors))
        has_wall = 4 * walled > (second if walled > open_ else most)
        if 4 * open_ > (most if has_wall else second):
            border = "".join(symbol for symbol in free if self._rim.count(symbol) > 1)
            if border and self._is_border(walls + border):
                return dict.fromkeys(border, WALL)
            return {} if has_wall else {free[0]: WALL}
        if has_wall or len(free) == 1:
            return {free[0]: FLOOR}
        one, other = free[:2]
        support, against = self._support(one, other, known), self._support(other, one, known)
        if support == against:
            return {}
        return {one: WALL, other: FLOOR} if support > against else {other: WALL, one: FLOOR}

    def _support(self, wall: str, floor: str, known: Meanings) -> tuple[int, ...]:
        """What speaks for this reading, strongest first."""
        ends = notation.find(self._table.rows, _symbols_for(START + GOAL, known))
        inside, gaps = self.counts[wall] - self._rim.count(wall), self._rim.count(floor)
        is_border = self._is_border(wall) and inside <= 2 * self.counts[floor]
        is_habit = _lean(wall, _WALL_TO_FLOOR) < _lean(floor, _WALL_TO_FLOOR)
        return (
            all(self._at(grid.neighbours(end)) - {wall} for end in ends),  # no end is walled in
            is_border and not gaps and self._table.rows[0][0] == wall,
            any(self._at(ends) == {floor} for ends in self._table.ends),
            (is_border and gaps <= 2 and min(self._table.size) > 3) + is_habit,
        )

    def doubt(self, unknown: list[str], known: Meanings) -> Ambiguous:
        first, (row, _) = unknown[0], self._first(unknown[0])
        if len(self.counts) > 3 and self.counts.keys() <= set("#012345"):
            raise BoardError("digits.blocks", row, symbol=first)
        if len(self.counts) > 5 and all(_WALL_BITS.fullmatch(spelled(s)) for s in self.counts):
            raise BoardError("files.wall_bits")
        if len(unknown) > _MOST_UNKNOWN:
            raise self.refusal(first)
        one, other = dict.fromkeys(unknown, WALL), dict.fromkeys(unknown, FLOOR)
        if not _symbols_for(WALL + FLOOR, known):
            one, other = other | {first: WALL}, one | {first: FLOOR}
        elif self.counts[first] <= 3 and (missing := self._missing_ends(known)):
            one = other | {first: missing[-1]}
        this, that = (_written({**self._options.legend, **reading}) for reading in (one, other))
        return Ambiguous("legend.ambiguous", row, symbol=spelled(first), one=this, other=that)

    def refusal(self, symbol: str) -> BoardError:
        key = "files.not_utf8" if symbol == "\ufffd" else "characters.symbol"
        return BoardError(key, self._first(symbol)[0], symbol=spelled(symbol))

    def _missing_ends(self, known: Meanings) -> list[str]:
        placed = {START: self._options.start, GOAL: self._options.end}
        return [end for end in _unmarked(known) if not (placed[end] or self._table.ends)]

    def _is_border(self, symbols: str) -> bool:
        share = sum(map(self._rim.count, symbols)) / len(self._rim)
        return min(self._table.size) > 2 and share >= 0.75

    def _first(self, symbol: str) -> Cell:
        return next(notation.find(self._table.rows, symbol))

    def _at(self, cells: Iterable[Cell]) -> set[str]:
        rows = self._table.rows
        return {rows[r][c] for r, c in cells if 0 <= r < len(rows) and 0 <= c < len(rows[0])}


def _written(meanings: Mapping[str, str]) -> str:
    """As `--legend` takes it."""
    lists = {w: [spelled(s) for s in meanings if meanings[s] == m] for w, m in MEANINGS.items()}
    return " ".join(f"{word}={','.join(symbols)}" for word, symbols in lists.items() if symbols)

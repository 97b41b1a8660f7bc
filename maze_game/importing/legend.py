"""What each symbol of a table means: as the user says, by convention, or from the evidence."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from maze_game.core.level import BoardError
from maze_game.core.message import Message
from maze_game.formats.errors import Ambiguous
from maze_game.formats.notation import FLOOR, GEM, GOAL, PORTALS, START, WALL
from maze_game.importing.evidence import MOST_MARKS, NUMBER, Evidence, symbols_for
from maze_game.importing.options import Options
from maze_game.importing.symbols import CONVENTION, MEANINGS, Meanings, spelled
from maze_game.importing.table import DigitGrid, Picture, Table

_NEVER_CELLS = re.compile("[,;\"'\\x00-\\x1f\\x7f-\\x9f]")  # these are slips in the layout
_WALL_BITS = re.compile("1[0-5]|[0-9A-Fa-f]")
_FEWEST_BLOCKS_SYMBOLS, _FEWEST_WALL_BIT_SYMBOLS = 4, 6
_MOST_UNKNOWN = 4  # symbols; with more, the file is hardly a maze
_MOST_OF_AN_END = 3  # cells; an unknown symbol on more is not offered as an end

Names = Mapping[str, str]  # of the colours that symbols stand for


class Legend(NamedTuple):
    meanings: Meanings  # of every symbol, commonest first
    assumed: tuple[Message, ...] = ()
    doubt: Ambiguous | None = None  # if set, the meanings are one of two readings
    wall_digit: int | None = None  # the digit that is wall, if only a custom says so


def find_legend(table: Table, options: Options) -> Legend:
    """What the user says comes first, then convention, and the evidence fills in the rest."""
    names = table.details.names if isinstance(table.details, Picture) else {}
    symbol_named = {name: symbol for symbol, name in names.items()}
    given = {symbol_named.get(key, key): meaning for key, meaning in options.legend.items()}
    options = options._replace(legend=given)
    evidence = Evidence(table, options)
    counts = evidence.counts
    if absent := [symbol for symbol in given if symbol not in counts and given[symbol] != FLOOR]:
        key = "legend.no_colour" if names else "legend.absent"
        raise BoardError(key, symbol=spelled(absent[0]), colours=", ".join(symbol_named))
    if table.mode:
        return Legend({symbol: given.get(symbol, symbol) for symbol in counts})
    wall_digit = table.details.wall if isinstance(table.details, DigitGrid) else None
    if options.wall is not None and ("0" in counts or wall_digit is not None):
        given = {str(options.wall): WALL, str(1 - options.wall): FLOOR} | given

    numbers, notes = _number_puzzle(evidence, options)
    if strays := [s for s in counts if _NEVER_CELLS.match(s) and s not in given]:
        raise _unknown_symbol(strays[0], evidence)
    convention = {s: m for s, m in CONVENTION.items() if not (m in PORTALS and "0" in counts)}
    plain = {s: m for s, m in {**convention, **table.suggested, **numbers}.items() if s in counts}
    usual = _overridden(plain, given)
    known = {s: m for s, m in usual.items() if not evidence.is_too_common(s, usual)} | given
    known |= evidence.ends(known)
    known |= evidence.wall_and_floor(known)
    meanings = {symbol: known.get(symbol) or usual.get(symbol, FLOOR) for symbol in counts}

    if numbers or "0" in given or "1" in given:
        wall_digit = None
    if wall_digit is not None:
        notes.append(Message("assumed.wall" if wall_digit == 1 else "assumed.header"))
    expected = (CONVENTION if names else plain) | given
    guessed = {s: m for s, m in meanings.items() if m != expected.get(s)}
    if guessed:
        notes.append(Message("assumed.legend", legend=written(guessed, names)))
    unknown = [symbol for symbol in guessed if symbol not in known and symbol not in plain]
    if guessed and counts["."] == 1 < counts[" "] and meanings["."] == FLOOR and "." not in given:
        unknown.append(".")  # among spaces, it marks something
    doubt = _two_readings(unknown, known, evidence, options, names) if unknown else None
    if guessed.get(GEM) == FLOOR and counts[GEM] > MOST_MARKS:
        doubt = Ambiguous("legend.many_gems", evidence.first(GEM)[0], limit=MOST_MARKS)
    return Legend(meanings, tuple(notes), doubt, wall_digit)


def guessed_walls(table: Table, options: Options) -> tuple[Meanings, Meanings] | None:
    """The wall and the floor as they were guessed, and swapped. None if there is little doubt."""
    if options.legend or options.wall is not None or isinstance(table.details, Picture):
        return None
    meanings = find_legend(table, options).meanings
    wall, floor = (symbols_for(meaning, meanings)[:1] for meaning in (WALL, FLOOR))
    if wall in "#█" or floor in ". " or Evidence(table, options).is_border(wall):
        return None
    return {wall: WALL, floor: FLOOR}, {floor: WALL, wall: FLOOR}


def _number_puzzle(evidence: Evidence, options: Options) -> tuple[Meanings, list[Message]]:
    """The meanings if this is a puzzle that has each number once, from the start to the flag."""
    counts, mode, given = evidence.counts, options.mode, options.legend
    order = sorted(symbol for symbol in counts if re.fullmatch("[1-9][0-9]*", spelled(symbol)))
    blanks = dict.fromkeys(counts.keys() & set(".0_"), FLOOR)
    is_sheet = counts.keys() - set(order) == {" "}
    has_one_blank = is_sheet or (len(blanks) == 1 and " " not in counts)  # so a ruler is no row
    counts_up = has_one_blank and len(order) > 2 and spelled(order[-1]) == str(len(order))
    if len(order) < 2 or not (mode == "paint" if mode else counts_up):
        return {}, []
    if repeated := [symbol for symbol in order if counts[symbol] > 1]:
        if len(order) > len(PORTALS) and [counts[symbol] for symbol in repeated] == [2]:
            row, _ = evidence.first(repeated[0])
            raise BoardError("legend.repeated", row, n=spelled(repeated[0]))
        return {}, []
    if counts.keys() <= set("0123") and given.get(order[0]) != START:  # a maze of digits
        return {}, [Message("assumed.not_numbers", n=order[0])] if mode else []
    marked = {given.get(symbol, CONVENTION.get(symbol)) for symbol in counts}
    ends = {s: end for s, end in ((order[0], START), (order[-1], GOAL)) if end not in marked}
    return dict.fromkeys(order, NUMBER) | ends | blanks, [Message("assumed.numbers")]


def _overridden(usual: Meanings, given: Meanings) -> Meanings:
    """The usual meanings, changed as the user says.

    An end that is given frees its usual symbol. If the only wall is called floor, or the only floor
    wall, the two change places.
    """
    kept = {s: m for s, m in usual.items() if m in WALL + FLOOR or m not in given.values()}
    kept |= given
    changes = {(usual.get(symbol), meaning) for symbol, meaning in given.items()}
    for lost, other in ((WALL, FLOOR), (FLOOR, WALL)):
        if (lost, other) in changes and lost not in kept.values():
            return {s: lost if m == other else m for s, m in kept.items()} | dict(given)
    return kept


def _two_readings(
    unknown: list[str], known: Meanings, evidence: Evidence, options: Options, names: Names
) -> Ambiguous:
    """The two likeliest legends for these symbols. Raises if the file is something else."""
    counts, first = evidence.counts, unknown[0]
    row, _ = evidence.first(first)
    if len(counts) >= _FEWEST_BLOCKS_SYMBOLS and counts.keys() <= set("#012345"):
        raise BoardError("digits.blocks", row, symbol=first)
    are_wall_bits = all(_WALL_BITS.fullmatch(spelled(symbol)) for symbol in counts)
    if len(counts) >= _FEWEST_WALL_BIT_SYMBOLS and are_wall_bits:
        raise BoardError("files.wall_bits")
    if len(unknown) > _MOST_UNKNOWN:
        raise _unknown_symbol(first, evidence)
    walls, floors = dict.fromkeys(unknown, WALL), dict.fromkeys(unknown, FLOOR)
    readings, missing = (walls, floors), [GOAL] if first == "." else evidence.missing_ends(known)
    if not symbols_for(WALL + FLOOR, known):
        readings = floors | {first: WALL}, walls | {first: FLOOR}
    elif counts[first] <= _MOST_OF_AN_END and missing:
        readings = floors | {first: missing[-1]}, floors
    one, other = (written({**options.legend, **reading}, names) for reading in readings)
    key = "legend.ambiguous_colour" if names else "legend.ambiguous"
    return Ambiguous(key, row, symbol=spelled(names.get(first, first)), one=one, other=other)


def _unknown_symbol(symbol: str, evidence: Evidence) -> BoardError:
    return BoardError("characters.symbol", evidence.first(symbol)[0], symbol=spelled(symbol))


def written(meanings: Meanings, names: Names) -> str:
    """The meanings as `--legend` takes them."""
    entries = []
    for word, meaning in MEANINGS.items():
        if symbols := [spelled(names.get(s, s)) for s in meanings if meanings[s] == meaning]:
            entries.append(f"{word}={','.join(symbols)}")
    return " ".join(entries)

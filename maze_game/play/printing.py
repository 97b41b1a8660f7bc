"""A booklet of levels from any pack."""

from typing import NamedTuple

from maze_game.core.message import Message
from maze_game.core.search import Search
from maze_game.formats.booklet import Booklet, Format, NumberedLevel, StageReport, make_booklet
from maze_game.play.packs.listed import ListedPack
from maze_game.play.packs.pack import Pack


class Selection(NamedTuple):
    """Some levels of a pack, and the title to print over them."""

    label: Message  # tells it from the other selections on offer
    title: str
    pack: Pack
    numbers: range


def booklet_of(selection: Selection, form: Format, report: StageReport) -> Search[Booklet]:
    """The booklet of a selection. Generated levels are made first, and are numbered from 1."""
    _, title, pack, numbers = selection
    puzzles, is_listed = [], isinstance(pack, ListedPack)
    for place, number in enumerate(numbers, 1):
        report(Message("print.making", n=place, of=len(numbers)), (place - 1) / len(numbers))
        yield
        if not pack.is_ready(number):
            yield from pack.make(number)
        level = pack.level(number)
        if level.name:
            level = level._replace(name=pack.name(number, form.language))
        puzzles.append(NumberedLevel(number if is_listed else place, level, pack.grade(number)))
    return (yield from make_booklet(title, puzzles, form, report))

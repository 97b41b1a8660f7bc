"""The album: every picture that has been won, and a gap for each that is still to come."""

from datetime import date
from typing import NamedTuple

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.modes import MODES
from maze_game.play.packs.campaign import shipped
from maze_game.play.packs.pack import Entry
from maze_game.play.packs.sections import listed_entries
from maze_game.play.packs.weekly import Weekly, drawing, drawing_count, monday, week_of
from maze_game.storage.progress import Progress


class AlbumPicture(NamedTuple):
    entry: Entry  # where it is played
    drawing: Level
    stars: int  # a gap has none
    comes_on: date | None = None  # if it cannot be played yet


class AlbumPart(NamedTuple):
    """The pictures of one mode, of the weeks, or of the player's own levels and packs."""

    title: Message
    pictures: list[AlbumPicture]

    @property
    def won(self) -> int:
        return sum(picture.stars > 0 for picture in self.pictures)


def album(progress: Progress, today: date) -> list[AlbumPart]:
    """The game's own pictures, and then any others that the player has won."""
    parts = _shipped_parts(progress, today)
    listed = {shown.entry.level.board for part in parts for shown in part.pictures if shown.stars}
    won = {entry.level.board: entry for entry in _wins(progress)}
    others = _among(progress, [entry for board, entry in won.items() if board not in listed])
    return [*parts, AlbumPart(Message("album.own"), others)] if others else parts


def tally(progress: Progress, today: date) -> tuple[int, int]:
    """How many of the game's own pictures have been won, and how many there are."""
    parts = _shipped_parts(progress, today)
    return sum(part.won for part in parts), sum(len(part.pictures) for part in parts)


def _shipped_parts(progress: Progress, today: date) -> list[AlbumPart]:
    parts = [AlbumPart(Message(f"mode.{mode}"), _among(progress, shipped(mode))) for mode in MODES]
    parts.append(AlbumPart(Message("album.weekly"), _weekly(progress, week_of(today))))
    return [part for part in parts if part.pictures]


def _among(progress: Progress, entries: list[Entry]) -> list[AlbumPicture]:
    hiding = (entry for entry in entries if entry.level.hides_picture)
    return [AlbumPicture(entry, entry.level, entry.stars(progress)) for entry in hiding]


def _weekly(progress: Progress, this_week: int) -> list[AlbumPicture]:
    """Each drawing once: in the year of its best win, or else in its latest week or its next."""
    pack, year = Weekly(progress), drawing_count()
    stars = {week: Entry(pack, week).stars(progress) for week in pack.weeks_made()}
    wins = {week % year: week for week in sorted(stars, key=stars.__getitem__) if stars[week]}
    first = min(this_week, max(0, this_week - year + 1))
    weeks = {week % year: week for week in range(first, first + year)}
    pictures = []
    for _, week in sorted((weeks | wins).items()):
        comes_on = monday(week) if week > this_week and week not in stars else None
        pictures.append(
            AlbumPicture(Entry(pack, week), drawing(week), stars.get(week, 0), comes_on)
        )
    return pictures


def _wins(progress: Progress) -> list[Entry]:
    """Every level in the picker's lists that has stars."""
    entries = (entry for mode in MODES for entry in listed_entries(progress, mode))
    return [e for e in entries if e.stars(progress) and e.pack.is_ready(e.number)]

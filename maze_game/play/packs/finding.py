"""Finding the pack that a level belongs to."""

from datetime import date

from maze_game.core.level import Level
from maze_game.play.packs import daily, endless, kept, weekly
from maze_game.play.packs.campaign import campaigns
from maze_game.play.packs.listed import OwnLevels
from maze_game.play.packs.pack import Entry
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import board_key
from maze_game.storage.saved_game import Origin


def entry_for(level: Level) -> Entry:
    """A level's place in a campaign, or else in a pack of its own."""
    for campaign in campaigns(level.mode):
        if entry := campaign.find(level):
            return entry
    return Entry(OwnLevels([level]), 1)


def receive_level(progress: Progress, level: Level) -> Entry:
    """Like `entry_for`, and a level that is in no list yet is kept among those received."""
    entry = entry_for(level)
    if isinstance(entry.pack, OwnLevels) and not progress.is_shelved(level):
        progress.receive(level)
    return entry


def first_entry(progress: Progress, mode: str) -> Entry:
    """Where a mode begins: on its path, or in endless play if it has none."""
    if packs := campaigns(mode):
        return Entry(packs[0], 1)
    return endless.usual_endless(progress, mode, difficulty=1).random_entry()


def saved_entry(progress: Progress, level: Level, origin: Origin) -> Entry:
    """The place that `Pack.origin` wrote down."""
    if origin.kind == "endless":
        height, width, difficulty, seed = origin.order
        boards = endless.Endless(progress, level.mode, (height, width), difficulty, origin.style)
        return Entry(boards, seed)
    if origin.kind == "weekly" and origin.day:
        return weekly.weekly_entry(progress, date.fromisoformat(origin.day))
    if origin.day:
        dailies = daily.Daily(progress, origin.style, is_on_time=origin.kind == "daily")
        return Entry(dailies, date.fromisoformat(origin.day).toordinal())
    if origin.pack and (pack := kept.kept_packs(progress).get(origin.pack)):
        numbers = [n for n, key in enumerate(pack.board_keys, 1) if key == board_key(level)]
        if numbers:  # the pack may have been rearranged since
            return Entry(pack, origin.order[0] if origin.order[0] in numbers else numbers[0])
    return entry_for(level)

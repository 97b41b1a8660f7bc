"""Levels written as rows of characters."""

from maze_game.formats.notation import find
from maze_game.formats.notation import read as level_of
from maze_game.formats.notation import write as rows_of
from maze_game.play.packs.campaign import campaigns
from maze_game.play.packs.pack import chapters

__all__ = ["is_symmetric", "level_of", "paint", "rows_of"]


def paint(rows, numbers=(), fences=()):
    return level_of("paint", rows).with_clues(numbers, fences)


def is_symmetric(level):
    """Its walls, its fences and the places of its numbers, the start and the flag among them."""
    shown = ("start", "number", "goal") if level.cells("number") else ()
    parts = {("wall", cell) for cell in find(rows_of(level), "#")}
    parts |= {("number", cell) for kind in shown for cell in level.cells(kind)}
    parts |= {("fence", ((r + s) / 2, (c + d) / 2)) for (r, c), (s, d) in level.fences}
    down, across = level.height - 1, level.width - 1
    return parts in (
        {(kind, (down - r, c)) for kind, (r, c) in parts},
        {(kind, (r, across - c)) for kind, (r, c) in parts},
        {(kind, (down - r, across - c)) for kind, (r, c) in parts},
    )


def campaign(mode, is_classic=False):
    """The entries of a mode's path, or of its classic levels."""
    return [entry for pack in campaigns(mode)[is_classic:][:1] for entry in pack.listing()]


def chapters_of(mode):
    return [chapter for pack in campaigns(mode) for chapter in chapters(pack)]


def fields_of(entry):
    return entry.pack.fields(entry.number)

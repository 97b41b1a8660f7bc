"""Draw a mode's path on one sheet, a chapter to a row: `contact_sheet.py MODE OUT.png`.

With `weekly` in place of a mode, draw the pictures of the week.
"""

import sys

from PIL import Image

from maze_game.art.picture import thumbnail
from maze_game.art.theme import THEMES
from maze_game.modes import MODES
from maze_game.play.packs.campaign import campaigns
from maze_game.play.packs.pack import chapters
from maze_game.play.packs.weekly import drawing, drawing_count

CARD, GAP = 120, 12
THEME = THEMES["dark"]


def levels_by_row(name):
    if name != "weekly":
        return [[entry.level for entry in chapter] for chapter in chapters(campaigns(name)[0])]
    drawings = [drawing(week) for week in range(drawing_count())]
    return [drawings[first : first + 10] for first in range(0, len(drawings), 10)]


def contact_sheet(name):
    rows = levels_by_row(name)
    size = max(map(len, rows)) * (CARD + GAP) + GAP, len(rows) * (CARD + GAP) + GAP
    sheet = Image.new("RGB", size, THEME.ground)
    for row, levels in enumerate(rows):
        for column, level in enumerate(levels):
            card = thumbnail(MODES[level.mode].portrait(level), (CARD, CARD), THEME, THEME.ground)
            sheet.paste(card, (GAP + column * (CARD + GAP), GAP + row * (CARD + GAP)))
    return sheet


if __name__ == "__main__":
    contact_sheet(sys.argv[1]).save(sys.argv[2])

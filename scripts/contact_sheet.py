"""Draw a mode's path on one sheet, a chapter to a row: `contact_sheet.py MODE OUT.png`."""

import sys

from PIL import Image

from maze_game.art.picture import thumbnail
from maze_game.art.theme import THEMES
from maze_game.modes import MODES
from maze_game.play.packs.campaign import campaigns
from maze_game.play.packs.pack import chapters

CARD, GAP = 120, 12
THEME = THEMES["dark"]


def contact_sheet(mode):
    rows = chapters(campaigns(mode)[0])
    size = max(map(len, rows)) * (CARD + GAP) + GAP, len(rows) * (CARD + GAP) + GAP
    sheet = Image.new("RGB", size, THEME.ground)
    for row, chapter in enumerate(rows):
        for column, entry in enumerate(chapter):
            card = thumbnail(MODES[mode].portrait(entry.level), (CARD, CARD), THEME, THEME.ground)
            sheet.paste(card, (GAP + column * (CARD + GAP), GAP + row * (CARD + GAP)))
    return sheet


if __name__ == "__main__":
    contact_sheet(sys.argv[1]).save(sys.argv[2])

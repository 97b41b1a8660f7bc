"""Draw every campaign level of a mode on one sheet: `contact_sheet.py MODE OUT.png`."""

import sys

from PIL import Image

from maze_game.art.picture import thumbnail
from maze_game.art.theme import THEMES
from maze_game.modes import MODES
from maze_game.play.campaign import campaign

CARD, GAP = 120, 12
THEME = THEMES["dark"]


def contact_sheet(mode):
    entries = campaign(mode)
    columns = sum(entry.chapter == entries[0].chapter for entry in entries)
    size = columns * (CARD + GAP) + GAP, len(entries) // columns * (CARD + GAP) + GAP
    sheet = Image.new("RGB", size, THEME.ground)
    for place, entry in enumerate(entries):
        row, column = divmod(place, columns)
        card = thumbnail(MODES[mode].portrait(entry.level), (CARD, CARD), THEME, THEME.ground)
        sheet.paste(card, (GAP + column * (CARD + GAP), GAP + row * (CARD + GAP)))
    return sheet


if __name__ == "__main__":
    contact_sheet(sys.argv[1]).save(sys.argv[2])

"""Draw real hints for someone to judge unaided: `hint_sheets.py FONT.ttf FOLDER KEY.txt`.

Each technique gets ten, shuffled. A hint's steps stand before it, and the key has the answers.
"""

import random
import sys
import textwrap
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from maze_game.art.picture import thumbnail
from maze_game.art.theme import THEMES
from maze_game.core.job import finish
from maze_game.modes import MODES
from maze_game.modes.request import Request
from maze_game.play.campaign import campaign
from maze_game.play.game import Game

EACH, ROWS, COLUMNS = 10, 3, 5
BOARD, CAPTION, MARGIN = 440, 140, 24
THEME = THEMES["dark"]
TECHNIQUES = {  # by a word in the key of a sentence; the first that fits counts
    "what_if": "what-if",
    "since.barred": "what-if",
    "room_count": "pairing",
    "room_full": "pairing",
    "finish_colour": "last colour",
    "pocket": "pocket",
    "room": "doors",
    "short_cut": "finish too soon",
    "loop": "loop",
    "order": "order",
    "filled": "tile taken",
    "full": "tile taken",
    "dead_end": "dead end",
    "two_ways": "two ways",
    "one_way": "two ways",
    "forced": "two ways",
    "fork": "Escape: fork",
    "gem": "Escape: gems",
    "wall": "Breach",
}


def levels():
    for mode in ("paint", "escape", "breach"):
        yield from (entry.level for entry in campaign(mode))
    for grade, seed in product((3, 4, 5), range(24)):
        request = Request("paint", 7, 7, grade, numbers=seed % 2 == 0, fences=seed % 3 == 0)
        yield finish(MODES["paint"].generate(request, seed)).level


def keys(message):
    inner = message.values.get("reason")
    return message.key + (keys(inner) if inner else "")


def hints(level):
    """The first hint at each choice on a winning route: its technique, pictures and move."""
    game = Game(level)
    game.job.run()
    while not game.is_over:
        state, verdict = game.position.state, game.position.verdict
        if len(game.rules.moves(state)) > (1 if game.rules.retracts else 2):
            hint = finish(game.rules.hint(state, verdict))
            said = keys(hint.message)
            technique = next((name for word, name in TECHNIQUES.items() if word in said), "")
            if technique == "what-if" and "blocked" in repr(hint.message):
                technique = "leave room"
            yield technique, game.scene(), hint, verdict.moves[0]
        game.move(verdict.moves[0])
        game.job.run()


def chosen(rng):
    """Some hints of each technique, from as many levels as there are."""
    found = defaultdict(list)
    for level in levels():
        at_choices, taken = list(hints(level)), Counter()
        for hint in rng.sample(at_choices, len(at_choices)):
            taken[hint[0]] += 1
            found[hint[0]].append((taken[hint[0]] + rng.random(), hint))
    picks = [hint for name in found if name for _, hint in sorted(found[name])[:EACH]]
    return rng.sample(picks, len(picks))


def packed(picks):
    """Each hint goes on the first sheet with room for all its pictures."""
    sheets = []
    for pick in picks:
        for sheet in sheets:
            if sum(len(hint.steps) + 1 for _, _, hint, _ in [*sheet, pick]) <= ROWS * COLUMNS:
                sheet.append(pick)
                break
        else:
            sheets.append([pick])
    return sheets


def panel(scene, note, title, font):
    scene = scene.copy()
    scene.annotate(note)
    board = thumbnail(scene, (BOARD, BOARD), THEME, THEME.ground)
    picture = Image.new("RGB", (BOARD + MARGIN, BOARD + CAPTION), THEME.ground)
    picture.paste(board, ((picture.width - board.width) // 2, 30 + (BOARD - board.height) // 2))
    draw = ImageDraw.Draw(picture)
    draw.text((MARGIN / 2, 6), title, THEME.star, font)
    draw.text((MARGIN / 2, BOARD + 36), textwrap.fill(str(note.message), 43), THEME.text, font)
    return picture


def save(panels, path):
    width, height = panels[0].size
    sheet = Image.new("RGB", (width * COLUMNS, height * -(-len(panels) // COLUMNS)), THEME.card)
    for place, picture in enumerate(panels):
        sheet.paste(picture, (place % COLUMNS * width, place // COLUMNS * height))
    sheet.save(path)


def main(font_file, folder, key_file):
    font, key = ImageFont.truetype(font_file, 19), []
    for page, sheet in enumerate(packed(chosen(random.Random(0))), 1):
        panels = []
        for technique, scene, hint, move in sheet:
            notes, number = [*hint.steps, hint], len(key) + 1
            for place, note in enumerate(notes, 1):
                title = f"HINT {number}" + f"   picture {place} of {len(notes)}" * bool(hint.steps)
                panels.append(panel(scene, note, title, font))
            why = " / ".join(str(note.message) for note in notes)
            key.append(f"{number}\tsheet {page}\t{technique}\t{move}\t{why}\n")
        save(panels, Path(folder) / f"sheet-{page:02}.png")
    Path(key_file).write_text("".join(key), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Draw real hints for someone to judge unaided: `hint_sheets.py FONT.ttf FOLDER KEY.txt SEED`.

Each technique gets ten, shuffled, from levels that the seed generates. A hint's steps stand before
it, and one that is too long for a sheet begins a new one. The key has the answers.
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
from maze_game.modes import generator_of
from maze_game.modes.request import Request
from maze_game.play.game import Game

EACH, ROWS, COLUMNS = 10, 2, 3
PANELS = ROWS * COLUMNS
BOARD, CAPTION, MARGIN = 350, 124, 66
THEME = THEMES["dark"]
TECHNIQUES = {  # by a word in the keys of a hint's sentences; the first that fits counts
    "too_long": "",
    "fails.blocked": "leave room",
    "guess": "what-if",
    "chessboard": "last colour",
    "pocket": "pocket",
    "room": "doors",
    "short_cut": "finish too soon",
    "loop": "loop",
    "order": "order",
    "hint.full": "tile taken",
    "hint.dead_end": "dead end",
    "two_ways": "two ways",
    "one_way": "two ways",
    "not_last": "two ways",
    "fork": "Escape: fork",
    "gem": "Escape: gems",
    "wall": "Breach",
}


def levels(rng):
    requests = [
        Request(mode, 11, 13, grade) for mode in ("escape", "breach") for grade in (3, 4)
    ] * 5
    for grade, n in product((2, 3, 4, 5), range(40)):
        side = 7 + n % 3
        clues = {"numbers": n % 5 < 2, "fences": n % 3 == 0, "portals": (n % 5 == 2) * (1 + n % 2)}
        requests.append(Request("paint", side, side, grade, flag=n % 4 == 3, **clues))
    for request in requests:
        yield finish(generator_of(request.mode).generate(request, rng.randrange(10**9))).level


def hints(level):
    """The first hint at each choice on a winning route: its technique, pictures and move."""
    game = Game(level)
    game.job.run()
    while not game.is_over:
        state, verdict = game.position.state, game.position.verdict
        if len(game.rules.moves(state)) > (1 if game.rules.sketching else 2):
            hint = finish(game.rules.hint(state, verdict))
            said = repr([note.message for note in (*hint.steps, hint)])
            technique = next((name for word, name in TECHNIQUES.items() if word in said), "")
            yield technique, game.scene(), hint, verdict.moves[0]
        game.move(verdict.moves[0])
        game.job.run()


def chosen(rng):
    """Some hints of each technique, from as many levels as there are."""
    found = defaultdict(list)
    for level in levels(rng):
        at_choices, taken = list(hints(level)), Counter()
        for hint in rng.sample(at_choices, len(at_choices)):
            taken[hint[0]] += 1
            found[hint[0]].append((taken[hint[0]] + rng.random(), hint))
    picks = [hint for name in found if name for _, hint in sorted(found[name])[:EACH]]
    return rng.sample(picks, len(picks))


def packed(picks):
    """Runs of sheets. Each hint joins the first that has room left for all its pictures."""
    runs = []
    for pick in picks:
        for run in runs:
            if len(pick[2].steps) < -sum(len(hint.steps) + 1 for _, _, hint, _ in run) % PANELS:
                run.append(pick)
                break
        else:
            runs.append([pick])
    return runs


def panel(scene, note, title, font):
    scene = scene.copy()
    scene.annotate(note)
    board = thumbnail(scene, (BOARD + MARGIN - 16, BOARD), THEME, THEME.ground)
    picture = Image.new("RGB", (BOARD + MARGIN, BOARD + CAPTION), THEME.ground)
    picture.paste(board, ((picture.width - board.width) // 2, 26 + (BOARD - board.height) // 2))
    draw = ImageDraw.Draw(picture)
    draw.text((10, 4), title, THEME.star, font)
    draw.text((10, BOARD + 30), textwrap.fill(str(note.message), 44), THEME.text, font)
    return picture


def save(panels, path):
    width, height = panels[0].size
    sheet = Image.new("RGB", (width * COLUMNS, height * -(-len(panels) // COLUMNS)), THEME.card)
    for place, picture in enumerate(panels):
        sheet.paste(picture, (place % COLUMNS * width, place // COLUMNS * height))
    sheet.save(path)


def main(font_file, folder, key_file, seed):
    font, key, page = ImageFont.truetype(font_file, 16), [], 1
    for run in packed(chosen(random.Random(seed))):
        panels = []
        for technique, scene, hint, move in run:
            notes, number = [*hint.steps, hint], len(key) + 1
            why = " / ".join(str(note.message) for note in notes)
            key.append(
                f"{number}\tsheet {page + len(panels) // PANELS}\t{technique}\t{move}\t{why}\n"
            )
            for place, note in enumerate(notes, 1):
                title = f"HINT {number}" + f"   picture {place} of {len(notes)}" * bool(hint.steps)
                panels.append(panel(scene, note, title, font))
        for first in range(0, len(panels), PANELS):
            save(panels[first : first + PANELS], Path(folder) / f"sheet-{page:02}.png")
            page += 1
    Path(key_file).write_text("".join(key), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Screenshots of real hints and losses, for someone to judge: `hint_screenshots.py FOLDER SEED`.

Run it under Xvfb, with a save of its own. Each case is drawn at random from the shipped Paint
levels of grades 3 to 5, and none is left out. A case's pictures are saved in one file.
"""

import random
import sys
import tkinter
from pathlib import Path

from PIL import Image, ImageGrab

from maze_game.play.game import Game
from maze_game.play.packs.campaign import shipped
from maze_game.storage.progress import Progress
from maze_game.ui.app import App

HINTS, LOSSES = 40, 20
PICTURES_IN_A_ROW = 2


class Camera:
    def __init__(self, language):
        self.root, progress = tkinter.Tk(), Progress()
        progress.change_setting("reduced_motion", True)
        progress.change_setting("language", language)
        self.app = App(self.root, progress)
        self.app.start()

    def open(self, entry):
        self.app.navigator.open(entry.level)
        game = self.app.navigator.screen.game
        game.reset()
        game.clear_pencil()
        game.job.run()
        return game

    def pictures(self, game):
        """What the window shows now, and after each press of Enter while there is more to see."""
        taken = []
        for _ in range(1 + len(game.help.remark[1].steps)):
            if taken:
                self.app.window.canvas.focus_force()
                for event in ("<KeyPress>", "<KeyRelease>"):
                    self.app.window.canvas.event_generate(event, keysym="Return")
            self.app.window.repaint()
            self.root.after(250, self.root.quit)
            self.root.mainloop()
            x, y = self.root.winfo_rootx(), self.root.winfo_rooty()
            width, height = self.root.winfo_width(), self.root.winfo_height()
            taken.append(ImageGrab.grab((x, y, x + width, y + height)))
        return taken


def ask(game, question):
    game.ask(question)
    game.job.run()


def reach_hint(game, rng):
    """One of the hints that H alone gives on the way through the level."""
    trial, shown = Game(game.level), []
    for presses in range(1, 10_000):
        ask(trial, "hint")
        shown += [presses] if trial.help.step else []
        if trial.is_won:
            break
    for _ in range(rng.choice(shown)):
        ask(game, "hint")
    return game.help.step.technique


def reach_loss(game, rng):
    """One of the wrong moves off the solution, and then the way back to it."""
    state, wrong = game.position.state, []
    solution = game.position.verdict.moves
    for depth, right in enumerate(solution):
        wrong += [(*solution[:depth], move) for move in game.rules.moves(state) if move != right]
        state = game.rules.play(state, right)
    moves = rng.choice(wrong)
    for move in moves:
        game.move(move)
    game.change_warning("at_once")
    ask(game, "back")
    return "".join(moves)


def side_by_side(pictures):
    width, height = pictures[0].size
    rows = -(-len(pictures) // PICTURES_IN_A_ROW)
    sheet = Image.new("RGB", (width * min(len(pictures), PICTURES_IN_A_ROW), height * rows))
    for place, picture in enumerate(pictures):
        row, column = divmod(place, PICTURES_IN_A_ROW)
        sheet.paste(picture, (column * width, row * height))
    return sheet


def main(folder, seed, language="en"):
    rng, camera = random.Random(seed), Camera(language)
    hard = [e for e in shipped("paint") if int(e.pack.fields(e.number)["grade"]) >= 3]
    for kind, count, reach in (("hint", HINTS, reach_hint), ("loss", LOSSES, reach_loss)):
        for number, entry in enumerate(rng.sample(hard, count), 1):
            game = camera.open(entry)
            about = reach(game, rng)
            pictures = camera.pictures(game)
            side_by_side(pictures).save(Path(folder) / f"{kind}-{number:02}.png")
            print(
                kind, number, entry.pack.label(entry.number, "en"), about, len(pictures), sep="\t"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])

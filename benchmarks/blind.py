"""The moves that a player needs who never looks: try a direction, and back up on a warning."""

import random
from statistics import median

from maze_game.core.job import finish
from maze_game.modes import generator_of
from maze_game.modes.request import Request
from maze_game.play.game import Game
from maze_game.storage.settings import CHOICES

from measure import print_table

SIDE, LEVELS, MOST_MOVES = 10, 15, 5000


def moves_needed(level, warn):
    """Steps back are counted too."""
    game, rng = Game(level, warn=warn), random.Random(0)
    untried = []  # for each position on the way here
    for count in range(MOST_MOVES):
        game.job.run()
        if game.is_won:
            return count
        if len(untried) == game.position.depth:
            moves = game.rules.moves(game.position.state)
            rng.shuffle(moves)
            untried.append([] if game.help.is_warned(game.position) else moves)
        if untried[-1]:
            game.move(untried[-1].pop())
        else:
            untried.pop()
            game.undo()
    return MOST_MOVES


def row(grade, **extras):
    request = Request("paint", SIDE, SIDE, grade, **extras)
    made = [finish(generator_of("paint").generate(request, seed)) for seed in range(LEVELS)]
    needed = (median(moves_needed(one.level, warn) for one in made) for warn in CHOICES["warn"])
    shown = (f"{moves:,}" + "+" * (moves == MOST_MOVES) for moves in needed)
    return grade, median(one.par for one in made), *shown


if __name__ == "__main__":
    header = ["Stroke", *(f"`{warn}`" for warn in CHOICES["warn"])]
    print_table(["Plain, grade", *header], map(row, range(1, 6)))
    print_table(["Numbers, grade", *header], (row(grade, numbers=True) for grade in range(1, 6)))

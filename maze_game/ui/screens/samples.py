"""A small position of each mode, for the menu and the rules."""

from maze_game.core.level import Level
from maze_game.core.scene import Scene
from maze_game.play.game import Game, Snapshot

SAMPLES = {
    "paint": (("S...", ".#..", "....", "..#."), "RRRDL"),
    "escape": (("S.#E", "#.#.", "....", "*##."), "RD"),
    "breach": (("S##.", ".##.", "##..", "..#E"), "DR"),
    "blocks": (("1133", "1#23", "2203", "12#1"), ""),
}


def sample_scene(mode: str) -> Scene:
    rows, moves = SAMPLES[mode]
    return Game(Level(mode, rows), Snapshot(moves, len(moves))).scene()

"""Play any mode at a prompt."""

import re
import sys
from collections.abc import Callable, Iterable

from maze_game.core import grid
from maze_game.core.level import Level
from maze_game.core.message import LANGUAGES, Message, catalogue, printable
from maze_game.core.scene import Look, Scene
from maze_game.play.campaign import campaign, entry_after, entry_of
from maze_game.play.game import Game
from maze_game.play.status import status
from maze_game.storage.progress import Progress

COMMANDS = ("undo", "redo", "back", "hint", "reset", "next", "quit")
SIGNS = {
    **{"wall": "#", "bricks": "#", "floor": ".", "painted": "o", "rubble": "x"},
    **{"start": "S", "exit": "E", "shut_exit": "E", "flag": "E", "gem": "*"},
    **{f"portal{digit}": digit for digit in grid.PORTALS},
    **{f"block{digit}": digit for digit in grid.RAINBOW + grid.COLOURS},
    **{"black": "#", "gap": "."},
}
MARK_SIGNS = {"trouble": "!", "pocket": ":", "hint": "?", "light": "+", "dark": "-"}
CAT = "@"


class Terminal:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.language = progress.settings.spoken()
        # The words of either language are understood, whichever is spoken.
        self._words = {direction.lower(): direction for direction in grid.STEPS} | {"q": "quit"}
        for language in LANGUAGES:
            words = catalogue(language)
            self._words |= {words[f"direction.{way}"]: way for way in grid.STEPS}
            self._words |= {words[f"command.{command}"]: command for command in COMMANDS}

    def play(self, level: Level | None, notices: Iterable[Message]) -> None:
        self._say(*notices)
        level = level or campaign("paint")[0].level
        while level:
            level = self._play_level(Game(level))

    def _play_level(self, game: Game) -> Level | None:
        """Returns the level to go on to."""
        entry = entry_of(game.level)
        following = entry_after(entry) if entry else None
        name = entry.name(self.language) if entry else printable(game.level.name)
        mode = game.level.mode
        print(" - ".join(filter(None, (Message(f"mode.{mode}").render(self.language), name))))
        self._say(Message(f"goal.{mode}"), self._help(game))
        actions: dict[str, Callable[[], object]] = {
            "undo": game.undo,
            "redo": game.redo,
            "back": game.back_to_good,
            "hint": game.ask_hint,
            "reset": game.reset,
        }
        while True:
            game.think_it_through()
            self._show(game)
            if game.stars:
                if not following:
                    return None
                self._say(Message("terminal.next"))
            while True:
                word = self._ask()
                if word == "quit":
                    return None
                if word == "next" and following:
                    return following.level
                if word in actions:
                    actions[word]()
                    break
                if self._try_move(game, word):
                    break

    def _try_move(self, game: Game, word: str) -> bool:
        move = word if game.rules.walks and word in grid.STEPS else None
        if not game.rules.walks and (pick := re.fullmatch(r"(\d{1,3})\s*[, ]\s*(\d{1,3})", word)):
            move = game.rules.move_at(game.position.state, (int(pick[1]), int(pick[2]))) or word
        if move is None:
            self._say(self._help(game))
        elif game.move(move):
            return True
        else:
            self._say(Message("terminal.refused"), self._open_moves(game))
        return False

    def _ask(self) -> str:
        print("> ", end="", flush=True)
        line = sys.stdin.readline()
        if not line or not sys.stdin.isatty():
            print()
        typed = line.strip().lstrip("\ufeff").lower()
        return self._words.get(typed, typed) if line else "quit"

    def _show(self, game: Game) -> None:
        state = status(game, self.progress.settings.warn == "at_once")
        scene = game.scene()
        scene.annotate(state.note)
        print(draw(scene))
        count, target = game.tally()
        self._say(
            Message(f"tally.{game.level.mode}", n=count, target="-" if target is None else target)
        )
        self._say(state.note.message)
        if state.remedy:
            self._say(Message("terminal.remedy"))
        if game.stars:
            self._say(Message("terminal.stars", n=game.stars))
            self.progress.award(game.level, game.stars)
            self.progress.flush()
        elif not game.is_over:
            self._say(self._open_moves(game))
        self._say(*self.progress.notices)
        self.progress.notices.clear()

    def _open_moves(self, game: Game) -> Message:
        moves = game.rules.moves(game.position.state)
        if not moves:
            return Message("terminal.none_open")
        if game.rules.walks:
            names = (Message(f"direction.{move}").render(self.language) for move in moves)
            return Message("terminal.open", moves=", ".join(names))
        before = game.rules.cost(game.position.state)
        after = (game.rules.cost(game.rules.play(game.position.state, move)) for move in moves)
        picks = (f"{move} (+{score - before})" for move, score in zip(moves, after, strict=True))
        return Message("terminal.groups", moves="  ".join(picks))

    def _help(self, game: Game) -> Message:
        return Message("terminal.help" if game.rules.walks else "terminal.help_picks")

    def _say(self, *messages: Message) -> None:
        for message in messages:
            print(message.render(self.language))


def draw(scene: Scene) -> str:
    height, width = scene.size
    lines = [
        [CAT if (row, c) == scene.cat else _sign(scene.look((row, c))) for c in range(width)]
        for row in range(height)
    ]
    if scene.cat:
        return "\n".join(map("".join, lines))
    # Picks are typed as row,column, so the board is numbered.
    header = "   " + "".join(f"{column:>2} " for column in range(width))
    rows = [
        f"{number:>2}|" + "".join(f" {sign:<2}" for sign in line)
        for number, line in enumerate(lines)
    ]
    return "\n".join(line.rstrip() for line in (header, *rows))


def _sign(look: Look) -> str:
    sign = SIGNS[look.piece or look.ground]
    mark = MARK_SIGNS.get(look.mark, "?" if look.mark else "")
    return sign + mark if look.ground.startswith("block") else mark or sign

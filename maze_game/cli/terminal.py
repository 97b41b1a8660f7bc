"""Play any mode at a prompt."""

import re
import sys
from collections.abc import Callable, Iterable
from functools import partial

from maze_game.cli.board_text import draw, legend
from maze_game.core import grid
from maze_game.core.level import Level
from maze_game.core.message import LANGUAGES, Message, catalogue
from maze_game.modes import MAIN_MODE
from maze_game.play.campaign import campaign, entry_of, title
from maze_game.play.game import Game
from maze_game.play.status import goal, status
from maze_game.storage.progress import Progress

COMMANDS = ("undo", "redo", "back", "check", "hint", "reset", "next", "quit")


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
        level = level or campaign(MAIN_MODE)[0].level
        while level:
            level = self._play_level(level)

    def _play_level(self, level: Level) -> Level | None:
        """Returns the level to go on to."""
        entry = entry_of(level)
        following = entry.following if entry else None
        game = Game(level, None, self.progress.settings.warn, bool(entry and entry.is_teaching))
        game.on_win = partial(self.progress.award, level)
        name = title(level, entry, self.language, is_solved=False)
        mode = game.level.mode
        print(" - ".join(filter(None, (Message(f"mode.{mode}").render(self.language), name))))
        self._say(goal(level), self._help(game))
        actions: dict[str, Callable[[], object]] = {
            "undo": game.undo,
            "redo": game.redo,
            **{kind: partial(game.ask, kind) for kind in ("back", "check", "hint")},
            "reset": game.reset,
        }
        while True:
            game.job.run()
            self._show(game)
            if game.is_won:
                if (shown := title(level, entry, self.language, is_solved=True)) != name:
                    print(shown)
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
            why = game.rules.refusal(game.position.state, move)
            self._say(why.message if why else Message("terminal.refused"), self._open_moves(game))
        return False

    def _ask(self) -> str:
        print("> ", end="", flush=True)
        line = sys.stdin.readline()
        if not line or not sys.stdin.isatty():
            print()
        typed = line.strip().lstrip("\ufeff").lower()
        return self._words.get(typed, typed) if line else "quit"

    def _show(self, game: Game) -> None:
        state = status(game)
        for note in (*state.note.steps, state.note):
            scene = game.scene()
            scene.annotate(note)
            print(*filter(None, (draw(game.level, scene), legend(note, self.language))), sep="\n")
            if note is not state.note:
                self._say(note.message)
        count, target = game.tally()
        self._say(
            Message(f"tally.{game.level.mode}", n=count, target="-" if target is None else target)
        )
        self._say(state.note.message)
        if state.remedy:
            self._say(Message(f"terminal.remedy.{state.remedy}"))
        if game.is_won:
            self._say(Message("terminal.stars", n=game.stars))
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

"""Play any mode at a prompt."""

import re
import sys
from collections.abc import Callable, Iterable
from functools import partial
from time import perf_counter

from maze_game.cli.board_text import draw, legend
from maze_game.core import grid
from maze_game.core.message import LANGUAGES, Message, catalogue
from maze_game.modes.picking import Picking
from maze_game.play.game import Game
from maze_game.play.packs.pack import Entry
from maze_game.play.session import Session
from maze_game.play.status import goal, status
from maze_game.storage.progress import Progress

COMMANDS = ("undo", "redo", "back", "check", "hint", "reset", "next", "quit")
# How long the solver has after a move, after a move while it is behind, and for a question.
THINKING_SECONDS, BUSY_SECONDS, ANSWERING_SECONDS = 0.5, 0.01, 3
ALIASES = {"q": "quit", "취소": "undo"}


class Terminal:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.session = Session(progress, keeps_games=False)
        self._is_solver_behind = False
        self.language = progress.settings.spoken()
        # The words of either language are understood, whichever is spoken.
        self._words = {direction.lower(): direction for direction in grid.STEPS} | ALIASES
        for language in LANGUAGES:
            words = catalogue(language)
            self._words |= {words[f"direction.{way}"]: way for way in grid.STEPS}
            self._words |= {words[f"command.{command}"]: command for command in COMMANDS}

    def play(self, entry: Entry | None, notices: Iterable[Message]) -> None:
        self._say(*notices)
        session = self.session
        entry = entry or session.entry
        while entry:
            session.enter(entry)
            if session.job and session.is_waiting:
                session.job.run()
            entry = self._play_level(session.game, session.entry)

    def _play_level(self, game: Game, entry: Entry) -> Entry | None:
        """Returns the level to go on to."""
        level, following = game.level, entry.following
        name = entry.name(level, self.language, is_solved=False)
        print(" - ".join(filter(None, (Message(f"mode.{level.mode}").render(self.language), name))))
        self._say(goal(level), self._help(game))
        actions: dict[str, Callable[[], object]] = {
            "undo": game.undo,
            "redo": game.redo,
            "back": partial(game.ask, "recover"),
            "check": partial(game.ask, "check"),
            "hint": partial(game.ask, "hint"),
            "reset": game.reset,
        }
        while True:
            self._think(game)
            self._show(game)
            if game.is_won:
                if (shown := entry.name(level, self.language, is_solved=True)) != name:
                    print(shown)
                if not following:
                    return None
                self._say(Message("terminal.next"))
            while True:
                word = self._ask()
                if word == "quit":
                    return None
                if word == "next" and following:
                    return following
                if word in actions:
                    actions[word]()
                    break
                if self._try_move(game, word):
                    break

    def _think(self, game: Game) -> None:
        """For a limited time, so that the prompt comes back whatever the solver does."""
        seconds = BUSY_SECONDS if self._is_solver_behind else THINKING_SECONDS
        game.job.run(perf_counter() + seconds)
        answer_due = perf_counter() + ANSWERING_SECONDS
        while game.unanswered and perf_counter() < answer_due:
            game.job.run(perf_counter() + BUSY_SECONDS)
        self._is_solver_behind = game.job.is_running

    def _try_move(self, game: Game, word: str) -> bool:
        move = word if game.walking and word in grid.STEPS else None
        if isinstance(game.rules, Picking) and (
            pick := re.fullmatch(r"(\d{1,3})\s*[, ]\s*(\d{1,3})", word)
        ):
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
        self._say(Message("terminal.unanswered") if game.unanswered else state.note.message)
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
        if game.walking:
            names = (Message(f"direction.{move}").render(self.language) for move in moves)
            return Message("terminal.open", moves=", ".join(names))
        before = game.rules.cost(game.position.state)
        after = (game.rules.cost(game.rules.play(game.position.state, move)) for move in moves)
        picks = (f"{move} (+{score - before})" for move, score in zip(moves, after, strict=True))
        return Message("terminal.groups", moves="  ".join(picks))

    def _help(self, game: Game) -> Message:
        return Message("terminal.help" if game.walking else "terminal.help_picks")

    def _say(self, *messages: Message) -> None:
        for message in messages:
            print(message.render(self.language))

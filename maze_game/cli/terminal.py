"""Play any mode at a prompt."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from time import perf_counter

from maze_game.cli.board_text import draw, sign_of
from maze_game.cli.board_words import BoardWords
from maze_game.cli.choosing import choose_daily, choose_level, other_dailies
from maze_game.cli.note_text import describe_marks, note_text
from maze_game.cli.typed import read_command, read_moves, read_pick
from maze_game.core import grid
from maze_game.core.message import InputError, Message
from maze_game.core.scene import Note
from maze_game.modes.picking import Picking
from maze_game.play.effort import is_flawless_win
from maze_game.play.game import Game
from maze_game.play.packs.pack import Entry
from maze_game.play.session import Session
from maze_game.play.status import goal, status
from maze_game.storage.progress import Progress

# How long the solver has after a move, after a move while it is behind, and for a question.
THINKING_SECONDS, BUSY_SECONDS, ANSWERING_SECONDS = 0.5, 0.01, 3


class Terminal:
    def __init__(self, progress: Progress, describes: bool = False) -> None:
        """With `describes`, words take the place of the grid."""
        self.progress = progress
        self.session = Session(progress, keeps_games=False)
        self.language = progress.settings.spoken()
        self._describes = describes
        self._is_solver_behind = False
        self._has_chosen = False  # a level by name, so the player may want to choose another

    def play(self, entry: Entry | None, notices: Iterable[Message]) -> None:
        self._say(*notices)
        try:
            self._open(entry or self.session.entry, is_first=True)
            self._take_commands()
        finally:
            self.progress.save(is_whole=True)

    def _take_commands(self) -> None:
        while not self._is_finished and (line := self._ask()) is not None:
            if read_command(line) == ("quit", ""):
                return
            try:
                self._obey(line)
            except InputError as error:
                self._say(error.message)

    @property
    def _game(self) -> Game:
        return self.session.game

    @property
    def _words(self) -> BoardWords:
        return BoardWords(self._game, self.language)

    @property
    def _is_finished(self) -> bool:
        return self._game.is_won and not (self.session.entry.following or self._has_chosen)

    def _ask(self) -> str | None:
        """The next line that is typed, or None at the end of the input."""
        print("> ", end="", flush=True)
        line = sys.stdin.readline()
        if not line or not sys.stdin.isatty():
            print()
        return line.strip().lstrip("\ufeff").lower() if line else None

    # Commands

    def _obey(self, line: str) -> None:
        game = self._game
        actions: dict[str, Callable[[], object]] = {
            "undo": game.undo,
            "redo": game.redo,
            "back": partial(game.ask, "recover"),
            "check": partial(game.ask, "check"),
            "hint": partial(game.ask, "hint"),
            "move": partial(game.ask, "move"),
            "reset": game.reset,
        }
        match read_command(line):
            case command, "" if command in actions:
                actions[command]()
                self._show()
            case "next", "":
                self._go_on()
            case "where", "":
                self._say(*self._words.where())
            case "look", row:
                self._look(row)
            case "levels", which:
                self._choose(choose_level(self.session, which, self.language))
            case "daily", style:
                entry = choose_daily(self.session, style, self.language)
                self._say(other_dailies(self.language))
                self._choose(entry)
            case _:
                self._make_moves(self._moves_in(line))

    def _open(self, entry: Entry, is_first: bool = False) -> None:
        session, earlier_help = self.session, self._help()
        session.enter(entry)
        if session.job and session.is_waiting:
            session.job.run()
        game = self._game
        game.history.is_scripted = True
        mode = Message(f"mode.{game.level.mode}").render(self.language)
        print(" - ".join(filter(None, (mode, self._name(is_solved=False)))))
        self._say(goal(game.level))
        if is_first or self._help().key != earlier_help.key:
            self._say(self._help())
        if self._describes:
            self._say(self._words.size())
        self._show()

    def _go_on(self) -> None:
        if following := self.session.entry.following:
            self._open(following)
        else:
            self._say(Message("terminal.last"))

    def _choose(self, choice: Entry | list[Message]) -> None:
        if isinstance(choice, Entry):
            self._has_chosen = True
            self._open(choice)
        else:
            self._say(*choice)

    def _look(self, typed: str) -> None:
        """Tell the row that is typed, or else all of them."""
        rows, words = range(self._game.level.height), self._words
        if not typed:
            self._say(words.size(), *words.look(rows))
        elif typed in map(str, rows):
            self._say(*words.look(range(int(typed), int(typed) + 1)))
        else:
            self._say(words.size())

    def _moves_in(self, line: str) -> Sequence[str]:
        rules = self._game.rules
        if not isinstance(rules, Picking):
            return read_moves(line)
        if not (cell := read_pick(line)):
            return []
        return [rules.move_at(self._game.position.state, cell) or grid.written(cell)]

    def _make_moves(self, moves: Sequence[str]) -> None:
        """Make the moves, as far as the first that is refused."""
        made = 0
        for move in moves:
            if not self._game.move(move):
                self._tell_refusal(move, made)
                break
            made += 1
            if self._game.is_over:
                break
        if made:
            self._show()
        else:
            self._say(self._words.open_moves(self._describes) if moves else self._help())

    def _tell_refusal(self, move: str, made: int) -> None:
        if made:
            self._say(Message("terminal.stopped", n=made))
        why = self._game.help.refusal or Note(self._words.why_not(move))
        self._game.help.refusal = None  # or the status would say it again
        print(note_text(why, self.language))

    # What is said

    def _think(self) -> None:
        """For a limited time, so that the prompt comes back whatever the solver does."""
        game, seconds = self._game, BUSY_SECONDS if self._is_solver_behind else THINKING_SECONDS
        game.job.run(perf_counter() + seconds)
        answer_due = perf_counter() + ANSWERING_SECONDS
        while game.unanswered and perf_counter() < answer_due:
            game.job.run(perf_counter() + BUSY_SECONDS)
        self._is_solver_behind = game.job.is_running

    def _show(self) -> None:
        self._think()
        game, words, state = self._game, self._words, status(self._game)
        for step in state.note.steps:
            self._draw(step)
            self._tell(step)
        self._draw(state.note)
        if self._describes:
            self._say(*words.position())
        count, target = game.tally()
        self._say(
            Message(f"tally.{game.level.mode}", n=count, target="-" if target is None else target)
        )
        is_only_the_goal = state.tone == "plain" and not game.help.remark
        if game.unanswered:
            self._say(Message("terminal.unanswered"))
        elif not (self._describes and is_only_the_goal):
            self._tell(state.note)
        if state.remedy:
            self._say(Message(f"terminal.remedy.{state.remedy}"))
        if game.is_won:
            self._tell_win()
        elif not game.is_over:
            self._say(words.open_moves(self._describes))
        self._save()

    def _draw(self, note: Note) -> None:
        if not self._describes:
            scene = self._game.scene()
            scene.annotate(note)
            print(draw(self._game.level, scene))

    def _tell(self, note: Note) -> None:
        """The sentence, and a line for each kind of mark, led by its sign in the grid."""
        self._say(note.message)
        for kind, places in describe_marks(note, self.language, self._game.cat).items():
            print(places if self._describes else f"{sign_of(kind)} {places}".lstrip())

    def _tell_win(self) -> None:
        game = self._game
        self._say(Message("terminal.stars", n=game.stars), game.effort.summary())
        if is_flawless_win(self.progress, game.level, game.effort):
            self._say(Message("effort.flawless.why"))
        if (name := self._name(is_solved=True)) != self._name(is_solved=False):
            print(name)
        if not self._is_finished:
            self._say(Message("terminal.next" if self.session.entry.following else "terminal.last"))

    def _save(self) -> None:
        self.session.record()
        self.progress.save(is_whole=False)
        self._say(*self.progress.notices)
        self.progress.notices.clear()

    def _name(self, is_solved: bool) -> str:
        return self.session.entry.name(self._game.level, self.language, is_solved)

    def _help(self) -> Message:
        key = "terminal.help" if self._game.walking else "terminal.help_picks"
        return Message(key, commands=Message("terminal.commands"))

    def _say(self, *messages: Message) -> None:
        for message in messages:
            print(message.render(self.language))

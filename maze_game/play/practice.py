"""Practising one technique: an exercise, the answer, what is said of it, and the run."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from maze_game.core.event import Event
from maze_game.core.job import Job
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes import MODES
from maze_game.modes.practice import Exercise, Practice
from maze_game.modes.rules import PencilMarks
from maze_game.play.game import Game
from maze_game.storage.progress import Progress

EXAMPLE_SEED = 9  # it gives uncluttered pictures

Outcome = Literal["right", "also_right", "wrong", "shown"]
RIGHT = ("right", "also_right")  # the second is sound, but not the easiest step


class Run(NamedTuple):
    """Right answers in a row."""

    current: int = 0
    best: int = 0


class Topic(NamedTuple):
    """One technique of one mode."""

    mode: str
    practice: Practice
    technique: str

    @property
    def title(self) -> Message:
        return Message(f"technique.{self.technique}")

    @property
    def rule(self) -> Message:
        return Message(f"practice.rule.{self.technique}")

    def example(self) -> Search[Exercise]:
        """The worked example, which is always the same."""
        return self.practice.exercise(self.technique, SeededRandom(EXAMPLE_SEED, self.technique))

    def run(self, progress: Progress) -> Run:
        return Run(**progress.entries("practice").get(self._key, {}))

    def record(self, progress: Progress, is_right: bool) -> None:
        """Add to the run, or end it. The save keeps the best."""
        length = self.run(progress).current + 1 if is_right else 0
        progress.put("practice", self._key, Run(length, length)._asdict())

    @property
    def _key(self) -> str:
        return f"{self.mode} {self.technique}"


def topics() -> list[Topic]:
    return [
        Topic(name, mode.practice, technique)
        for name, mode in MODES.items()
        if mode.practice
        for technique in mode.practice.techniques
    ]


def topic_needed(game: Game) -> Topic | None:
    """The technique that this game's hints showed most, of those that can be practised."""
    practice = MODES[game.level.mode].practice
    if practice and (technique := game.effort.most_needed(practice.techniques)):
        return Topic(game.level.mode, practice, technique)
    return None


def exercise_scene(exercise: Exercise, note: Note | None, more: PencilMarks) -> Scene:
    """The exercise with a note's picture on it, and `more` marks than its own."""
    game = Game(exercise.level)
    scene = game.scene()
    if game.rules.sketching:
        game.rules.sketching.draw(scene, game.rules.start, {**more, **exercise.marks})
    if note:
        scene.annotate(note)
    return scene


class Drill:
    """One exercise after another. It never blocks: the caller runs `job`."""

    def __init__(self, topic: Topic, progress: Progress, seed: int) -> None:
        self.topic, self._progress, self._rng = topic, progress, SeededRandom(seed)
        self.on_event: Callable[[Event], None] = lambda name: None
        self.exercise: Exercise | None = None  # until the first is made
        self.game: Game | None = None  # its pencil holds the answer, and nothing else
        self.outcome: Outcome | None = None
        self.objection: Note | None = None  # to a wrong answer
        self.was_nothing_new = False  # the last answer, which then did not count
        self.job = Job(self._set())

    @property
    def is_asking(self) -> bool:
        return not (self.outcome or self.job.is_running)

    def answer(self) -> None:
        """Judge what has been pencilled. It is right if every new mark is."""
        if not (self.is_asking and self.exercise and self.game and self.game.pencil):
            return
        exercise, is_new = self.exercise, self.topic.practice.is_new
        new = {at: style for at, style in self.game.pencil.items() if is_new(exercise, at, style)}
        self.was_nothing_new = not new
        if new:
            self.job = Job(self._judge(exercise, new))
        else:
            self.game.clear_pencil()
            self.on_event("refused")

    def give_up(self) -> None:
        if self.is_asking:
            self._end("shown")

    def go_on(self) -> None:
        if self.outcome and not self.job.is_running:
            self.job = Job(self._set())

    def _set(self) -> Search[None]:
        self.exercise = yield from self.topic.practice.exercise(self.topic.technique, self._rng)
        self.game = Game(self.exercise.level)
        self.outcome, self.objection, self.was_nothing_new = None, None, False

    def _judge(self, exercise: Exercise, marks: PencilMarks) -> Search[None]:
        for pair, style in marks.items():
            self.objection = yield from self.topic.practice.objection(exercise, pair, style)
            if self.objection:
                self.on_event("warning")
                return self._end("wrong")
        self.on_event("gem")
        return self._end("right" if marks.keys() & exercise.step.pairs else "also_right")

    def _end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.topic.record(self._progress, is_right=outcome in RIGHT)

"""The steps that hints give for a whole puzzle, as text or as JSON."""

import json
from collections.abc import Sequence

from maze_game.cli.note_text import note_text
from maze_game.core.grid import Pair
from maze_game.core.level import Level
from maze_game.core.message import InputError, Message
from maze_game.core.search import Search
from maze_game.modes import MODES
from maze_game.modes.rules import PencilStyle, Step, Verdict


def all_steps(level: Level) -> Search[tuple[Verdict, list[Step]]]:
    """The verdict on a level and, if it can be won, every step from its start."""
    rules = MODES[level.mode].rules(level)
    if not rules.sketching:
        raise InputError("explain.no_steps", mode=Message(f"mode.{level.mode}"))
    verdict = yield from rules.verdict(rules.start, None)
    steps: list[Step] = []
    marks: dict[Pair, PencilStyle] = {}
    while not verdict.lost:
        if not (step := (yield from rules.sketching.next_step(rules.start, verdict, marks))):
            break
        steps.append(step)
        marks |= dict.fromkeys(step.pairs, "joined" if step.style == "joined" else "apart")
    return verdict, steps


def steps_json(steps: Sequence[Step], is_won: bool) -> str:
    records = [
        {
            "technique": step.technique,
            "sentence": " ".join(_pictures(step)),
            "pictures": 1 + len(step.note.steps),
            "joined": step.pairs if step.style == "joined" else [],
            "crossed": step.pairs if step.style == "apart" else [],
        }
        for step in steps
    ]
    return json.dumps({"solved": is_won and not _given(steps), "steps": records})


def steps_text(steps: Sequence[Step]) -> str:
    lines = []
    for number, step in enumerate(steps, 1):
        lines.append(f"{number}. {Message(f'technique.{step.technique}')}")
        lines += [f"   {picture}" for picture in _pictures(step)]
    if given := _given(steps):
        return "\n".join([*lines, str(Message("explain.given", n=given))])
    return "\n".join([*lines, str(Message("explain.solved", n=len(steps)))])


def _pictures(step: Step) -> list[str]:
    return [note_text(note) for note in (*step.note.steps, step.note)]


def _given(steps: Sequence[Step]) -> int:
    """How many of the steps were taken from a solution."""
    return sum(not step.is_deduced for step in steps)

"""The one sentence under the board."""

from typing import NamedTuple

from maze_game.core.level import Level
from maze_game.core.message import Message, catalogue
from maze_game.core.scene import Note
from maze_game.modes.rules import Verdict
from maze_game.play.game import Game


class Status(NamedTuple):
    tone: str  # "good", "trouble", "hint", "won", "plain", or "checking" until there is a verdict
    note: Note
    remedy: str = ""  # what to offer: "lost", "off_par", "step_back" or "ran_out"


def goal(level: Level) -> Message:
    """What wins, with a rule for each kind of mark on this board that needs one."""
    message = Message(f"goal.{level.mode}")
    for kind in sorted({mark.kind for mark in level.marks}, reverse=True):
        if (key := f"goal.{level.mode}.{kind}") in catalogue("en"):
            message = Message("goal.and", goal=message, rule=Message(key))
    return message


def status(game: Game, tip: Message | None = None) -> Status:
    """`tip` is what to say when there is nothing else."""
    mode, position = game.level.mode, game.position
    verdict, par = position.verdict, game.verdicts.par
    if game.help.remark:
        return Status(*game.help.remark)
    if verdict is None:
        return Status("checking", Note(Message("status.checking")))
    if game.is_won:
        key = f"won.{mode}" if verdict.cost == par else f"won.{mode}.off_par"
        count, target = game.tally()
        return Status("won", Note(Message(key, n=count, target=target, par=_par(game))))
    if game.help.is_warned(position):
        return _warning(game, verdict)
    if not game.help.tells_all or (tip and not position.depth and not game.help.is_checked):
        return Status("plain", Note(tip or goal(game.level)))
    if game.rules.wants_high:
        return Status("good", _best(verdict))
    return Status("good", Note(Message(f"status.on_par.{mode}")))


def _warning(game: Game, verdict: Verdict) -> Status:
    if verdict.lost and game.help.tells_all:
        return Status("trouble", verdict.lost, "" if game.verdicts.par is None else "lost")
    if verdict.lost:
        has_moves = game.rules.moves(game.position.state)
        return Status("trouble", verdict.lost, "step_back" if has_moves else "ran_out")
    message = Message(f"status.off_par.{game.level.mode}", n=verdict.cost, par=_par(game))
    return Status("trouble", Note(message), "off_par")


def _par(game: Game) -> Message:
    first = game.history.root.verdict
    return Message("par.proved" if first and first.proved else "par.found", par=game.verdicts.par)


def _best(verdict: Verdict) -> Note:
    return Note(Message("status.best" if verdict.proved else "status.best_found", n=verdict.cost))

"""The one sentence under the board."""

from typing import Literal, NamedTuple

from maze_game.core.level import Level
from maze_game.core.message import Message, Tone, catalogue, together
from maze_game.core.scene import Note
from maze_game.modes.rules import Verdict
from maze_game.play.game import Game


class Status(NamedTuple):
    """The sentence with its marks, and the remedy that is offered beside it."""

    tone: Tone
    note: Note
    remedy: Literal["lost", "off_par", "step_back", "ran_out", "write", "rub_out"] | None = None


def goal(level: Level) -> Message:
    """What wins, with a rule for each kind of mark on this board that needs one."""
    message = Message(f"goal.{level.mode}")
    for kind in sorted({mark.kind for mark in level.marks}, reverse=True):
        if (key := f"goal.{level.mode}.{kind}") in catalogue("en"):
            message = together(message, Message(key))
    return message


def status(game: Game, tip: Message | None = None) -> Status:
    """`tip` is what to say when there is nothing else."""
    mode, position = game.level.mode, game.position
    verdict = position.verdict
    if game.is_won:
        return Status("won", Note(_win(game)))
    if game.help.remark and (step := game.help.step):
        return Status(*game.help.remark, "rub_out" if step.style == "none" else "write")
    if game.help.remark and game.help.remark[0] != "plain":
        return Status(*game.help.remark)
    if verdict and game.help.is_warned(position):
        return _warning(game, verdict)
    if game.help.refusal:  # only now, so that it hides no hint or warning that still holds
        return Status("hint", game.help.refusal)
    if game.help.remark:
        return Status(*game.help.remark)
    if verdict is None:
        return Status("checking", Note(Message("status.checking")))
    if not game.help.tells_all or (tip and not position.depth and not game.help.is_checked):
        return Status("plain", Note(tip or goal(game.level)))
    if game.rules.wants_high:
        return Status("good", _best(verdict))
    return Status("good", Note(Message(f"status.on_par.{mode}")))


def _win(game: Game) -> Message:
    if game.verdicts.lacks_par:
        return Message("won.before_par")
    is_par = game.verdicts.meets_par(game.rules.cost(game.position.state))
    count, target = game.tally()
    key = f"won.{game.level.mode}" + ("" if is_par else ".off_par")
    return Message(key, n=count, target=target, par=_par(game))


def _warning(game: Game, verdict: Verdict) -> Status:
    if verdict.lost and game.help.tells_all:
        return Status("trouble", verdict.lost, None if game.help.is_hopeless else "lost")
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

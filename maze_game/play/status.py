"""The one sentence under the board."""

from typing import NamedTuple

from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.play.game import Game


class Status(NamedTuple):
    tone: str  # "good", "trouble", "hint", "won" or "plain"
    note: Note
    remedy: Message | None = None  # the key that helps, which the terminal words differently


def status(game: Game, warn_at_once: bool = True) -> Status:
    mode, verdict, outlook = game.level.mode, game.verdict, game.position.outlook
    if game.hint:
        return Status("trouble" if verdict == "lost" else "hint", game.hint)
    if verdict != "won" and not warn_at_once and game.rules.moves(game.position.state):
        return Status("plain", Note(Message(f"goal.{mode}")))
    if outlook is None:
        tone = "trouble" if verdict == "lost" else "plain"
        return Status(tone, Note(Message(f"status.{verdict}")))
    if outlook.lost:
        has_a_way_back = game.verdicts.par is not None
        return Status("trouble", outlook.lost, Message("remedy.lost") if has_a_way_back else None)

    par = game.verdicts.par
    if verdict == "won":
        key = f"won.{mode}" if outlook.cost == par else f"won.{mode}.off_par"
        count, target = game.tally()
        note = Note(Message(key, n=count, target=target, par=_par(game)))
        return Status("won", note)
    if not outlook.proved or (verdict == "on_par" and game.rules.wants_high):
        return Status("good", Note(_best(outlook.cost, outlook.proved)))
    if verdict == "on_par":
        return Status("good", Note(Message(f"status.on_par.{mode}")))
    note = Note(Message(f"status.off_par.{mode}", n=outlook.cost, par=_par(game)))
    return Status("trouble", note, Message("remedy.off_par"))


def _par(game: Game) -> Message:
    first = game.history.root.outlook
    return Message("par.proved" if first and first.proved else "par.found", par=game.verdicts.par)


def _best(score: int, proved: bool) -> Message:
    return Message("status.best" if proved else "status.best_found", n=score)

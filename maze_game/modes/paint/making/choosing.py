"""How every board gets just one solution: add the most useful clues, then drop the needless ones.

A clue is a number, a fence or a run of walls. `clues`, `sweep` and `walls` differ in which clues
they offer, and in how they measure the *doubt*: how much of the stroke is still undecided.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from maze_game.core.search import Report, Search

Clue = TypeVar("Clue")
Known = TypeVar("Known")


@dataclass
class Offer(Generic[Clue, Known]):
    """Clues that could be added next, and how the board would stand with them."""

    clues: Sequence[Clue]
    known: Known  # whatever the next offers are made from
    doubt: int
    price: int = 1


def add_best(
    first: Offer[Clue, Known],
    offers_after: Callable[[list[Clue], Known], Search[list[Offer[Clue, Known]] | None]],
    report: Report = lambda share: None,
) -> Search[list[Clue] | None]:
    """Starting from `first`, keep taking the offer that removes the most doubt for its price.

    `offers_after` is given the clues so far. It returns no offers once they are enough, and None
    if no clue can help, in which case so does this.
    """
    clues, taken = list(first.clues), first
    while offers := (yield from offers_after(clues, taken.known)):
        report(max(0, 1 - taken.doubt / max(1, first.doubt)))
        gains = [(taken.doubt - offer.doubt) / offer.price for offer in offers]
        taken = offers[gains.index(max(gains))]
        clues += taken.clues
    return None if offers is None else clues


def drop_needless(
    clues: list[Clue], are_enough: Callable[[list[Clue]], Search[bool]]
) -> Search[list[Clue]]:
    """Try to do without each clue in turn: later clues often make an early one needless."""
    kept: list[Clue] = []
    for place, clue in enumerate(clues):
        if not (yield from are_enough(kept + clues[place + 1 :])):
            kept.append(clue)
    return kept

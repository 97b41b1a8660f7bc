"""Giving the discs the numbers from 1 up, each once."""

from collections.abc import Container, Mapping
from itertools import combinations, product

from maze_game.core.grid import Cell

Unlikeness = Mapping[Cell, Mapping[int, float]]  # of each disc's writing to each number

_LEGIBLE = 0.55
_CLOSE = 0.1


def best_order(discs: Unlikeness) -> list[Cell]:
    """The discs by number. The clearest choose first, and then any two swap if that fits better."""
    numbers = range(1, len(discs) + 1)
    taken: dict[int, Cell] = {}
    for cell, number in sorted(product(discs, numbers), key=lambda pair: discs[pair[0]][pair[1]]):
        if number not in taken and cell not in taken.values():
            taken[number] = cell
    order = [taken[number] for number in numbers]
    while better := swaps(discs, order, within=-1e-9):
        order = better[0]
    return order


def swaps(discs: Unlikeness, order: list[Cell], within: float = _CLOSE) -> list[list[Cell]]:
    """The orders with two discs swapped that fit nearly as well, the best first."""
    found = []
    for (a, one), (b, other) in combinations(enumerate(order, 1), 2):
        loss = discs[one][b] + discs[other][a] - discs[one][a] - discs[other][b]
        if loss < within:
            found.append((loss, [{one: other, other: one}.get(cell, cell) for cell in order]))
    return [swapped for _, swapped in sorted(found)]


def unmatched(discs: Unlikeness, order: list[Cell], covered: Container[Cell]) -> list[int]:
    """The numbers that went to a disc which does not show them.

    One disc that is illegible, or partly covered by a pointer, may have the number that is left.
    """
    illegible: list[int] = []
    contrary: list[int] = []
    for number, cell in enumerate(order, 1):
        best = min(discs[cell].values())
        if best > _LEGIBLE:
            illegible.append(number)
        elif discs[cell][number] > best + _CLOSE:
            (illegible if cell in covered else contrary).append(number)
    return contrary or (illegible if len(illegible) > 1 else [])

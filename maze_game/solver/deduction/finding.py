"""One thing that can be seen on a sheet: a step of a hint, or a fault that shows a loss."""

from dataclasses import dataclass
from typing import Literal

from maze_game.solver.deduction.sheet import Ending, Sheet
from maze_game.solver.paint.board import Edges, Tiles

StepKind = Literal[
    "dead_end",
    "two_ways",
    "one_way",
    "order",
    "loop",
    "short_cut",
    "room",
    "what_if",
    "choice",  # not deduced: there are several solutions
    "beyond",  # not deduced: no technique applies
]
FaultKind = Literal[
    "crowded",
    "closed_loop",
    "early_end",
    "boxed_in",
    "cut_off",
    "behind_flag",
    "dead_ends",
    "false_end",
    "no_end",
    "skipped",
    "blocked",
    "behind_one",
    "between_two",
    "stranded",
    "split",
    "two_pockets",
    "false_pocket",
    "crossing",
    "imbalance",
    "room_imbalance",
]


@dataclass(frozen=True)
class Finding:
    """A step decides the edges `on` or `off`. A fault decides none: the sheet cannot be won."""

    kind: StepKind | FaultKind
    sheet: Sheet
    tiles: Tiles = 0  # what it is about
    area: Tiles = 0  # a room, or a run of lines
    stops: tuple[int, ...] = ()  # the start, numbers or finish that it names, in order
    on: Edges = 0
    off: Edges = 0
    endings: tuple[Ending, ...] = ()  # that it rests on
    chain: tuple["Finding", ...] = ()  # of a what-if: the steps after the guess, and the fault

    @property
    def edges(self) -> Edges:
        return self.on | self.off

    def written(self, sheet: Sheet) -> Sheet:
        """A sheet with this step's marks added."""
        return sheet.marked(self.on, self.off)

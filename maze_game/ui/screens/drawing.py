"""Drawing on the board, in a game or an exercise: with the pointer, and with the keys."""

from collections.abc import Callable

from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.scene import Scene
from maze_game.modes.rules import PencilStyle, Sketching
from maze_game.play.game import Game
from maze_game.play.pencil import Pencil
from maze_game.play.steering import Gesture
from maze_game.ui.canvas.board import BoardView
from maze_game.ui.geometry import Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press


class Dragging:
    """Passes the pointer to a gesture, from a press on a tile to its release."""

    def __init__(
        self, board: BoardView, begin: Callable[[Spot, Cell, bool], Gesture | None]
    ) -> None:
        """`begin` is told where the press was, and whether it was of the right button."""
        self._board, self._begin = board, begin
        self._gesture: Gesture | None = None
        self._last: Spot = (0, 0)

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "hover" or not (spot := self._board.spot_at(pointer.x, pointer.y)):
            return
        if pointer.kind in ("press", "right"):
            cell = self._board.cell_of(spot)
            self._gesture = self._begin(spot, cell, pointer.kind == "right") if cell else None
        elif self._gesture and pointer.kind.endswith("drag"):
            self._gesture.drag(spot, self._board.cells_along(self._last, spot))
        elif self._gesture and pointer.kind == "release":
            self._gesture.release(self._last)
            self._gesture = None
        self._last = spot


class KeyPencil:
    """A pencil that the arrows move. Enter puts it down for a line, and X for crosses."""

    def __init__(self, game: Game, sketching: Sketching, cell: Cell) -> None:
        self._game, self._sketching, self.cell = game, sketching, cell
        self._pencil: Pencil | None = None

    @property
    def is_down(self) -> bool:
        return self._pencil is not None

    def lift(self) -> None:
        self._pencil = None

    def press(self, press: Press, scene: Scene) -> bool:
        """Take a key. One that is not the pencil's lifts it, and gives False."""
        if direction := DIRECTIONS.get(press.action):
            ahead = grid.step(self.cell, direction)
            is_shown = ahead[0] in scene.rows and ahead[1] in scene.columns
            if self._pencil.draw_to(ahead) if self._pencil else is_shown:
                self.cell = ahead
            return True
        is_own = press.action == "enter" or press.key == "x"
        style: PencilStyle = "joined" if press.action == "enter" else "apart"
        goes_down = is_own and not self._pencil
        self._pencil = Pencil(self._game, self._sketching, self.cell, style) if goes_down else None
        return is_own

"""Playing a mode in which moves are picks: a cursor, what it would do, and the rival."""

from functools import partial
from itertools import product
from typing import Any

from maze_game.core import grid
from maze_game.core.scene import Floating, Note, Scene
from maze_game.modes.picking import Picking
from maze_game.play.game import Game
from maze_game.play.history import Position
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.play import PlayScreen
from maze_game.ui.screens.screen import Host
from maze_game.ui.window import FRAME_SECONDS

SIDE_PANEL, PANEL_GAP, PANEL_HEIGHT = 150, 14, 400
UNPICKED_OPACITY = 0.4


def _small_board(panel: Box) -> Box:
    return Box(panel.x + 10, panel.y + 198, panel.width - 20, panel.width - 20)


def _caption(ui: Widgets, panel: Box, down: float, text: str) -> None:
    at = panel.centre[0], panel.y + down
    ui.text(at, text, SMALL, ui.theme.faint, "center", panel.width - 12)


class PickScreen(PlayScreen):
    def __init__(self, host: Host, game: Game, rules: Picking[Any]) -> None:
        super().__init__(host, game)
        self._rules = rules
        self._cursor = next(map(grid.read, game.rules.moves(game.position.state)), (0, 0))
        self._followed: Note | None = None
        self._picked: tuple[Position, float] | None = None  # where the last pick led, and when
        self._moving: list[Floating] | None = None
        self._looked_ahead = game.position, 0  # how far into the rival's game, and from where

    def press(self, press: Press) -> bool:
        if direction := DIRECTIONS.get(press.action):
            if self.game.level.inside(ahead := grid.step(self._cursor, direction)):
                self._cursor = ahead
        elif press.action == "enter" and not self.game.is_over:
            self._pick()
        elif press.action == "watch":
            self._look_ahead()
        else:
            return super().press(press)
        return True

    def point(self, pointer: Pointer) -> None:
        board = self.window.board
        if cell := board.cell_of(board.spot_at(pointer.x, pointer.y)):
            if cell != self._cursor:
                self._cursor = cell
                self.window.repaint()
            if pointer.kind == "press":
                self._pick()

    def update(self) -> None:
        super().update()
        position, note = self.game.position, self.status.shown.note
        if note is not self._followed and "go" in note.marks.values() and position.verdict:
            self._cursor = grid.read(position.verdict.moves[0])  # so that Enter takes the hint
        self._followed, self._moving = note, None
        if self._picked and self._picked[0] is position and position.parent:
            elapsed = self.window.now - self._picked[1]
            self._moving = self._rules.animate(position.parent.state, position.move, elapsed)
        if self._moving is not None:
            self.window.repaint(after=FRAME_SECONDS)

    def draw_board(self, ui: Widgets, box: Box) -> None:
        board, rules, scene = self.window.board, self._rules, self.scene.copy()
        square = box.centred(box.width - 2 * (SIDE_PANEL + PANEL_GAP), box.height)
        state: Any = self.game.position.state
        move = self._move() if self._moving is None else None
        preview = rules.preview(state, move) if move else None
        if preview:
            scene.mark({c: mark for c, mark in preview.marks.items() if not scene.look(c).mark})
        if self._moving is not None:
            scene.tiles, scene.special = [bytes(len(row)) for row in scene.tiles], {}
        board.show(square, scene, ui.theme)
        shows_cursor = self._moving is None and not self.game.is_over
        board.overlay(cursor=self._cursor if shows_cursor else None, floating=self._moving or ())
        reach = min(square.width, square.height) + 2 * (SIDE_PANEL + PANEL_GAP)
        both = box.centred(reach, PANEL_HEIGHT)
        self._draw_player(ui, both._replace(width=SIDE_PANEL), move)
        self._draw_rival(ui, both._replace(x=both.right - SIDE_PANEL, width=SIDE_PANEL))

    def own_chips(self, ui: Widgets) -> list[Chip]:
        return [
            Chip(ui.say("key.arrows"), "choose"),
            Chip("Enter", "pick", self._pick),
            Chip(self.key_for("watch"), "rival", self._look_ahead),
        ]

    def _draw_player(self, ui: Widgets, panel: Box, move: str | None) -> None:
        """The score, par, and where the blocks would land after the pick under the cursor."""
        rules, state, par = self._rules, self.game.position.state, self.game.verdicts.par
        ui.panel(panel, ui.theme.card, 16)
        mood = self.scene.mood if self._moving is None else "cheering"
        goal = ui.say("pick.par", n="?" if par is None else par)
        self._draw_score(ui, panel, "mimi", mood, rules.cost(state), goal)
        if move:
            after = partial(self._scene_of, rules.play(state, move))
            ui.thumbnail(_small_board(panel), ("after", state, move), after, ui.theme.card)
            self._draw_pick(ui, panel, ui.say("pick.after"), state, move)
        elif self._moving is None and not self.game.is_over:
            room = _small_board(panel)
            ui.text(
                room.centre, ui.say("pick.none"), SMALL, ui.theme.faint, "center", room.width, 5
            )

    def _draw_rival(self, ui: Widgets, panel: Box) -> None:
        """Draw the rival, who picks on a board of its own, once for each pick of the player's."""
        rules, picks = self._rules, self._rules.rival()
        score, total = self.game.tally()
        fill = ui.card("rival", panel, self._look_ahead, radius=16)
        ui.targets[-1] = ui.targets[-1]._replace(takes_focus=False)
        if total is None:
            return
        turn = self._rival_turn()
        mood = "worried" if score > total else "happy"
        so_far = rules.cost(picks[turn][0]) if turn < len(picks) else total
        self._draw_score(ui, panel, "shark", mood, so_far, ui.say("pick.total", n=total))
        if turn < len(picks):
            picking = partial(self._scene_of, *picks[turn])
            ui.thumbnail(_small_board(panel), ("picking", picks[turn]), picking, fill)
            title = ui.say("pick.turn", turn=turn + 1, turns=len(picks))
            self._draw_pick(ui, panel, title, *picks[turn])
        else:
            last = rules.play(*picks[-1]) if picks else rules.start
            ui.thumbnail(_small_board(panel), ("left", last), partial(self._scene_of, last), fill)
            _caption(ui, panel, 182, ui.say("pick.done"))

    def _draw_score(
        self, ui: Widgets, panel: Box, who: str, mood: str, score: int, goal: str
    ) -> None:
        x = panel.centre[0]
        ui.face(who, (x, panel.y + 50), 80, mood)
        ui.text((x, panel.y + 110), str(score), LARGE, ui.theme.text, "center", bold=True)
        ui.text((x, panel.y + 138), goal, BODY, ui.theme.text, "center", panel.width - 12)

    def _draw_pick(self, ui: Widgets, panel: Box, title: str, state: Any, move: str) -> None:
        rules = self._rules
        gain = rules.cost(rules.play(state, move)) - rules.cost(state)
        _caption(ui, panel, 182, title)
        at = panel.centre[0], panel.y + 352
        ui.text(at, f"+{gain}", LARGE, ui.theme.good, "center", bold=True)
        if preview := rules.preview(state, move):
            _caption(ui, panel, 378, preview.message.render(ui.language))

    def _scene_of(self, state: Any, move: str = "") -> Scene:
        """The scene of a state. With a move, all but what it takes is dimmed."""
        rules, scene = self._rules, self.scene.copy()
        scene.special = {}
        rules.draw(scene, state, ())
        if preview := move and rules.preview(state, move):
            for cell in set(product(scene.rows, scene.columns)).difference(preview.marks):
                scene.change(cell, opacity=UNPICKED_OPACITY)
            scene.annotate(preview)
        return scene

    def _rival_turn(self) -> int:
        position, picks = self.game.position, len(self._rules.rival())
        level = picks if self.game.is_over else min(position.depth, picks)
        looked_from, ahead = self._looked_ahead
        return (level + ahead * (looked_from is position)) % (picks + 1)

    def _look_ahead(self) -> None:
        looked_from, ahead = self._looked_ahead
        self._looked_ahead = self.game.position, ahead * (looked_from is self.game.position) + 1

    def _move(self) -> str | None:
        return self._rules.move_at(self.game.position.state, self._cursor)

    def _pick(self) -> None:
        self.note_input()
        if self.game.move(self._move() or "") and self.animates:
            self._picked = self.game.position, self.window.now

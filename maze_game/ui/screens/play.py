"""What playing looks like in every mode: the count above, the board, the verdict below."""

from typing import TYPE_CHECKING

from maze_game.core.message import Message, printable
from maze_game.core.scene import Note, Scene
from maze_game.play.campaign import entry_of
from maze_game.play.game import Game
from maze_game.play.status import Status, status
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.input.keys import Press
from maze_game.ui.screens.screen import Screen, work_until

if TYPE_CHECKING:
    from maze_game.ui.app import App

CHECKING_SHOWN_AFTER = 0.15  # seconds
MOODS = {"trouble": "worried", "won": "cheering"}


class PlayScreen(Screen):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.is_trial = game is not app.session.game
        self._entry = None if self.is_trial else entry_of(game.level)
        self._status = Status("plain", Note(Message(f"goal.{self.mode}")))
        self._checking_since: float | None = None
        self._scene: tuple[object, Scene] | None = None
        self._drawn_revision = -1

    @property
    def mode(self) -> str:
        return self.game.level.mode

    @property
    def animates(self) -> bool:
        return not self.app.progress.settings.reduced_motion

    def draw_board(self, ui: Widgets, box: Box, scene: Scene) -> None:
        raise NotImplementedError

    def own_chips(self, ui: Widgets) -> list[Chip]:
        raise NotImplementedError

    def press(self, press: Press) -> bool:
        game = self.game
        actions = {
            "undo": game.undo,
            "redo": game.redo,
            "reset": game.reset,
            "rewind": game.back_to_good,
            "hint": game.ask_hint,
            "copy": self._share,
            "enter": self._go_on,
        }
        if press.action not in actions:
            return False
        actions[press.action]()
        return True

    def leave(self) -> None:
        if self.is_trial:
            self.stage.pop()
        else:
            self.stage.ask_to_quit()

    def takes_input(self, deadline: float) -> bool:
        """Keys typed after Backspace are meant for where it leads, so they wait a moment for it."""
        is_rewinding = work_until(deadline, lambda: self.game.is_rewinding, self.game.think)
        return not is_rewinding or self._checking_is_shown()

    def advance(self, deadline: float) -> bool:
        is_thinking = work_until(deadline, lambda: self.game.is_thinking, self.game.think)
        if self.game.verdict != "checking" and not self.game.is_rewinding:
            self._checking_since = None
        elif self._checking_since is None:
            self._checking_since = self.app.now
        return is_thinking

    def has_changed(self) -> bool:
        shows_checking = self._status.note.message.key == "status.checking"
        is_due = (
            self._checking_is_shown() and self.game.verdict == "checking" and not shows_checking
        )
        return self.game.revision != self._drawn_revision or (is_due and self._warns)

    def title(self, ui: Widgets) -> str:
        return " · ".join((ui.say(f"title.{self.mode}"), self._name(ui), self._count("/")))

    def draw(self, ui: Widgets) -> None:
        frame = ui.frame
        shown = self._current_status()
        self.draw_board(ui, frame.band(76, frame.height - 180), self._annotated(shown))
        self._drawn_revision = self.game.revision
        # Tk repaints one rectangle around all changes, so the board's go out on their own.
        if self.app.root.winfo_ismapped():
            self.app.root.update_idletasks()
        self._draw_header(ui, frame)
        self._draw_chips(ui, frame)
        line = frame.band(frame.height - 97, 46)
        if shown.tone == "won":
            self._draw_win(ui, line.centred(ui.page.width, line.height), shown)
        else:
            remedy = self.game.back_to_good if shown.tone == "trouble" else self.game.ask_hint
            advice = ui.say(shown.remedy.key, key=self.key_for("rewind")) if shown.remedy else ""
            sentence = ui.joined(shown.note.message.render(ui.language), advice, line.width - 44)
            ui.status(line, shown.tone, sentence, remedy)

    @property
    def _warns(self) -> bool:
        return self.app.progress.settings.warn == "at_once"

    def _checking_is_shown(self) -> bool:
        since = self._checking_since
        return since is not None and self.app.now - since >= CHECKING_SHOWN_AFTER

    def _current_status(self) -> Status:
        game = self.game
        fresh = status(game, self._warns)
        if fresh.note.message.key == "status.checking" and not self._checking_is_shown():
            # Most verdicts come within a frame or two, and the line should not flicker meanwhile.
            is_calm = self._status.tone in ("good", "plain")
            fresh = self._status if is_calm else Status("plain", Note(Message(f"goal.{self.mode}")))
        elif game.position.depth == 0 and fresh.tone in ("good", "plain"):
            key = f"tip.{self._entry.chapter}" if self._entry else f"goal.{self.mode}"
            if game.verdict != "checking":
                fresh = Status("plain", Note(Message(key)))
        self._status = fresh
        return fresh

    def _annotated(self, shown: Status) -> Scene:
        key = self.game.position, tuple(self.game.pencil.items()), shown.tone, shown.note[1:]
        if self._scene is None or self._scene[0] != key:
            scene = self.game.scene()
            scene.annotate(shown.note)
            scene.mood = MOODS.get(shown.tone, "happy")
            self._scene = key, scene
        return self._scene[1]

    def _name(self, ui: Widgets) -> str:
        origin = self.app.session.origin
        if self._entry:
            return self._entry.name(ui.language)
        if origin.kind in ("daily", "endless") and not self.is_trial:
            return ui.say(f"menu.{origin.kind}")
        return printable(self.game.level.name) or ui.say("play.untitled")

    def _caption(self, ui: Widgets) -> str:
        origin, parts = self.app.session.origin, [ui.say(f"mode.{self.mode}")]
        if self.is_trial:
            parts.append(ui.say("play.trial"))
        elif self._entry:
            parts.append(str(self._entry.number))
        elif origin.kind == "endless":
            parts.append(ui.say("play.difficulty", n=origin.order[2]))
        elif origin.day:
            parts.append(printable(origin.day))
        return " · ".join(parts)

    def _count(self, between: str) -> str:
        count, target = self.game.tally()
        return f"{count}{between}{'?' if target is None else target}"

    def _draw_header(self, ui: Widgets, frame: Box) -> None:
        theme = ui.theme
        ui.text((frame.x, 24), self._caption(ui), SMALL, theme.faint)
        ui.text((frame.x, 48), self._name(ui), LARGE, theme.text, width=frame.width - 346)
        ui.text((frame.right, 24), ui.say(f"counter.{self.mode}"), SMALL, theme.faint, "e")
        ui.text((frame.right, 48), self._count(" / "), LARGE, theme.text, "e", 130)
        count, target = self.game.tally()
        bar = Box(frame.right - 330, 44, 196, 10)
        share = min(1, count / target) if target else float(count > 0)
        ui.panel(bar, theme.card_lit, 5)
        ui.panel(bar._replace(width=10 + (bar.width - 10) * share), theme.accent, 5)

    def _draw_chips(self, ui: Widgets, frame: Box) -> None:
        game, key = self.game, self.key_for
        chips = [
            *self.own_chips(ui),
            Chip(key("undo"), "undo", game.undo),
            Chip(key("redo"), "redo", game.redo),
            Chip(key("hint"), "hint", game.ask_hint),
            Chip("Shift", "reset", game.reset),
        ]
        if self.is_trial:
            chips.append(Chip("Esc", "editor", self.leave))
        else:
            chips.append(Chip(key("menu"), "menu", self.stage.show_menu))
            chips.append(Chip("Esc", "quit", self.leave))
        ui.chips(chips, frame)
        asides = Chip("F1", "rules", self.show_help), Chip("Ctrl+C", "share", self._share)
        ui.chips(asides, Box(frame.right - 330, 0, 216, 50))

    def _draw_win(self, ui: Widgets, box: Box, shown: Status) -> None:
        ui.panel(box, ui.theme.card, 16)
        ui.stars((box.x + 62, box.centre[1]), self.game.stars, 28)
        lost = [ui.say(f"blemish.{fault}") for fault in self.game.blemishes if fault != "par"]
        room = box.width - 310
        sentence = ui.joined(shown.note.message.render(ui.language), " ".join(lost), room)
        ui.text((box.x + 122, box.centre[1]), sentence, BODY, ui.theme.text, "w", room, 2)
        button = Box(box.right - 176, box.y + 5, 170, box.height - 10)
        label = ui.say("play.back" if self.is_trial else "play.next")
        ui.button("next", button, label, self._go_on, lit=True)
        ui.targets[-1] = ui.targets[-1]._replace(takes_focus=False)

    def _share(self) -> None:
        self.stage.copy_code(self.game.level)

    def _go_on(self) -> None:
        if not self.game.is_over:
            return
        self.game.think_it_through()  # the stars must be settled before the game is put away
        if self.game.verdict != "won":
            return
        if self.is_trial:
            self.stage.pop()
        elif self.app.session.go_on():
            self.stage.show_game()
        else:
            self.stage.show_menu()

"""A mode's tools, the one in hand, and the brush's colour."""

from itertools import pairwise

from maze_game.core.level import Level, filled
from maze_game.core.message import Message, catalogue
from maze_game.core.scene import Scene
from maze_game.editor.draft import Draft
from maze_game.editor.edits import draft_scene
from maze_game.editor.gestures import Gesture, begin
from maze_game.modes import editing_of
from maze_game.modes.mode import Mode
from maze_game.modes.symbol import Symbol

PAINTS = [0xE5484D, 0xFF9335, 0xFFD43B, 0x4CB858, 0x3E9BF0, 0x9B6BDF, 0xFFA8BC, 0xB0713F]
PAINTS += [0xFFFFFF, 0x9AA3B5, 0x33304A]


class Toolbox:
    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self._tools = editing_of(mode.name).tools
        self.names = list(self._tools)
        self.name = self.names[0]
        self.colour: int | None = PAINTS[0]  # None rubs colour out

    @property
    def is_brush(self) -> bool:
        return "colour" in self._tools[self.name].kinds

    def colours(self, level: Level) -> list[int | None]:
        """The usual ones, then those that a picture brought, then none."""
        return [*dict.fromkeys((*PAINTS, *level.palette)), None]

    def take(self, name: str, level: Level) -> None:
        """Taking the brush again takes its next colour."""
        if name == self.name and self.is_brush:
            colours = self.colours(level)
            self.colour = dict(pairwise(colours)).get(self.colour, PAINTS[0])
        self.name = name

    def begin(self, draft: Draft, erases: bool = False) -> Gesture:
        is_dry = self.is_brush and self.colour is None
        return begin(draft, self.symbol(self.name), erases or is_dry)

    def symbol(self, name: str) -> Symbol:
        symbol = self._tools[name]
        is_loaded = "colour" in symbol.kinds and self.colour is not None
        return symbol._replace(value=self.colour or 0) if is_loaded else symbol

    def label(self, name: str, language: str) -> str:
        return catalogue(language).get(f"editor.tool.{name}", name)

    def instruction(self, is_taking_arrows: bool) -> Message:
        if is_taking_arrows:
            return Message(f"editor.arrows.{self._tools[self.name].kinds[0]}")
        own = f"editor.how.{self.name}"
        usual = "editor.how.piece" if self._tools[self.name].kinds else "editor.how.tile"
        return Message(own if own in catalogue("en") else usual)

    def icon(self, name: str) -> Scene:
        """A tile that the tool has been used on."""
        draft, symbol = Draft(filled(self.mode.name, 1, 1)), self.symbol(name)
        if symbol.kinds in (("fence",), ("stroke",)):
            draft = Draft(filled(self.mode.name, 2, 2))
        gesture = begin(draft, symbol)
        gesture.press((0, 0), (0, 0))
        gesture.drag((-0.5, 0.5), (1.5, 0.5), [(1, 0), (1, 1), (0, 1)][: 3 * gesture.takes_arrows])
        scene = draft_scene(draft.level)
        scene.lay_ribbon(draft.stroke)
        return scene

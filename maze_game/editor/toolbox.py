"""A mode's tools, the one in hand, and the brush's colour."""

from itertools import pairwise

from maze_game.core.level import Level, filled
from maze_game.core.message import Message, catalogue
from maze_game.core.scene import Scene
from maze_game.editor.draft import Draft
from maze_game.editor.edits import draft_scene
from maze_game.editor.gestures import Colouring, Gesture, begin, gesture_for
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
        return gesture_for(self._tools[self.name]) is Colouring

    def colours(self, level: Level) -> list[int | None]:
        """The brush's colours: the usual ones, any others in the level, and None for the eraser."""
        return [*dict.fromkeys((*PAINTS, *level.palette)), None]

    def take(self, name: str, level: Level) -> None:
        """Choose a tool. Choosing the brush again moves on to its next colour."""
        if name == self.name and self.is_brush:
            colours = self.colours(level)
            self.colour = dict(pairwise(colours)).get(self.colour, PAINTS[0])
        self.name = name

    def begin(self, draft: Draft, erases: bool = False) -> Gesture:
        is_eraser = self.is_brush and self.colour is None
        return begin(draft, self.symbol(self.name), erases or is_eraser)

    def symbol(self, name: str) -> Symbol:
        symbol = self._tools[name]
        if gesture_for(symbol) is Colouring and self.colour is not None:
            return symbol._replace(value=self.colour)
        return symbol

    def label(self, name: str, language: str) -> str:
        return catalogue(language).get(f"editor.tool.{name}", name)

    def instruction(self, is_taking_arrows: bool) -> Message:
        if is_taking_arrows:
            return Message(f"editor.arrows.{self.name}")
        own = f"editor.how.{self.name}"
        usual = "editor.how.piece" if self._tools[self.name].kinds else "editor.how.tile"
        return Message(own if own in catalogue("en") else usual)

    def icon(self, name: str) -> Scene:
        """A tiny board that the tool has been used on."""
        symbol = self.symbol(name)
        spans_tiles = gesture_for(symbol).takes_arrows
        side = 2 if spans_tiles else 1
        draft = Draft(filled(self.mode.name, side, side))
        gesture = begin(draft, symbol)
        gesture.press((0, 0), (0, 0))
        if spans_tiles:  # down the middle line, and round the other three tiles
            gesture.drag((-0.5, 0.5), (1.5, 0.5), [(1, 0), (1, 1), (0, 1)])
        scene = draft_scene(draft.level)
        scene.lay_ribbon(draft.stroke)
        return scene

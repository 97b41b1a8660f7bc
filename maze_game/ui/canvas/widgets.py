"""The parts that screens are made of, in the player's theme and language."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from maze_game.art import sprites
from maze_game.art.picture import thumbnail
from maze_game.art.theme import Theme
from maze_game.core.message import Message, printable
from maze_game.core.scene import Scene
from maze_game.ui.canvas.focus import Action, Target
from maze_game.ui.canvas.painter import Painter
from maze_game.ui.canvas.text_entry import TextEntry
from maze_game.ui.geometry import HEIGHT, WIDTH, Box

MARGIN = 28
SMALL, BODY, LARGE = 13, 15, 22  # text sizes; each further one costs time at start


class Chip(NamedTuple):
    """A key and what it does, along the bottom of the window."""

    key: str
    label: str  # of the catalogue's "chip." entries
    action: Action | None = None
    costs_a_star: bool | None = None  # False keeps room for the cost, so that the row stays put


class Widgets:
    """Lives for one frame, and collects what can be clicked in it."""

    def __init__(
        self,
        painter: Painter,
        entry: TextEntry,
        theme: Theme,
        language: str,
        focus: str,
        hover: str,
    ) -> None:
        self.painter, self.theme, self.language = painter, theme, language
        self.focus, self.hover = focus, hover
        self.text, self.panel = painter.text, painter.panel
        self.window = painter.box
        self.frame = Box(MARGIN, 0, painter.box.width - 2 * MARGIN, painter.box.height)
        self.page = painter.box.centred(WIDTH - 2 * MARGIN, HEIGHT)  # for what does not stretch
        self.targets: list[Target] = []
        self.pills: list[Box] = []  # where warnings and hints stand, which no notice may cover
        self._entry = entry

    def say(self, key: str, /, **values: object) -> str:
        return Message(key, **values).render(self.language)

    def joined(self, first: str, second: str, room: float) -> str:
        """Two sentences on one line if they fit, or else a line each if those do."""
        together = f"{first}  {second}".rstrip()
        whole, *each = (self.painter.measure(text, BODY) for text in (together, first, second))
        return f"{first}\n{second}" if max(each) <= room < whole else together

    def card(
        self, name: str, box: Box, action: Action, lit: bool = False, radius: float = 12
    ) -> str:
        """A clickable panel. Returns its colour."""
        self.targets.append(Target(name, box, action))
        if name == self.focus:
            self.panel(box.inset(-4), self.theme.text, radius + 4)
            self.panel(box.inset(-1.5), self.theme.ground, radius + 1.5)
        plain = self.theme.card_lit if name == self.hover else self.theme.card
        fill = self.theme.accent if lit else plain
        self.panel(box, fill, radius)
        return fill

    def button(
        self,
        name: str,
        box: Box,
        label: str,
        action: Action,
        lit: bool = False,
        takes_focus: bool = True,
    ) -> None:
        self.card(name, box, action, lit, radius=10)
        self.targets[-1] = self.targets[-1]._replace(takes_focus=takes_focus)
        colour = self.theme.on_accent if lit else self.theme.text
        self.text(box.centre, label, BODY, colour, "center", max(box.width - 12, 24), bold=lit)

    def choices(
        self, name: str, box: Box, options: Sequence[tuple[str, bool, Action]], gap: float = 8
    ) -> None:
        """A row of (label, is chosen, action). The chosen one is underlined, not just lit."""
        boxes = box.grid(len(options), gap=gap)
        for number, (place, (label, chosen, action)) in enumerate(zip(boxes, options, strict=True)):
            self.button(f"{name}:{number}", place, label, action, lit=chosen)
            if chosen:
                self.underline(place)

    def options(
        self, rows: Mapping[str, Mapping[Any, str]], chosen: dict[str, Any], prefix: str
    ) -> None:
        """Down the page, a row of labelled values for each name. A click sets it in `chosen`."""
        for number, (name, labels) in enumerate(rows.items()):
            row = self.page.band(108 + 88 * number, 46)
            self.text((row.x, row.y - 16), self.say(f"{prefix}.{name}"), BODY, self.theme.faint)
            choices = [
                (label, value == chosen[name], partial(chosen.__setitem__, name, value))
                for value, label in labels.items()
            ]
            self.choices(name, row, choices)

    def bar(self, box: Box, share: float) -> None:
        """How much of some work is done, from 0 to 1."""
        filled = box.height + (box.width - box.height) * min(1, share)  # a dot at the least
        self.panel(box, self.theme.card_lit, box.height / 2)
        self.panel(box._replace(width=filled), self.theme.accent, box.height / 2)

    def underline(self, box: Box) -> None:
        self.panel(Box(box.centre[0] - 10, box.bottom - 5, 20, 3), self.theme.on_accent, 1)

    def text_field(
        self,
        name: str,
        box: Box,
        text: str,
        prompt: str,
        on_change: Callable[[str], None],
        on_enter: Action,
    ) -> None:
        self.card(name, box, on_enter, radius=10)
        self.targets[-1] = self.targets[-1]._replace(is_field=True)
        inner = Box(box.x + 10, box.y + 3, box.width - 20, box.height - 6)
        if name == self.focus:
            self._entry.show(inner, text, on_change, self.theme)
        else:
            colour = self.theme.text if text else self.theme.faint
            self.text(
                (inner.x, inner.centre[1]),
                printable(text) or prompt,
                BODY,
                colour,
                "w",
                inner.width,
            )

    def heading(self, title: str, detail: str = "", box: Box | None = None) -> None:
        box = box or self.page
        width = self.text((box.x, box.y + 40), title, LARGE, self.theme.text, width=box.width * 0.6)
        if detail:
            room = box.width - width - 20
            self.text((box.right, box.y + 42), detail, BODY, self.theme.faint, "e", room)

    def chips(
        self, chips: Sequence[Chip], box: Box | None = None, to_the_right: bool = False
    ) -> None:
        """If they do not all fit, those that cannot be clicked go first, and then spare room."""
        box = box or self.page
        measure = partial(self.painter.measure, size=SMALL)

        def label_of(chip: Chip, with_cost: bool) -> str:
            return self.say(f"chip.{chip.label}") + " −★" * with_cost

        def widths(chip: Chip) -> tuple[float, float]:
            longest = label_of(chip, chip.costs_a_star is not None)
            return measure(chip.key) + 14, measure(longest) + 6

        if sum(sum(widths(chip)) + 12 for chip in chips) > box.width:
            chips = [chip for chip in chips if chip.action]
        needed = sum(sum(widths(chip)) for chip in chips)
        gap = max(4, min(18, (box.width - needed) / len(chips)))
        squeeze = min(1, (box.width - gap * (len(chips) - 1)) / needed)
        spare = box.width - needed * squeeze - gap * (len(chips) - 1)
        x, y = box.x + spare * to_the_right, box.bottom - 40
        for chip in chips:
            key_width, label_width = (width * squeeze for width in widths(chip))
            name, cap = f"chip:{chip.label}", Box(x, y, key_width, 24)
            if chip.action:
                whole = Box(x - 3, y - 6, key_width + label_width + 6, 36)
                self.targets.append(Target(name, whole, chip.action, takes_focus=False))
            is_lit = name == self.hover
            self.panel(cap, self.theme.card_lit if is_lit else self.theme.card, 6)
            self.text(cap.centre, chip.key, SMALL, self.theme.text, "center", key_width - 2)
            colour = self.theme.text if is_lit else self.theme.faint
            label = label_of(chip, bool(chip.costs_a_star))
            self.text((cap.right + 5, y + 12), label, SMALL, colour, "w", label_width)
            x += key_width + label_width + gap

    def stars(
        self, centre: tuple[float, float], earned: int, size: float, of: int = 3, lit: bool = False
    ) -> None:
        """`lit` is for stars on a lit card."""
        colour = self.theme.on_accent if lit else self.theme.star
        for number in range(of):
            shape = self.painter.pixels(size), colour, number < earned
            x = centre[0] + (number - (of - 1) / 2) * size * 1.1
            self.painter.picture((x, centre[1]), ("star", *shape), partial(sprites.star, *shape))

    def rosette(self, centre: tuple[float, float], size: float) -> None:
        shape = self.painter.pixels(size), self.theme.good, self.theme.ground
        self.painter.picture(centre, ("rosette", *shape), partial(sprites.rosette, *shape))

    def mimi(self, centre: tuple[float, float], size: float, mood: str = "happy") -> None:
        self.face("mimi", centre, size, mood)

    def face(self, who: str, centre: tuple[float, float], size: float, mood: str) -> None:
        shape = who, mood, self.painter.pixels(size)
        self.painter.picture(centre, shape, partial(sprites.face, *shape))

    def thumbnail(self, box: Box, key: Hashable, scene: Callable[[], Scene], ground: str) -> None:
        size = self.painter.pixels(box.width), self.painter.pixels(box.height)
        self.painter.picture(
            box.centre,
            ("scene", key, size, self.theme, ground),
            lambda: thumbnail(scene(), size, self.theme, ground),
        )

    def status(self, box: Box, tone: str, sentence: str, action: Action | None = None) -> None:
        """Trouble and hints stand on a coloured pill; good news needs only a dot."""
        fill = {"trouble": self.theme.trouble, "hint": self.theme.hint}.get(tone)
        room = box.width - 44
        width = self.painter.measure(sentence, BODY, room, lines=2)
        x, y = box.centre
        if fill:
            pill = box.centred(width + 40, box.height)
            self.panel(pill, fill, 16)
            self.pills.append(pill)
            if action:
                self.targets.append(Target("status", pill, action, takes_focus=False))
        elif tone == "good":
            self.panel(Box(x - width / 2 - 18, y - 5, 10, 10), self.theme.good, 5)
        colour = self.theme.ink if fill else self.theme.good if tone == "good" else self.theme.faint
        self.text((x, y), sentence, BODY, colour, "center", room, lines=2)

    def page_dots(self, line: Box, shown: int, count: int) -> None:
        """Above a status line that has several pictures, which of them is in view."""
        dots = line.band(-6, 4).centred(min(14 * count, line.width), 4).grid(count, gap=4)
        for place, dot in enumerate(dots if count > 1 else ()):
            self.panel(dot, self.theme.text if place == shown else self.theme.card_lit, 2)

"""A game in words, for playing by ear. It reads the scene, and so serves every mode.

What a tile shows is named by the sentences "ground.NAME" and "piece.NAME".
"""

from itertools import groupby

from maze_game.cli.note_text import between, describe_marks, listed, place, tiles_text
from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.message import Message, catalogue
from maze_game.core.scene import Note
from maze_game.modes.picking import Picking
from maze_game.play.game import Game

PLAIN_GROUNDS = ("floor", "tinted")


class BoardWords:
    """The words for a game as it stands now."""

    def __init__(self, game: Game, language: str) -> None:
        self._game, self._language = game, language
        self._scene, self._state = game.scene(), game.position.state

    def position(self) -> list[Message]:
        """Where Mimi is, and where the number is that she must reach next."""
        if not (cat := self._game.cat):
            return []
        here = place(cat)
        if things := self._things(cat):
            here = Message("words.with", name=here, detail=self._joined(things))
        due = [cell for cell, look in self._scene.special.items() if "due" in look.mark.split()]
        return [
            Message("words.cat", place=here),
            *(Message("words.due", n=self._scene.look(at).number, place=place(at)) for at in due),
        ]

    def open_moves(self, in_detail: bool) -> Message:
        """`in_detail` adds what each way leads to."""
        rules, state = self._game.rules, self._state
        if not (moves := rules.moves(state)):
            return Message("terminal.none_open")
        if self._game.walking:
            ways = [self._way(move) if in_detail else _direction(move) for move in moves]
            return Message("terminal.open", moves=self._joined(ways))
        gains = (rules.cost(rules.play(state, move)) - rules.cost(state) for move in moves)
        picks = (f"{move} (+{gain})" for move, gain in zip(moves, gains, strict=True))
        return Message("terminal.groups", moves="  ".join(picks))

    def where(self) -> list[Message]:
        """What is on each side of Mimi, and where the pieces are; or what each pick would take."""
        rules = self._game.rules
        if isinstance(rules, Picking):
            picks = [self._pick(rules, move) for move in rules.moves(self._state)]
            return picks or [Message("terminal.none_open")]
        cat = self._state.at
        sides = [
            Message("words.side", way=_direction(way), thing=self._beside(cat, way))
            for way in grid.STEPS
        ]
        around = Message("words.around", sides=listed(sides, self._language))
        return [*self.position(), around, *self._pieces()]

    def look(self, rows: range) -> list[Message]:
        """These rows tile by tile, with their fences and pencil marks."""
        told = [self._row(row) for row in rows]
        if fences := [between(pair) for pair in self._game.level.fences if pair[0][0] in rows]:
            told.append(Message("words.fences", places=listed(fences, self._language)))
        links = [
            (cell, grid.step(cell, way), style)
            for cell, look in sorted(self._scene.special.items())
            for way, style in look.links
            if way in "RD" and cell[0] in rows
        ]
        pencil = describe_marks(Note(self.size(), links=links), self._language, self._game.cat)
        return told + [Message("words.text", text=text) for text in pencil.values()]

    def size(self) -> Message:
        level = self._game.level
        return Message("words.size", rows=level.height - 1, columns=level.width - 1)

    def why_not(self, move: str) -> Message:
        """Why a move is refused, where the board shows it."""
        if self._game.is_over:
            return Message("words.over")
        if cat := self._game.cat:
            way = Message(f"towards.{move}")
            return Message("words.barred", way=way, thing=self._beside(cat, move))
        cell = grid.read(move)
        if not self._game.level.inside(cell):
            return Message("words.outside", place=place(cell), size=self.size())
        return Message("words.no_group", place=place(cell), thing=self._tile(cell))

    def _row(self, row: int) -> Message:
        cells = ((row, column) for column in range(self._game.level.width))
        runs = []
        for thing, run in groupby(cells, self._tile):
            first, *others = (column for _, column in run)
            key, last = ("words.run", others[-1]) if others else ("words.one", first)
            runs.append(Message(key, first=first, last=last, thing=thing).render(self._language))
        return Message("words.row", row=row, tiles="; ".join(runs))

    def _pieces(self) -> list[Message]:
        """Where each kind of piece is, and the numbers still to come."""
        looks = self._scene.special
        found: dict[str, list[Cell]] = {}
        for cell, look in sorted(looks.items(), key=lambda item: item[1].number):
            is_ahead = not (look.ribbon or "due" in look.mark.split())
            if look.piece != "start" and (look.piece or (look.number and is_ahead)):
                found.setdefault(self._joined(self._things(cell)), []).append(cell)
        return [
            Message("place.list", name=name.capitalize(), places=tiles_text(cells, self._language))
            for name, cells in found.items()
        ]

    def _pick(self, rules: Picking[object], move: str) -> Message:
        group = rules.preview(self._state, move)
        thing, places = self._tile(grid.read(move)), tiles_text(group.marks, self._language)
        return Message("words.pick", move=move, size=group.message, thing=thing, places=places)

    def _way(self, move: str) -> Message:
        """An open direction, with whatever is not plain about it."""
        assert self._game.walking
        cat = self._state.at
        path = self._game.walking.path(cat, move)
        details = [*self._links(cat, move), *self._ground(path[0]), *self._things(path[-1])]
        if len(path) != self._game.level.step:
            details.append(Message("words.to", place=place(path[-1])))
        if not details:
            return _direction(move)
        return Message("words.with", name=_direction(move), detail=self._joined(details))

    def _beside(self, cell: Cell, way: str) -> str:
        ahead = grid.step(cell, way)
        if way in self._scene.look(cell).fences:
            return self._joined([Message("words.fence")])
        if not self._game.level.inside(ahead):
            return self._joined([Message("words.edge")])
        return self._tile(ahead)

    def _tile(self, cell: Cell) -> str:
        """All that a tile shows. Floor goes without saying under anything else."""
        ground = [Message("words.mimi")] if cell == self._game.cat else self._ground(cell)
        return self._joined([*ground, *self._things(cell)] or [Message("ground.floor")])

    def _ground(self, cell: Cell) -> list[Message]:
        ground = self._scene.look(cell).ground
        return [] if ground in PLAIN_GROUNDS else [_named("ground", ground)]

    def _things(self, cell: Cell) -> list[Message]:
        look = self._scene.look(cell)
        things = [_named("piece", look.piece)] if look.piece else []
        return things + ([Message("words.number", n=look.number)] if look.number else [])

    def _links(self, cell: Cell, way: str) -> list[Message]:
        links = self._scene.look(cell).links
        return [_named("words", style) for its_way, style in links if its_way == way]

    def _joined(self, parts: list[Message]) -> str:
        return ", ".join(part.render(self._language) for part in parts)


def _direction(way: str) -> Message:
    return Message(f"direction.{way}")


def _named(sort: str, name: str) -> Message:
    """A thing that has no sentence goes by its name in the scene."""
    key = f"{sort}.{name}"
    return Message(key) if key in catalogue("en") else Message("words.text", text=name)

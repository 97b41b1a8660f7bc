"""The answers that four Baekjoon problems ask for."""

from maze_game.grid import Rows
from maze_game.solver.blocks.physics import shark_score
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.field import Field
from maze_game.solver.routes.shortest import shortest_path
from maze_game.solver.search import Search


def answer(problem: str, rows: Rows) -> Search[int | None]:
    if problem == "21609":
        return (yield from shark_score("".join(rows)))
    field = Field.of(rows)
    start, goal = field.index((0, 0)), field.index((len(rows) - 1, len(rows[0]) - 1))
    if problem == "2178":
        path = yield from shortest_path(field, start, goal)
        return len(path) if path else None
    route = yield from fewest_walls(field, start, [goal])
    return field.walls_on(route)

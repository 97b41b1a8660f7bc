"""The answers that four Baekjoon problems ask for."""

from maze_game.core.search import Search
from maze_game.formats import notation
from maze_game.formats.notation import Rows
from maze_game.solver.blocks.physics import shark_score
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.flat_maze import FlatMaze
from maze_game.solver.routes.shortest import shortest_path


def answer(problem: str, rows: Rows) -> Search[int | None]:
    if problem == "21609":
        return (yield from shark_score(b"".join(notation.read("blocks", rows).tiles)))
    maze = FlatMaze(notation.read("escape", rows).tiles, len(rows[0]))
    start, goal = maze.index((0, 0)), maze.index((len(rows) - 1, len(rows[0]) - 1))
    if problem == "2178":
        path = yield from shortest_path(maze, start, goal)
        return len(path) if path else None
    route = yield from fewest_walls(maze, start, [goal])
    return maze.walls_on(route)

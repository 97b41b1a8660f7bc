import random
from functools import cache

from maze_game.core.job import finish
from maze_game.solver.blocks.best import best_line
from maze_game.solver.blocks.physics import groups, pick, shark_score

import brute


def random_blocks(seed, side):
    return bytes(random.Random(seed).choices(range(1, 6), (1, 1, 3, 3, 3), k=side * side))


def plain_shark(board, side):
    """The rules once more, a block at a time."""
    blocks = {divmod(at, side): ".#0123"[block] for at, block in enumerate(board)}

    def fall():
        for row, column in sorted(blocks, reverse=True):
            while blocks[row, column] != "#" and row + 1 < side and (row + 1, column) not in blocks:
                blocks[row + 1, column] = blocks.pop((row, column))
                row += 1

    score = 0
    while True:
        options = []
        for cell, colour in blocks.items():
            if colour not in "#0":
                group = brute.reachable({c for c in blocks if blocks[c] in (colour, "0")}, cell)
                coloured = [member for member in group if blocks[member] == colour]
                options.append((len(group), len(group) - len(coloured), min(coloured), group))
        if not options or max(options)[0] < 2:
            return score
        score += max(options)[0] ** 2
        blocks = {cell: block for cell, block in blocks.items() if cell not in max(options)[3]}
        fall()
        blocks = {(side - 1 - column, row): block for (row, column), block in blocks.items()}
        fall()


@cache
def best_by_trying_everything(board):
    return max(
        (g.score + best_by_trying_everything(pick(board, g)) for g in groups(board)), default=0
    )


def replayed(board, picks):
    score = 0
    for anchor in picks:
        (group,) = (group for group in groups(board) if group.anchor == anchor)
        board, score = pick(board, group), score + group.score
    assert not groups(board)
    return score


def test_the_shark_follows_the_rules():
    for seed in range(120):
        side = 1 + seed % 6
        board = random_blocks(seed, side)
        assert finish(shark_score(board)) == plain_shark(board, side), board


def test_the_proved_best_is_the_best():
    for seed in range(60):
        board = random_blocks(seed, 3 + seed % 3)
        line = finish(best_line(board))
        assert line.proved
        assert line.score == replayed(board, line.picks) == best_by_trying_everything(board), board


def test_an_unfinished_search_says_so_and_still_matches_the_shark():
    board = random_blocks(1, 8)
    line = finish(best_line(board, effort=5000))
    assert not line.proved
    assert line.score == replayed(board, line.picks) >= finish(shark_score(board))

import pytest

from maze_game.core.job import Job, finish
from maze_game.core.level import BoardError, Level, Mark, check_cells
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene


def room(height, width):
    return Scene([bytes(width)] * height, ("floor", "wall"))


def test_a_cell_that_is_left_bare_differs_and_so_do_its_neighbours():
    whole, cut = room(1, 4), room(1, 4)
    cut.leave_bare([(0, 0)])
    assert cut.differences(whole) == whole.differences(cut) == {(0, 0), (0, 1)}
    assert (cut.rows, cut.columns) == (range(1), range(1, 4))


def test_a_board_of_nothing_but_bare_cells_still_shows():
    scene = room(1, 2)
    scene.leave_bare([(0, 0), (0, 1)])
    assert scene.look((0, 0)).ground == "floor"


def test_a_note_puts_its_marks_links_and_arrows_on_the_tiles():
    scene = room(1, 3)
    scene.cat = 0, 0
    links = [((0, 0), (0, 1), "joined"), ((0, 0), (0, 2), "apart")]  # the second are no neighbours
    scene.annotate(Note(Message("status.checking"), {(0, 2): "go"}, links, {(0, 1): "R"}))
    looks = [scene.look((0, column)) for column in range(3)]
    assert [look.links for look in looks] == [(("R", "joined"),), (("L", "joined"),), ()]
    assert [(look.cat, look.arrow, look.mark) for look in looks] == [
        ("here", "", ""),
        ("L", "R", ""),
        ("", "", "go"),
    ]


def test_a_job_ends_once():
    def search(divisor):
        yield
        return 6 // divisor

    done, failed, cancelled = Job(search(2)), Job(search(0)), Job(search(2))
    cancelled.cancel()
    with pytest.raises(ZeroDivisionError):
        failed.run()
    for job in (done, failed, cancelled):
        job.run()
        job.cancel()
    assert [job.state for job in (done, failed, cancelled)] == ["done", "failed", "cancelled"]
    assert done.answer == 3
    with pytest.raises(TimeoutError):
        finish(search(2), time_limit=0)


@pytest.mark.parametrize(
    ("rows", "start"),
    [
        (["011", "101", "111"], (1, 1)),  # a post is floor
        (["111", "111", "111"], (1, 1)),  # a cell is wall
        (["111", "101"], (1, 1)),  # the height is even
        (["111", "100", "111"], (1, 2)),  # a mark is between cells
    ],
)
def test_a_step_of_two_needs_a_lattice_of_cells_and_posts(rows, start):
    def level(rows, start):
        tiles = tuple(bytes(map(int, row)) for row in rows)
        return Level("escape", tiles, frozenset([Mark(start, "start")]), step=2)

    check_cells(level(["111", "100", "111"], (1, 1)))
    with pytest.raises(BoardError):
        check_cells(level(rows, start))

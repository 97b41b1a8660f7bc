"""The lessons on the board: where each is given, and that doing as it shows works."""

from maze_game.play.game import Game
from maze_game.play.lessons import lesson_for, lesson_tiles
from maze_game.storage.progress import Progress

from boards import campaign, level_of, paint

HALL = paint(("S.....", *["......"] * 5))


def shown_tiles(window):
    return lesson_tiles(lesson_for(window.game, window.progress), window.game)


def test_each_lesson_is_given_once_early_on_the_path():
    progress, given = Progress(), []
    for pack, number in campaign("paint")[:16]:
        game = Game(pack.level(number), is_teaching=pack.is_teaching(number))
        if lesson := lesson_for(game, progress):
            game.job.run()
            assert lesson_tiles(lesson, game) and lesson_for(game, progress) == lesson
            given.append(lesson.name)
        progress.award(game.level, 3)
        assert lesson_for(game, progress) is None
    assert given[0] == "drag" and sorted(given) == ["drag", "hatched", "sketch"]


def test_the_drag_that_is_shown_moves_mimi_and_the_board_stays_put(launch):
    window = launch()
    tiles, corner = shown_tiles(window), window.pixel((0, 0))
    assert "Drag Mimi" in window.texts()
    window.drag(*tiles)
    assert window.game.cat == tiles[-1] and not window.game.position.verdict.lost
    assert "Drag Mimi" not in window.texts() and window.pixel((0, 0)) == corner


def test_the_sketch_that_is_shown_can_be_drawn(launch):
    window = launch(HALL)
    assert "to sketch it" in window.texts()
    window.drag(*shown_tiles(window))
    assert list(window.game.pencil.values()) == ["joined"] * 2
    assert "to sketch it" not in window.texts()


def test_sketching_is_taught_only_on_a_large_paint_board_where_help_is_not_free():
    def taught(level, **settings):
        progress = Progress()
        progress.award(paint(("S.",)), 3)
        return getattr(lesson_for(Game(level, **settings), progress), "name", None)

    rows = ("S....E", *["......"] * 4)
    assert taught(paint(rows)) == "sketch"
    assert taught(paint(rows), is_teaching=True) is None
    assert taught(paint(rows[:4])) is None and taught(level_of("escape", rows)) is None

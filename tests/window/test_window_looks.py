from maze_game.core.level import Mark

from boards import level_of

BLOCKS = level_of("blocks", ("1133", "1#23", "2203", "12#1"))


def test_a_win_fades_into_the_picture_and_undo_brings_the_board_back(launch):
    level = level_of("paint", ("S..",)).with_marks([Mark((0, 1), "colour", 0xC80000)])
    window = launch(level, reduced_motion=False)
    canvas = window.window.canvas

    def middle_of_the_board():
        x, y = window.pixel((0, 1))
        image = canvas.itemcget(canvas.find_overlapping(x, y, x, y)[-1], "image")
        half = window.root.tk.call("image", "width", image) // 2
        return tuple(window.root.tk.call(image, "get", half, half))

    hidden = middle_of_the_board()
    window.walk("RR")
    window.until(lambda: middle_of_the_board() == (200, 0, 0))
    window.press("z", "z")
    window.until(lambda: middle_of_the_board() == hidden != (200, 0, 0))


def test_blocks_shows_par_and_each_pick_of_the_shark(launch):
    window = launch(BLOCKS)
    rules = window.game.rules
    picks = rules.rival()
    assert f"Par {window.game.verdicts.par} " in window.texts()
    assert rules.play(*picks[-1]).score == rules.shark
    for turn, (state, move) in enumerate(picks, 1):
        gain = rules.play(state, move).score - state.score
        assert f"Its pick {turn} of {len(picks)} +{gain} " in window.texts()
        window.press("v") if turn % 2 else window.click("rival")
    assert "It has finished" in window.texts()
    window.press("Return")
    assert "Its pick 2 of" in window.texts()


def test_escape_counts_its_gems(launch):
    window = launch(level_of("escape", ("S**E",)))
    window.walk("R")
    assert "Gems 1 / 2" in window.texts()


def test_a_numbered_board_scrolls_rather_than_shrink_its_numbers(launch):
    window = launch(level_of("paint", ("S.", *[".."] * 49)).with_clues([(49, 1)]))
    assert window.pixel((1, 0))[1] - window.pixel((0, 0))[1] > 14
    window.walk("D" * 49)
    assert window.window.board.cell_of((49, 1))

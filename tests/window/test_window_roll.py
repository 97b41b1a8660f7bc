from maze_game.core.scene import Scene
from maze_game.ui.canvas.motion import RollingMotion

from boards import level_of

RING = level_of("roll", ("S....", ".###.", "....."))


def test_keys_pressed_during_a_roll_all_count(launch):
    driver = launch(RING, reduced_motion=False)
    driver.walk("RDLU")
    assert driver.game.is_won and driver.game.tally() == (4, 4)


def test_a_swipe_and_a_click_in_line_roll(launch):
    driver = launch(RING)
    driver.drag((2, 1), (2, 2))
    assert driver.game.cat == (0, 4)
    driver.drag((1, 4))
    assert driver.game.cat == (2, 4)


def test_paint_trails_her_and_she_is_squashed_only_at_the_wall():
    bare = Scene(RING.tiles, ("floor", "wall"))
    painted, motion, path = bare.copy(), RollingMotion((0, 0)), [(0, c) for c in range(5)]
    painted.lay_ribbon(path)
    motion.trailing(bare, 0)
    motion.go_along(path[1:], 0)
    grounds = [motion.trailing(painted, 0.06).look(cell).ground for cell in path]
    assert grounds == ["painted"] * 3 + ["floor"] * 2
    assert motion.pose(0.06).degrees and not motion.pose(0.06).widening
    assert motion.pose(0.17).widening < 0 and motion.spot(0.17)[1] > 4
    assert motion.trailing(painted, 0.17) is painted
    assert motion.pose(1) == (0, 0) and not motion.is_moving(1)

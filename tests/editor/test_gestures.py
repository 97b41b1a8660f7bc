import random

import pytest

from maze_game.core.level import WALL, filled
from maze_game.core.message import InputError
from maze_game.editor.draft import Draft
from maze_game.editor.toolbox import PAINTS, Toolbox
from maze_game.formats import level_file
from maze_game.modes import MODES, editing_of

from boards import paint, rows_of


@pytest.fixture
def draft():
    return Draft(editing_of("paint").blank)


def use(draft, tool, first, *others, erases=False, colour=PAINTS[0]):
    toolbox = Toolbox(MODES[draft.level.mode])
    toolbox.name, toolbox.colour = tool, colour
    gesture = toolbox.begin(draft, erases)
    gesture.press(first, tuple(map(round, first)))
    for start, end in zip((first, *others), others, strict=False):
        gesture.drag(start, end, [tuple(map(round, end))])
    draft.end_gesture()


def test_a_wobbly_drag_fences_the_lines_that_it_follows_as_one_step(draft):
    use(draft, "fence", (1.45, 0.55), (1.7, 1.2), (1.35, 2.6), (2.4, 2.3), (3.45, 2.5))
    across = [((1, 1), (2, 1)), ((1, 2), (2, 2))]
    assert draft.level.fences == [*across, ((2, 2), (2, 3)), ((3, 2), (3, 3))]
    use(draft, "fence", (3.2, 2.45), (1.5, 2.5))
    assert draft.level.fences == across
    draft.undo()
    draft.undo()
    assert draft.level == editing_of("paint").blank


def test_numbers_follow_the_clicks_and_close_up_when_one_goes(draft):
    for cell in (3, 3), (1, 1), (5, 6), (2, 2), (4, 4), (1, 1):
        use(draft, "number", cell)
    use(draft, "wall", (2, 2))
    draft.resize(-1, 0)
    assert [(mark.cell, mark.value) for mark in draft.level.marked("number")] == [
        ((3, 3), 2),
        ((4, 4), 3),
    ]


def test_portals_are_paired_as_they_are_placed():
    draft = Draft(paint(("S.....",)))
    for column in 1, 3, 2, 5, 3, 4:
        use(draft, "portal", (0, column))
    assert rows_of(draft.level) == ("S12.12",)


def test_a_ninth_colour_is_refused(draft):
    for place, colour in enumerate(PAINTS[:8]):
        use(draft, "colour", divmod(place, 7), colour=colour)
    with pytest.raises(InputError, match="at most 8"):
        use(draft, "colour", (5, 5), colour=PAINTS[8])
    use(draft, "colour", (0, 0), colour=PAINTS[8])  # in place of another
    assert draft.level.palette == sorted(PAINTS[1:9])


def test_a_stroke_moves_the_start_backs_up_jumps_and_is_cut_by_a_wall():
    draft = Draft(paint(("S..1", "....", "1...")))
    use(draft, "stroke", (0, 1), (1, 1), (0, 1), (0, 2), (0, 3), (2, 1))
    assert draft.stroke == ((0, 1), (0, 2), (0, 3), (2, 0), (2, 1)) and draft.level.start == (0, 1)
    use(draft, "wall", (2, 0))
    assert draft.stroke == ((0, 1), (0, 2), (0, 3))
    draft.undo()
    assert len(draft.stroke) == 5


@pytest.mark.parametrize("mode", MODES)
def test_no_edit_leaves_a_stray_clue_or_a_draft_that_cannot_be_saved(mode):
    rng, draft = random.Random(1), Draft(filled(mode, 4, 4))
    for _ in range(400):
        height, width = draft.level.height - 0.51, draft.level.width - 0.51
        spots = [(rng.uniform(0, height), rng.uniform(0, width)) for _ in range(rng.randint(1, 3))]
        use(draft, rng.choice([*editing_of(mode).tools]), *spots, erases=rng.random() < 0.1)
        if rng.random() < 0.1:
            draft.resize(*rng.choice([(1, 0), (-1, 0), (0, 1), (0, -1)]))
        level = draft.level
        pieces = [mark.cell for mark in level.marks if mark.kind not in ("fence", "colour")]
        fenced = [cell for sides in level.fences for cell in sides]
        assert len(set(pieces)) == len(pieces)
        assert WALL not in map(level.tile, [*pieces, *fenced, *draft.stroke])
        assert level_file.read_records(level_file.write_level(level))[0].level() == level


def gesture_of(draft, tool, cell, erases=False):
    """As a key begins it, in the middle of a tile."""
    toolbox = Toolbox(MODES[draft.level.mode])
    toolbox.name = tool
    gesture = toolbox.begin(draft, erases)
    gesture.press(cell, cell)
    return gesture


def test_arrows_draw_a_stroke_and_take_it_back():
    draft = Draft(paint(("S.#", "...")))
    gesture = gesture_of(draft, "stroke", (0, 0))
    cursors = [gesture.arrow((0, 0), way) for way in "RRDLR"]
    assert cursors == [(0, 1), (0, 1), (1, 1), (1, 0), (1, 1)]
    assert draft.stroke == ((0, 0), (0, 1), (1, 1))


def test_a_stroke_cannot_begin_on_a_wall():
    draft = Draft(paint(("S.#", "...")))
    assert gesture_of(draft, "stroke", (0, 2)).arrow((0, 2), "D") == (0, 2)
    assert (rows_of(draft.level), draft.stroke) == (("S.#", "..."), ())


@pytest.mark.parametrize(
    ("cell", "erases", "length"), [((0, 2), False, 3), ((0, 2), True, 2), ((3, 3), True, 0)]
)
def test_a_click_cuts_the_stroke_after_a_tile_and_the_eraser_before_it(draft, cell, erases, length):
    stroke = [(0, column) for column in range(5)]
    use(draft, "stroke", *stroke)
    use(draft, "stroke", cell, erases=erases)
    assert list(draft.stroke) == stroke[:length]


def test_the_eraser_draws_no_stroke_as_it_is_dragged_on(draft):
    use(draft, "stroke", (0, 0), (0, 1), (0, 2))
    use(draft, "stroke", (0, 2), (1, 1), erases=True)
    assert draft.stroke == ((0, 0), (0, 1))
    assert not gesture_of(draft, "stroke", (0, 1), erases=True).takes_arrows


def test_a_click_far_off_extends_the_stroke_but_a_drag_that_skips_does_not(draft):
    use(draft, "stroke", (0, 0), (0, 1), (0, 3))
    assert draft.stroke == ((0, 0), (0, 1))
    use(draft, "stroke", (2, 1))
    assert draft.stroke == ((0, 0), (0, 1), (1, 1), (2, 1))


def test_a_key_and_one_arrow_draw_one_fence(draft):
    gesture = gesture_of(draft, "fence", (2, 2))
    assert gesture.takes_arrows and not draft.level.fences
    assert gesture.arrow((2, 2), "L") == (2, 2) and not gesture.takes_arrows
    assert draft.level.fences == [((2, 1), (2, 2))]


def test_a_drag_draws_walls_all_along_but_a_piece_only_where_it_begins():
    draft = Draft(paint(("S...", "....")))
    use(draft, "wall", (1, 0), (1, 1), (1, 2))
    use(draft, "start", (0, 1), (0, 2), (0, 3))
    assert rows_of(draft.level) == (".S..", "###.")
    use(draft, "wall", (1, 2), (1, 1))
    assert rows_of(draft.level) == (".S..", "#...")


def test_choosing_the_brush_again_goes_round_its_colours_and_the_eraser(draft):
    use(draft, "colour", (1, 1), colour=0x123456)
    toolbox, colours = Toolbox(MODES["paint"]), []
    for _ in range(len(PAINTS) + 3):
        toolbox.take("colour", draft.level)
        colours.append(toolbox.colour)
    assert colours == [*PAINTS, 0x123456, None, PAINTS[0]]


@pytest.mark.parametrize(
    ("spot", "fences"),
    [
        ((3.4, 1.1), [((3, 1), (4, 1))]),
        ((2.9, 0.7), [((3, 0), (3, 1))]),
        ((3.45, 1.45), []),
    ],
)
def test_a_click_fences_the_nearest_side_but_nothing_at_a_corner(draft, spot, fences):
    use(draft, "fence", spot)
    assert draft.level.fences == fences


def test_a_drag_that_goes_on_after_an_undo_can_be_undone_too(draft):
    gesture = gesture_of(draft, "wall", (1, 1))
    draft.undo()
    gesture.drag((1, 1), (1, 2), [(1, 2)])
    draft.undo()
    assert draft.level == editing_of("paint").blank


def test_an_icon_shows_its_tool_on_as_few_tiles_as_it_needs():
    toolbox = Toolbox(MODES["paint"])
    flag, fence, stroke = map(toolbox.icon, ("flag", "fence", "stroke"))
    assert [len(icon.tiles) for icon in (flag, fence, stroke)] == [1, 2, 2]
    assert flag.look((0, 0)).piece == "flag"
    assert all("R" in fence.look((row, 0)).fences for row in (0, 1))
    assert sum(bool(look.ribbon) for look in stroke.special.values()) == 4

import re

import pytest

from maze_game.modes.paint import advice
from maze_game.play.clock import Clock
from maze_game.play.game import Game
from maze_game.play.pencil import Pencil
from maze_game.play.steering import Leading, may_repeat

import brute
from boards import level_of, paint
from playing import asked, played, sentence

FIRST_COAT = paint(brute.FIRST_COAT)


def test_the_last_tile_is_a_win_though_no_move_is_left():
    game = played(FIRST_COAT, brute.FIRST_COAT_SOLUTION)
    assert (game.is_won, game.wins, game.tally()) == (True, [3], (30, 30))


def test_walls_and_paint_refuse_a_move_and_a_step_back_retracts():
    game = played(FIRST_COAT, "DDRDL")
    assert not game.move("L") and not game.move("U")
    assert game.move("R") and game.tally() == (5, 30)


def test_undo_and_redo_reach_across_a_reset():
    game = played(FIRST_COAT, "DDR")
    assert game.reset() and game.cat == (1, 1)
    assert game.undo() and game.cat == (3, 2)
    assert game.undo() and game.redo() and game.redo() and game.cat == (1, 1)
    assert not game.redo() and not game.reset()


@pytest.mark.parametrize("thinks", [True, False], ids=["judged", "outran the solver"])
def test_backspace_finds_the_last_winnable_position(thinks):
    game = played(FIRST_COAT, "DDDDRRRRRR", thinks, warn="at_once")
    assert sentence(game, "back").startswith("Going down was the fatal move. There are 2 dead")
    assert game.cat == (3, 1) and ((3, 1), (4, 1), "apart") in game.help.remark[1].links


def test_no_search_is_run_along_the_witness_or_after_a_loss(monkeypatch):
    lost, game = played(FIRST_COAT, "DDD"), played(FIRST_COAT, "D")
    monkeypatch.delattr(advice, "solve")
    assert lost.move("D") and sentence(lost).startswith("There are 2 dead ends")
    for move in game.position.verdict.moves:
        assert game.move(move) and not game.position.verdict.lost


def test_the_flag_comes_last_and_a_portal_paints_both_ends():
    assert not Game(paint(("SE", ".."))).move("R")
    game = played(paint(("SE.", "...")), "DR")
    assert not game.move("U") and game.move("R") and game.move("U") and game.move("L")
    assert not played(paint(("S.", "E.", ".#")), "RD").move("L")  # one tile early
    assert played(paint(("S1#1E",)), "RR").wins == [3]


def test_numbers_come_in_order_and_the_one_that_is_due_is_pointed_out():
    game = played(paint(("S..", "..."), numbers=[(1, 0), (0, 1), (0, 2)]), "")
    assert not game.move("R") and sentence(game) == "Not yet: 2 comes first."
    assert list(game.help.refusal.marks) == [(1, 0)]
    assert all(map(game.move, "DRU")) and game.scene().look((0, 2)).mark == "due"
    assert [game.scene().look((0, column)).number for column in range(3)] == [1, 3, 4]


@pytest.mark.parametrize(("way", "beyond"), brute.around((1, 1)).items())
def test_a_fence_is_not_crossed_from_either_side(way, beyond):
    game = Game(paint(("...", ".S.", "..."), fences=[((1, 1), beyond)]))
    assert set(game.rules.moves(game.position.state)) == set("UDLR") - {way}


def test_a_gem_stays_taken_and_nothing_moves_after_the_end():
    game = played(level_of("escape", (".*SE.",)), "LLRRR")
    assert game.is_won and not game.move("R") and not game.move("L")


def test_a_game_that_ends_lost_earns_nothing():
    game = played(level_of("blocks", ("321", "221", "1#3")), ["0,1"])
    while moves := game.rules.moves(game.position.state):
        game.move(moves[0])
    game.settle()
    assert game.is_over and not game.is_won and not game.wins


def test_escape_needs_the_gems_and_missing_par_costs_a_star():
    level = level_of("escape", ("*.SE",))
    game = played(level, "R", warn="at_once")
    assert asked(game).remedy == "off_par" and not game.is_over
    asked(game, "back")
    assert game.cat == (0, 2)
    assert (played(level, "LLRRR").wins, played(level, "RLLLRRR").wins) == ([3], [2])
    assert played(level, "RLLLRRR").stars == 2


@pytest.mark.parametrize(
    ("mode", "rows", "words", "marks"),
    [
        ("escape", ["*..S*.E"], "3 away.* 6: 9 moves, which saves 2", {(0, 0): "hint 1"}),
        ("escape", ["S*.*E"], "lies on a shortest way", {(0, 1): "hint 1"}),
        ("escape", ["*S*", "#E#"], "just as good", {(0, 0): "hint 1"}),
        ("escape", [".S.E"], "never reaches the exit", {(0, 2): "hint", (0, 0): "avoid"}),
        ("escape", ["*.SE"], "never reaches the last gem", {(0, 1): "hint", (0, 3): "avoid"}),
        ("escape", ["S...E", "##.#.", "##..."], "2 moves.* 6 ", {(0, 3): "hint", (1, 2): "avoid"}),
        ("escape", ["S.E"], "No wrong turn", {(0, 2): "hint"}),
        ("breach", ["S#.#E"], "only 2 walls", {(0, 1): "hint 1", (0, 3): "2"}),
        ("breach", ["S.#.E"], "only the framed wall", {(0, 2): "hint 1"}),
        ("breach", ["S.E"], "break nothing", {}),
    ],
)
def test_a_walking_hint_gives_its_reason(mode, rows, words, marks):
    note = asked(played(level_of(mode, rows), ""), "hint").note
    assert re.search(words, str(note.message)) and note.marks == marks


@pytest.mark.parametrize(
    ("mode", "rows", "words", "marks"),
    [
        ("escape", ["*..S*.E"], "10 more: 11 moves", {(0, 4): "1"}),
        ("breach", ["S##E", "..#."], "break 2 walls", {(0, 1): "1", (0, 2): "2"}),
    ],
)
def test_a_walking_hint_first_draws_the_way_that_it_beats(mode, rows, words, marks):
    (rival,) = asked(played(level_of(mode, rows), ""), "hint").note.steps
    assert words in str(rival.message) and rival.marks == marks
    assert {style for *_, style in rival.links} == {"supposed"}


def test_an_escape_hint_draws_only_the_leg_to_the_first_gem():
    note = asked(played(level_of("escape", ["*..S*.E"]), ""), "hint").note
    drawn = [{cell[1] for link in one.links for cell in link[:2]} for one in (*note.steps, note)]
    assert drawn == [{3, 4}, {0, 1, 2, 3}]


def test_a_broken_wall_stays_broken_and_the_edge_cannot_be_broken():
    game = played(level_of("breach", ("S#.E",)), "RLR")
    assert game.tally() == (1, 1) and game.position.verdict.cost == 1 and not game.move("U")


@pytest.mark.parametrize(("mode", "moves"), [("escape", "RDL"), ("breach", "RDL")])
def test_a_maze_drawn_with_lines_is_played_cell_by_cell(mode, moves):
    level = level_of(mode, ("#####", "#S..#", "###.#", "#E..#", "#####"), step=2)
    game = played(level, moves)
    assert game.wins == [3] and game.verdicts.par == (3 if mode == "escape" else 0)
    assert game.scene().look((1, 2)).ribbon == "LR"


def test_blocks_is_lost_once_the_shark_cannot_be_beaten():
    level = level_of("blocks", ("321", "221", "1#3"))
    assert played(level, ["0,1"]).position.verdict.lost
    assert not played(level, ["0,2"]).position.verdict.lost


def test_a_player_who_beats_the_best_found_raises_par():
    game = played(level_of("blocks", ("321", "221", "1#3")), "")
    game.job.run()
    best = game.history.root.verdict
    game.history.root.verdict = best._replace(moves=("0,1",), cost=best.cost - 1, proved=False)
    assert game.move(best.moves[0])
    game.job.run()
    assert game.verdicts.par == best.cost and game.history.root.verdict.moves == best.moves


def test_a_long_route_is_not_kept_once_for_every_move():
    game = played(
        level_of("escape", ("S".ljust(300, "."), "#" * 299 + ".", "E".ljust(300, "."))), ""
    )
    game.job.run()
    assert all(map(game.move, "R" * 299))
    assert sum(position.verdict is not None for position in game.position.line()) < 40


def test_a_held_key_stops_at_a_choice_and_never_breaks_a_wall():
    assert may_repeat(played(FIRST_COAT, "RR"), "R")
    assert not may_repeat(played(FIRST_COAT, "RRR"), "R")
    assert not may_repeat(played(level_of("breach", ("S.#E",)), "R"), "R")


def test_the_pointer_is_followed_only_where_the_way_is_plain():
    game = Game(FIRST_COAT)
    Leading(game, game.rules).drag((5, 8), [(5, 8)])
    assert game.cat == (1, 1)
    Leading(game, game.rules).drag((1, 5), [(1, 5)])
    assert game.tally() == (5, 30)


def sketch(game, first, *others, style="joined"):
    pencil = Pencil(game, game.rules.sketching, first, style)
    return all(map(pencil.draw_to, others))


def test_the_stroke_takes_up_a_sketch_from_either_end_and_undo_takes_it_all_back():
    for cells in ([(3, 1), (3, 2), (4, 2)], [(4, 2), (3, 2), (3, 1)]):
        game = played(FIRST_COAT, "D")
        assert sketch(game, *cells) and len(game.history.actions) == 2
        assert game.move("D") and game.cat == (4, 2)
        assert game.undo() and game.cat == (2, 1) and len(game.pencil) == 2
        assert game.undo() and not game.pencil


def test_drawing_along_a_mark_rubs_it_out_and_all_can_be_cleared_at_once():
    game = Game(FIRST_COAT)
    assert sketch(game, (5, 2), (5, 3), (5, 4), (5, 5), (5, 4)) and len(game.pencil) == 2
    assert sketch(game, (5, 4), (5, 3)) and list(game.pencil) == [((5, 2), (5, 3))]
    assert sketch(game, (1, 2), (1, 3), style="apart") and not sketch(game, (1, 2), (0, 2))
    resumed = Game(FIRST_COAT, game.attempt())
    assert resumed.pencil == game.pencil and len(game.pencil) == 2
    assert resumed.clear_pencil() and not resumed.pencil and resumed.undo() and resumed.pencil


def test_the_pencil_does_not_cross_a_fence():
    game = Game(paint(("S..", "..."), fences=[((1, 1), (1, 2))]))
    assert not sketch(game, (1, 1), (1, 2)) and not game.pencil
    assert sketch(game, (1, 1), (0, 1))


def test_a_drag_that_a_sketch_carried_off_goes_on_once_it_is_over_mimi_again():
    game = Game(paint(("S....", ".....")))
    sketch(game, (0, 1), (0, 2), (0, 3))
    drag = Leading(game, game.rules)
    drag.drag((0, 2), [(0, 1), (0, 2)])
    assert game.cat == (0, 3)
    drag.drag((0, 4), [(0, 3), (0, 4)])
    assert game.cat == (0, 4)


def test_a_drag_through_a_portal_goes_on_once_it_is_over_mimi_again():
    game = Game(paint(("S1.1.", ".....")))
    drag = Leading(game, game.rules)
    drag.drag((0, 2), [(0, 1), (0, 2)])
    assert game.cat == (0, 3)
    drag.drag((0, 4), [(0, 3), (0, 4)])
    assert game.cat == (0, 4)


def test_the_clock_counts_a_long_pause_as_five_minutes_and_stops_at_the_win():
    game = Game(paint(("S..",)))
    for thought in ([10], [200, 200, 4000]):
        for seconds in thought:
            game.pass_time(seconds)
        game.clock.note_input()
        game.move("R")
    game.pass_time(50)
    assert game.clock.seconds == 310


@pytest.mark.parametrize(
    ("level", "moves", "events"),
    [
        (paint(("S...",), numbers=[(0, 2)]), "RURR", "step refused number step win"),
        (level_of("escape", ("S*E",)), "RR", "gem step win"),
        (level_of("breach", ("S#E",)), "RR", "break step win"),
        (level_of("roll", ("S..", "##.")), "RD", "roll step win"),
        (paint(("S..",)), "RL", "step undo"),
    ],
)
def test_each_move_tells_what_happened_for_its_sound(level, moves, events):
    game, heard = Game(level), []
    game.on_event = heard.append
    for move in moves:
        game.move(move)
    assert heard == events.split()


def test_a_warning_sounds_once_however_far_the_player_goes_on():
    game, heard = Game(paint(("S....", ".....", ".....")), warn="at_once"), []
    game.on_event = heard.append
    for move in "RDRD":
        game.move(move)
        game.job.run()
    assert heard == ["step", "step", "step", "warning", "step"]


@pytest.mark.parametrize(
    ("level", "share"), [(paint(("S...",)), 0.5), (level_of("roll", ("S.", "#.", "#.")), 0.5)]
)
def test_progress_is_the_share_of_the_floor_that_is_painted(level, share):
    game = played(level, "R")
    assert game.rules.progress(game.position.state) == share


def test_the_exit_is_shut_until_the_gems_are_taken():
    game = Game(level_of("escape", ("S*.E",)))
    for pieces, taken in (["gem", "shut_exit"], 0), (["", "exit"], 1):
        assert [game.scene().look(cell).piece for cell in [(0, 1), (0, 3)]] == pieces
        assert re.findall(r"\d", str(game.rules.aside(game.position.state))) == [str(taken), "1"]
        game.move("R")


@pytest.mark.parametrize(
    "action", ["L", "<x", "<0", "=joined:0,0,1,1", "=joined:0,2,0,3", "=none:0,0,0,1"]
)
def test_an_action_that_is_impossible_or_changes_nothing_is_not_kept(action):
    history = Game(paint(("S..", "..."))).history
    assert not history.act(action) and history.actions == []


def test_a_game_is_abandoned_after_five_minutes_until_the_next_input():
    clock = Clock()
    clock.add(299)
    assert not clock.is_abandoned
    clock.add(1)
    assert clock.is_abandoned
    clock.note_input()
    assert not clock.is_abandoned


def test_a_hint_in_a_maze_drawn_with_lines_counts_moves_and_not_tiles():
    level = level_of("escape", ("#######", "#S...E#", "#.###.#", "#.....#", "#######"), step=2)
    assert "takes 2 moves by the framed way and 4 past" in sentence(played(level, ""), "hint")

"""What is told and when, and what it costs."""

import random

import pytest

from maze_game.core.job import finish
from maze_game.modes import MODES
from maze_game.modes.request import Request
from maze_game.play.game import Game

import brute
from boards import campaign, level_of, paint
from playing import asked, play_out, played, sentence, win_by_hints

ROOM = paint(("S....", ".....", "....."))
UNSEEN = "RDR"  # lost at its last move, with nothing cut off and no dead end too many
PLAIN = "RDDR"  # the first column is cut off
BOXED_IN = UNSEEN + "DLLU"
GEM = level_of("escape", ("*.SE",))


@pytest.mark.parametrize(
    ("warn", "warned_of"),
    [
        ("at_once", [UNSEEN, PLAIN, BOXED_IN]),
        ("plain", [PLAIN, BOXED_IN]),
        ("boxed_in", [BOXED_IN]),
    ],
)
def test_each_setting_warns_of_its_own_losses(warn, warned_of):
    games = {moves: played(ROOM, moves, warn=warn) for moves in (UNSEEN, PLAIN, BOXED_IN)}
    assert all(game.position.verdict.lost for game in games.values())
    assert [moves for moves, game in games.items() if asked(game).tone == "trouble"] == warned_of


def test_by_default_a_lost_position_looks_like_a_good_one():
    lost, good = played(ROOM, UNSEEN), played(ROOM, "RRR")
    assert sentence(lost) == sentence(good) and asked(lost).tone == asked(good).tone
    assert lost.help.is_free("hint") == good.help.is_free("hint") and lost.stars == good.stars


@pytest.mark.parametrize("warn", ["plain", "boxed_in"])
@pytest.mark.parametrize("moves", [UNSEEN, PLAIN, BOXED_IN])
def test_a_wrong_turn_that_is_undone_alone_is_free(warn, moves):
    game = played(ROOM, moves, warn=warn)
    game.reset()
    play_out(game)
    assert game.wins == [3]


def test_warning_at_once_costs_a_star_only_when_it_tells_what_the_eye_cannot():
    assert played(ROOM, UNSEEN, warn="at_once").stars == 2
    assert played(ROOM, "RRR", warn="at_once").stars == 3
    assert played(paint(brute.FIRST_COAT), "DDD", warn="at_once").stars == 3


def test_a_level_that_was_never_winnable_says_so_for_nothing():
    game = played(paint((".S.", "...", "...")), "", warn="at_once")
    assert asked(game, "check", "hint").tone == "trouble" and game.stars == 3


def test_changing_the_setting_is_no_free_check():
    game = played(ROOM, UNSEEN)
    game.change_warning("at_once")
    assert asked(game).tone == "trouble" and game.stars == 2


def test_a_teaching_level_warns_at_once_and_costs_nothing():
    game = played(ROOM, UNSEEN, is_teaching=True)
    assert asked(game).tone == "trouble"
    asked(game, "back", "hint", "hint", "check")
    play_out(game)
    assert game.wins == [3]


@pytest.mark.parametrize("key", ["check", "back"])
def test_a_check_tells_then_offers_the_way_back_for_one_star(key):
    game = played(ROOM, UNSEEN + "U")
    assert not game.help.is_free("check")
    assert asked(game, key).remedy == "lost" and (game.position.depth, game.stars) == (4, 2)
    assert sentence(game, key).endswith("So going right was the fatal move.")
    assert (game.position.depth, game.stars) == (2, 2) and not game.position.verdict.lost


def test_a_check_on_a_good_position_holds_for_that_position_only():
    game = played(ROOM, "R")
    assert sentence(game, "check") == "Still winnable" and game.stars == 2
    assert all(map(game.move, "DR")) and asked(game).tone == "plain"


def test_backing_out_of_a_plain_warning_is_free_and_gives_nothing_away():
    game = played(ROOM, UNSEEN + "D")
    assert asked(game).remedy == "step_back"
    assert asked(game, "back").tone == "plain" and game.stars == 3
    assert game.position.depth == 3 and game.position.verdict.lost


def test_a_stroke_that_runs_out_offers_to_show_where_it_went_wrong():
    game = played(ROOM, BOXED_IN, warn="boxed_in")
    assert asked(game).remedy == "ran_out"
    assert "fatal move" in sentence(game, "check") and game.position.depth == 2


def test_a_hint_is_paid_once_and_the_second_adds_the_move_to_the_first():
    game = played(GEM, "")
    first = asked(game, "hint").note
    second = asked(game, "hint").note
    assert str(first.message) in str(second.message) and second.arrows and game.stars == 2
    assert repr(asked(game, "hint").note) == repr(first) and game.stars == 2
    assert game.help.is_free("hint") and game.help.is_free("watch")
    play_out(game)
    assert game.wins == [2]


@pytest.mark.parametrize(("is_scripted", "depth", "stars"), [(False, 2, 2), (True, 4, 3)])
def test_under_a_warning_a_hint_leads_to_the_fatal_move_unless_scripted(is_scripted, depth, stars):
    game = played(ROOM, UNSEEN + "D")
    game.history.is_scripted = is_scripted
    assert game.help.is_free("hint") == is_scripted
    asked(game, "hint")
    assert (game.position.depth, game.stars) == (depth, stars)


def test_hints_alone_get_out_of_a_corridor_that_ends_in_a_warning():
    game = played(ROOM, BOXED_IN, warn="boxed_in")
    win_by_hints(game)
    assert game.is_won


def test_the_next_move_costs_the_star_of_a_hint():
    game = played(ROOM, "R")
    assert not game.help.is_free("move") and asked(game, "move").note.arrows
    assert game.stars == 2 and game.help.is_free("hint")


def test_a_hint_tells_of_an_unseen_loss_for_the_price_on_its_button():
    game = played(ROOM, UNSEEN)
    assert asked(game, "hint").remedy == "lost" and game.stars == 2
    assert "fatal move" in sentence(game, "back") and game.stars == 2


def test_a_hint_says_that_par_is_lost_before_it_leads_on():
    game = played(GEM, "LR")
    assert asked(game, "hint").remedy == "off_par" and game.stars == 2
    assert asked(game, "hint").tone == "hint" and game.stars == 2


def test_a_hint_walks_a_corridor_for_nothing_and_stops_at_the_choice():
    game = played(paint(brute.FIRST_COAT), "D")
    assert game.help.is_free("hint")
    asked(game, "hint")
    assert (game.cat, game.stars) == ((3, 1), 3) and not game.help.is_free("hint")


def test_a_corridor_to_the_end_wins():
    game = played(paint(("S...",)), "")
    assert asked(game, "hint").tone == "won" and game.wins == [3]


def test_a_win_is_worth_one_star_at_least():
    game = played(GEM, "R")
    asked(game, "check", "hint")
    play_out(game)
    assert game.wins == [1] and game.stars == 1


def test_watching_a_search_costs_what_a_hint_costs_and_nothing_after_the_win():
    game, won = played(GEM, ""), played(GEM, "LLRRR")
    game.help.pay("watch")
    won.help.pay("watch")
    assert (game.stars, won.stars) == (2, 3) and game.help.is_free("hint")


def test_a_win_counts_though_it_is_undone_before_anything_is_drawn():
    game = played(GEM, "LLRRR", thinks=False)
    assert game.undo()
    assert game.wins == [2]
    game.job.run()
    assert game.wins == [2, 3]


@pytest.mark.parametrize("kind", ["hint", "check"])
def test_a_resumed_game_remembers_what_was_paid(kind):
    game = played(ROOM, "R")
    asked(game, kind)
    assert Game(ROOM, game.attempt()).help.paid == {kind}


def test_a_resumed_game_still_knows_its_fatal_move():
    resumed = Game(ROOM, played(ROOM, UNSEEN + "U").attempt())
    assert "fatal move" in sentence(resumed, "check", "back") and resumed.position.depth == 2


def test_a_refused_move_leaves_a_warning_or_a_hint_in_view():
    rows = ("S...", "....", "....")
    lost = played(paint(rows, numbers=[(0, 3), (1, 1), (2, 1)]), "DD", warn="at_once")
    hinted = played(paint(("....", ".S..", "...."), numbers=[(0, 0), (1, 2)]), "")
    for game in (lost, hinted):
        before = asked(game) if game is lost else asked(game, "hint")
        assert game.rules.refusal(game.position.state, "R") and not game.move("R")
        assert before.tone in ("trouble", "hint") and asked(game) == before


@pytest.mark.parametrize("times", [1, 2])
@pytest.mark.parametrize(
    ("level", "moves", "depth"),
    [(ROOM, UNSEEN + "U", 2), (ROOM, UNSEEN + "D", 2), (GEM, "LRR", 1), (ROOM, "RR", 2)],
)
def test_recovering_reaches_the_last_good_position_for_one_star(level, moves, depth, times):
    game = played(level, moves)
    asked(game, *["recover"] * times)
    assert (game.position.depth, game.stars) == (depth, 2)


def test_recovering_is_free_where_the_warning_came_at_the_fatal_move():
    game = played(paint(brute.FIRST_COAT), "DDDD")
    asked(game, "recover")
    assert (game.position.depth, game.stars) == (2, 3)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mode", MODES)
def test_hints_alone_win_generated_levels_also_after_wrong_moves_and_undos(mode, seed):
    generator, rng = MODES[mode].generator, random.Random(seed)
    request = Request(mode, *generator.endless_sizes[0], 2)
    game = played(finish(generator.generate(request, seed)).level, "")
    for _ in range(6):
        if moves := game.rules.moves(game.position.state):
            game.move(rng.choice(moves))
        asked(game, "hint")
        if rng.random() < 0.4 or game.is_over:
            game.undo()
    win_by_hints(game)
    assert game.is_won


def test_a_gem_hint_needs_no_search_to_have_come_before_it():
    assert "gem" in sentence(played(level_of("escape", ("*E*", ".S.")), "L"), "hint")


def test_only_a_number_out_of_turn_or_an_early_flag_is_refused_with_a_reason():
    level = paint(("S.#", "..E"), [(1, 0), (0, 1)])
    game = Game(level)
    assert (
        not game.move("U")
        and not game.help.refusal
        and not game.rules.refusal(game.rules.start, "D")
    )
    assert not game.move("R") and "2 comes first" in str(game.help.refusal.message)


@pytest.mark.parametrize(("proved", "said"), [(True, "Best play"), (False, "The best found")])
def test_a_score_is_called_the_best_only_if_it_is_proved(proved, said):
    game = Game(level_of("blocks", ("321", "221", "1#3")), warn="at_once")
    game.job.run()
    game.position.verdict = game.position.verdict._replace(proved=proved)
    assert sentence(game).startswith(said)


def test_a_blocks_hint_names_a_larger_group_only_if_the_best_line_picks_one():
    kinds = set()
    for entry in campaign("blocks")[:8]:
        game = Game(entry.level)
        said = sentence(game, "hint")
        largest, sizes = max(game.rules.groups(game.position.state).values()).size, []
        for move in game.position.verdict.moves:
            sizes.append(game.rules.groups(game.position.state)[move].size)
            game.move(move)
        if "shark would take" in said:
            assert (f"a group of {max(sizes)}." in said) == (max(sizes) > largest)
            kinds.add(max(sizes) > largest)
    assert kinds == {True, False}


def test_the_next_move_is_neither_given_nor_paid_for_under_a_warning():
    game = played(ROOM, PLAIN)
    assert game.help.is_free("move") and asked(game, "move").tone == "trouble"
    assert (game.stars, game.effort.hints) == (3, [])


def test_asking_for_the_next_move_tells_of_an_unseen_loss():
    game = played(ROOM, UNSEEN)
    assert asked(game, "move").remedy == "lost" and game.stars == 2


@pytest.mark.parametrize("question", ["check", "back", "recover", "hint", "move"])
def test_a_question_after_the_win_changes_nothing(question):
    game = played(paint(("S..",)), "RR")
    assert asked(game, question).tone == "won"
    assert (game.stars, game.effort.is_helped, game.position.depth) == (3, False, 2)


@pytest.mark.parametrize("question", ["hint", "move"])
def test_a_hint_is_counted_and_rules_out_a_flawless_win(question):
    game = played(ROOM, "")
    asked(game, question)
    assert len(game.effort.hints) == 1 and game.effort.is_helped


def test_the_position_that_a_check_went_back_to_is_known_to_be_good():
    game = played(ROOM, UNSEEN)
    asked(game, "recover")
    game.help.forget_remark()
    assert asked(game).tone == "good"


def test_a_check_takes_the_place_of_a_hint():
    game = played(GEM, "")
    assert asked(game, "hint").tone == "hint" and asked(game, "check").tone == "good"

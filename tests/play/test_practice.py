import json
from collections import Counter
from functools import cache

import pytest
from findings import pairs, steps_taken

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.core.level import FLOOR
from maze_game.core.message import catalogue
from maze_game.core.seeded import SeededRandom
from maze_game.play.game import Game
from maze_game.play.practice import Drill, Run, exercise_scene, topic_needed, topics
from maze_game.storage.progress import Progress

import brute
from boards import level_of, paint, rows_of

TOPICS = {topic.technique: topic for topic in topics()}
OPPOSITE = {"joined": "apart", "apart": "joined"}


def fits(lines, pair, style):
    return (pair in lines) == (style == "joined")


def solutions(exercise):
    """The lines of each stroke that fits the marks, by brute force."""
    level, rows = exercise.level, rows_of(exercise.level.without("number", "fence"))
    strokes = brute.strokes(rows, level.cells("number"), level.fences)
    every = [pairs(brute.route(rows, moves)) for moves in strokes]
    return [s for s in every if all(fits(s, *mark) for mark in exercise.marks.items())]


def ways(level):
    can_mark = Game(level).rules.sketching.can_mark
    sides = ((cell, grid.step(cell, side)) for cell in level.where(FLOOR) for side in "RD")
    return [pair for pair in sides if can_mark(*pair)]


@cache
def exercise_in(technique):
    return finish(TOPICS[technique].practice.exercise(technique, SeededRandom(4)))


def drill_in(technique, progress, seed=1):
    drill = Drill(TOPICS[technique], progress, seed)
    drill.job.run()
    return drill


def answer(drill, *marks):
    for pair, style in marks:
        drill.game.pencil_in([pair], style)
    drill.answer()
    drill.job.run()
    return drill.outcome


def answer_and_go_on(drill, is_right):
    step = drill.exercise.step
    outcome = answer(drill, (step.pairs[0], step.style if is_right else OPPOSITE[step.style]))
    drill.go_on()
    drill.job.run()
    return outcome


def test_every_technique_of_the_hints_has_a_rule_and_exercises():
    titled = {key.split(".")[1] for key in catalogue("en") if key.startswith("technique.")}
    assert set(TOPICS) == titled - {"choice", "beyond"}
    assert all(topic.rule.key in catalogue("en") for topic in TOPICS.values())


@pytest.mark.parametrize("technique", TOPICS)
def test_a_mark_is_right_just_when_it_holds_in_every_solution(technique):
    exercise, practice = exercise_in(technique), TOPICS[technique].practice
    step, strokes = exercise.step, solutions(exercise)
    assert step.technique == technique and strokes
    assert all(practice.is_new(exercise, pair, step.style) for pair in step.pairs)
    assert all(fits(lines, pair, step.style) for lines in strokes for pair in step.pairs)
    seen = Counter()
    for mark in ((pair, style) for pair in ways(exercise.level) for style in OPPOSITE):
        holds = [fits(lines, *mark) for lines in strokes]
        if not practice.is_new(exercise, *mark):
            assert all(holds) or mark[0] in exercise.marks
            continue
        objection = finish(practice.objection(exercise, *mark))
        assert (objection is None) == all(holds), mark
        seen[all(holds)] += 1
        if objection and any(holds):
            dotted = {(one, other) for one, other, look in objection.links if look == "supposed"}
            given = {pair for pair, style in exercise.marks.items() if style == "joined"}
            assert dotted | given in strokes and not fits(dotted, *mark)
            assert ("your line" if mark[1] == "joined" else "your cross") in str(objection.message)
    assert seen[True] and seen[False] >= 8


def test_a_room_to_practise_on_has_two_doors():
    rng, practice = SeededRandom(23, "room"), TOPICS["room"].practice
    for _ in range(4):
        assert "only two doors" in str(finish(practice.exercise("room", rng)).step.note.message)


def test_one_wrong_mark_spoils_an_answer():
    drill = drill_in("pocket", Progress())
    first, second, *_ = drill.exercise.step.pairs
    assert answer(drill, (first, "joined"), (second, "apart")) == "wrong"
    assert "Your cross" in str([*drill.objection.steps, drill.objection][0].message)


def test_a_sound_mark_counts_though_it_is_not_the_step():
    drill = drill_in("dead_end", progress := Progress())
    certain = set.intersection(*solutions(drill.exercise))
    other = min(certain - {*drill.exercise.step.pairs, *drill.exercise.marks})
    assert answer(drill, (other, "joined")) == "also_right"
    assert drill.topic.run(progress) == Run(1, 1)


def test_a_mark_that_is_there_already_neither_counts_nor_ends_the_run():
    drill = drill_in("loop", progress := Progress())
    answer_and_go_on(drill, is_right=True)
    assert answer(drill, next(iter(drill.exercise.marks.items()))) is None
    assert drill.was_nothing_new and drill.is_asking and not drill.game.pencil
    assert drill.topic.run(progress) == Run(1, 1)


def test_the_run_and_the_best_run_are_saved_and_nothing_else():
    drill, levels = drill_in("two_ways", progress := Progress()), set()
    for is_right in (True, True, True, False, True):
        levels.add(drill.exercise.level)
        assert answer_and_go_on(drill, is_right) == ("right" if is_right else "wrong")
    progress.flush()
    assert len(levels) == 5 and drill.topic.run(Progress()) == Run(1, 3)
    saved = json.loads(progress.path.read_text(encoding="utf-8"))
    assert saved["practice"] == {"paint two_ways": {"current": 1, "best": 3}}
    assert not (saved["stars"] or saved["games"] or saved["flawless"])
    drill.give_up()
    assert drill.topic.run(progress) == Run(0, 3)


def test_two_windows_keep_the_better_best():
    topic, one, other = TOPICS["loop"], Progress(), Progress()
    for progress, answers in ((one, [True, True]), (other, [True, False])):
        for is_right in answers:
            topic.record(progress, is_right)
        progress.flush()
    assert topic.run(Progress()) == Run(0, 2)


@pytest.mark.parametrize(
    "run", [3, [1, 2], {"best": 2}, {"current": 3, "best": 2}, {"current": "1", "best": 2}]
)
def test_a_damaged_run_is_passed_over(home, run):
    home.mkdir()
    (home / "save.json").write_text(json.dumps({"version": 2, "practice": {"paint loop": run}}))
    assert TOPICS["loop"].run(Progress()) == Run(0, 0)


def test_only_a_technique_is_offered_after_hints():
    game = Game(paint(("S..", "...", "..E")))
    assert topic_needed(game) is None
    steps_taken(game)
    game.effort.hints += ["choice"] * 9
    assert topic_needed(game) == TOPICS["two_ways"]
    escape = Game(level_of("escape", ("S.E",)))
    escape.effort.add_hint("two_ways")
    assert topic_needed(escape) is None


def test_an_answer_sounds_right_wrong_or_refused():
    drill, sounds = drill_in("loop", Progress()), []
    drill.on_event = sounds.append
    answer_and_go_on(drill, is_right=True)
    answer(drill, next(iter(drill.exercise.marks.items())))
    answer_and_go_on(drill, is_right=False)
    assert sounds == ["gem", "refused", "warning"]


def test_an_exercise_cannot_be_skipped_and_is_given_up_only_once():
    progress = Progress()
    drill = drill_in("dead_end", progress)
    exercise = drill.exercise
    drill.answer()
    drill.go_on()
    assert drill.is_asking and drill.exercise is exercise and not drill.was_nothing_new
    drill.give_up()
    assert drill.outcome == "shown" and not drill.is_asking


def test_an_exercise_shows_its_own_marks_and_the_answer_and_the_note():
    exercise = exercise_in("loop")
    free = next(pair for pair in ways(exercise.level) if pair not in exercise.marks)
    scene = exercise_scene(exercise, exercise.step.note, {free: "joined"})
    for (one, other), style in {**exercise.marks, free: "joined"}.items():
        drawn = {"joined": "sketch", "apart": "cross"}[style]
        assert (grid.direction_between(one, other), drawn) in scene.look(one).links
    assert all(scene.look(cell).mark for cell in exercise.step.note.marks)

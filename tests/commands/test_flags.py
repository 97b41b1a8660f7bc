"""The values that flags take, and what they say of others."""

import pytest

from maze_game.cli.arguments import parse_arguments


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("generate paint --size 5x7", "size", (5, 7)),
        ("generate paint --size 6", "size", (6, 6)),
        ("generate paint --portals", "portals", 1),
        ("generate paint --portals 4", "portals", 4),
        ("generate paint", "portals", 0),
        ("generate paint", "count", 1),
        ("solve - --start (2,3)", "start", (2, 3)),
        ("solve - --wall 0", "wall", 0),
        ("solve - --wall 1", "wall", 1),
        ("solve - --time-limit 0", "time_limit", 0),
        ("print - --out a.pdf", "per_page", 4),
    ],
)
def test_a_value_is_read(line, name, value):
    assert getattr(parse_arguments(line.split()), name) == value


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("generate paint --size big", "such as 8x10, not 'big'"),
        ("generate paint --count 0", "from 1, not '0'"),
        ("generate paint --portals 5", "invalid choice"),
        ("solve - --start 3", "such as 0,4, not '3'"),
        *((f"solve - --time-limit={s}", f"seconds, not '{s}'") for s in ("soon", "-1", "nan")),
        ("print -", "required: --out"),
    ],
)
def test_a_bad_value_is_named_in_one_line(run, line, cause):
    code, out, errors = run(*line.split())
    assert (code, out, errors.count("\n")) == (2, "", 1) and cause in errors


def test_no_arguments_mean_the_same_as_play():
    assert vars(parse_arguments([])).items() <= vars(parse_arguments(["play"])).items()

from functools import cache
from math import dist

import pytest

from maze_game.core.job import finish
from maze_game.modes import generator_of
from maze_game.modes.breach import tempting
from maze_game.modes.request import Request

import brute
from boards import campaign, fields_of, level_of, rows_of


def walls_near_the_line(rows):
    end = down, right = len(rows) - 1, len(rows[0]) - 1
    reach = 0.3 * (min(end) + 1)

    def is_near(r, c):
        is_inside = 0 <= r <= down and 0 <= c <= right
        return is_inside and abs(r * right - c * down) / dist((0, 0), end) <= reach

    def steps(cell):
        return [
            ((r, c), rows[r][c] == "#") for r, c in brute.around(cell).values() if is_near(r, c)
        ]

    return brute.cheapest((0, 0), steps, end.__eq__)


@cache
def walls_by_thinnest_ahead(rows, cell=(0, 0)):
    """Tries every tie, by plain recursion."""
    floor = set(brute.tiles(rows))
    walls = {(r, c) for r, row in enumerate(rows) for c in range(len(row))} - floor

    def touching(cells):
        return {near for one in cells for near in brute.around(one).values()}

    def room_of(tile):
        room = {tile}
        while more := touching(room) & floor - room:
            room |= more
        return frozenset(room)

    dug = room = room_of(cell)
    if brute.where(rows, "E")[0] in room:
        return 0
    thickness, ahead = 0, []
    while not ahead:
        thickness, dug = thickness + 1, dug | touching(dug) & walls
        rooms = set(map(room_of, touching(dug) & floor - room))
        ahead = [other for other in rooms if max(map(sum, other)) > max(map(sum, room))]
    return thickness + min(walls_by_thinnest_ahead(rows, min(other)) for other in ahead)


def misleads(level):
    rows = rows_of(level)
    return min(walls_near_the_line(rows), walls_by_thinnest_ahead(rows)) > brute.breach_par(rows)


def test_the_thinnest_wall_can_lead_to_a_thick_one():
    level = level_of("breach", ("S#.###.", "######.", "######.", "......E"))
    assert finish(tempting.thinnest_wall_ahead(level))[0] == 1 + 2
    assert brute.breach_par(rows_of(level)) == 2


def test_the_tempting_routes_cost_what_a_plain_search_says():
    for entry in campaign("breach", is_classic=True):
        level, rows = entry.level, rows_of(entry.level)
        assert finish(tempting.near_the_line(level))[0] == walls_near_the_line(rows)
        assert finish(tempting.thinnest_wall_ahead(level))[0] == walls_by_thinnest_ahead(rows)


@pytest.mark.parametrize(("height", "width", "grade"), [(3, 12, 3), (9, 12, 4), (20, 5, 5)])
def test_from_grade_3_the_tempting_routes_miss_par(height, width, grade):
    request = Request("breach", height, width, grade)
    assert misleads(finish(generator_of("breach").generate(request, 1)).level)


def test_most_of_the_path_misleads():
    hard = [entry for entry in campaign("breach") if int(fields_of(entry)["grade"]) >= 3]
    assert len(hard) >= 24 and all(misleads(entry.level) for entry in hard)

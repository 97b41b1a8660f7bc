import random

from maze_game.ui.geometry import HEIGHT


def test_a_frame_keeps_what_is_unchanged_and_stacks_as_it_was_drawn(launch):
    painter, rng = launch().window.painter, random.Random(1)
    canvas, heights = painter.canvas, {letter: rng.randrange(HEIGHT) for letter in "abcdefgh"}

    def frame(letters):
        painter.begin()
        for letter in letters:
            painter.text((50, heights[letter]), letter, 12, "black")
        painter.commit()
        items = canvas.find_all()
        items = items[items.index(painter.lowest) + 1 :]
        assert [canvas.itemcget(item, "text") for item in items] == list(letters)
        return items

    for _ in range(100):
        frame(rng.choices(list(heights), k=rng.randrange(8)))
    before, after = frame("abc"), frame("dabec")
    assert before == (after[1], after[2], after[4])

from maze_game.core.message import Message

from boards import paint


def notice_box(window):
    """In layout units, from the text on the canvas."""
    canvas, scale = window.window.canvas, window.window.painter.scale
    texts = (item for item in canvas.find_all() if canvas.type(item) == "text")
    (item,) = (item for item in texts if "is copied" in canvas.itemcget(item, "text"))
    return [edge / scale for edge in canvas.bbox(item)]


def test_a_notice_stays_clear_of_the_buttons_of_a_win(launch):
    window = launch(paint(("S..",)))
    window.walk("RR")
    window.navigator.notify(*[Message("notice.copied")] * 3)
    window.settle()
    (again,) = (target.box for target in window.navigator.targets if target.name == "again")
    assert notice_box(window)[3] < again.y

"""The game's own code, given the events that Tk's source says it sends on macOS and Windows."""

import sys
from types import SimpleNamespace

import pytest

from maze_game.play.session import Session
from maze_game.storage.progress import Progress

events = pytest.importorskip("maze_game.ui.input.events")


@pytest.fixture
def system(monkeypatch):
    """Gives `Inputs` as it is set up on a system, and a way to send it an event at a time."""

    def system(platform, tk_version=8.6):
        handlers, clock = {}, SimpleNamespace()
        canvas = SimpleNamespace(bind=handlers.__setitem__, winfo_toplevel=lambda: canvas)
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr(events.tk, "TkVersion", tk_version)
        monkeypatch.setattr(events, "time", clock)

        def send(sequence, at=0, **fields):
            clock.perf_counter = lambda: at
            usual = {"x": 0, "y": 0, "num": "??", "delta": 0, "state": 0, "widget": canvas}
            handlers[sequence](SimpleNamespace(**usual | fields, time=round(at * 1000)))

        return events.Inputs(SimpleNamespace(canvas=canvas, scale=1), lambda: None), send

    return system


def test_a_key_that_was_bound_by_its_russian_letter_keeps_its_action(system):
    inputs, send = system("linux")
    inputs.keyboard.bindings = {**inputs.keyboard.bindings, "hint": "cyrillic_ef"}
    send("<KeyPress>", keysym="Cyrillic_ef", keycode=38)
    send("<KeyPress>", keysym="Cyrillic_ve", keycode=40)
    assert [press.action for press in inputs.queue] == ["hint", "right"]


def mac_keycode(number, character, shift=0):
    return number << 24 | shift << 22 | ord(character)


@pytest.mark.parametrize(
    ("number", "down", "up", "keysym"),
    [(0x02, "d", "D", "d"), (0x7C, "\uf703", "\uf703", "Right")],
    ids=["D", "Right"],
)
def test_a_mac_key_is_seen_to_go_up_after_shift_has_changed(system, number, down, up, keysym):
    inputs, send = system("darwin")
    send("<KeyPress>", keysym=keysym, keycode=mac_keycode(number, down))
    send("<KeyPress>", keysym="Shift_L", keycode=mac_keycode(0x38, "\uf8fe", 1), state=1)
    assert inputs.keyboard.next_repeat
    send("<KeyRelease>", keysym=keysym, keycode=mac_keycode(number, up, 1), state=1)
    assert [press.action for press in inputs.queue] == ["right"] and not inputs.keyboard.next_repeat


@pytest.mark.parametrize(
    ("number", "character", "keysym", "key"),
    [
        (0x0D, "ㅈ", "??", "w"),
        (0x00, "ㅁ", "??", "a"),
        (0x2D, "ㅜ", "U315C", "n"),
        (0x2E, "ь", "Cyrillic_softsign", "m"),
        (0x0D, "z", "z", "z"),  # French keyboards keep their own letters
        (0x2E, ",", "comma", "comma"),
    ],
)
def test_mac_letter_keys_work_in_any_layout(system, number, character, keysym, key):
    inputs, send = system("darwin")
    send("<KeyPress>", keysym=keysym, keycode=mac_keycode(number, character))
    assert [press.key for press in inputs.queue] == [key]


@pytest.mark.parametrize(
    ("platform", "version", "sequence", "deltas", "turns"),
    [
        ("darwin", 8.6, "<MouseWheel>", [-1, -1, -4, -9, -6, -3, *[-1] * 30], [1, 1]),
        ("darwin", 8.6, "<MouseWheel>", [1, -1, 1, -1], []),
        ("darwin", 9.0, "<TouchpadScroll>", [3 << 16 | -9 & 0xFFFF] * 40, [1, 1]),
        ("darwin", 9.0, "<TouchpadScroll>", [-2 << 16 | 9] * 40, [-1, -1]),
        ("darwin", 9.0, "<TouchpadScroll>", [50 << 16] * 40, []),
        ("darwin", 9.0, "<MouseWheel>", [120], [-1, -1]),
        ("win32", 8.6, "<MouseWheel>", [-120, -120], [1, 1, 1, 1]),
        ("win32", 8.6, "<MouseWheel>", [-8] * 40, [1, 1]),
    ],
)
def test_a_notch_or_a_swipe_turns_one_page(system, platform, version, sequence, deltas, turns):
    inputs, send = system(platform, version)
    for begun in (0, 2):
        for number, delta in enumerate(deltas):
            send(sequence, begun + number / 60, delta=delta)
    assert [pointer.turn for pointer in inputs.queue if pointer.turn] == turns


def test_a_file_dropped_on_the_mac_app_opens_and_cmd_q_saves(launch, tmp_path):
    window, path = launch(), tmp_path / "내 {maze} 1.txt"

    def drop():
        window.root.tk.call("::tk::mac::OpenDocument", path, "another.txt")
        window.settle()

    drop()
    assert path.name in window.texts()  # as not found
    path.write_text("qzqzq\nzzqqz\nqkzzq\n")
    drop()
    assert window.screen == "Legend"
    path.write_text("maze-game level 1\nmode: paint\nS...")
    drop()
    window.press("Right")
    window.root.tk.call("::tk::mac::Quit")
    assert not window.is_open and Session(Progress()).game.tally() == (2, 4)

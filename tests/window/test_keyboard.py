import pytest

from maze_game.ui.input.keys import DEFAULT_BINDINGS, Keyboard, key_name, rebound

CODES = {"up": 1, "right": 2, "shift": 3, "tab": 4}


def actions(script):
    """Runs words such as `+up@0 -up@150`, and ticks as the game does. Times are milliseconds."""
    keyboard, presses = Keyboard(), []
    events = [(int(word.split("@")[1]), word[0], word[1:].split("@")[0]) for word in script.split()]
    for now in range(events[-1][0] + 1000):
        for _, sign, key in (event for event in events if event[0] == now):
            if sign == "+":
                presses.append(keyboard.press(key, CODES[key], 0, now, now / 1000))
            elif sign == "-":
                presses.append(keyboard.release(key, CODES[key], now, now / 1000))
            else:
                keyboard.release_all()
        presses.append(keyboard.repeat(now / 1000))
    return " ".join(press.action + "*" * press.is_repeat for press in presses if press)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("+up@0 -up@5 +up@5 -up@10", "up up"),
        ("+up@0 -up@150", "up"),
        ("+up@0 -up@400", "up up* up*"),
        ("+up@0 -up@300 +up@300 -up@330 +up@330 -up@400", "up up* up*"),  # X11's false pairs
        ("+up@0 +up@300 +up@330 -up@400", "up up* up*"),  # Windows' bare presses
        ("+up@0 +right@100 -up@120 -right@400", "up right right*"),
        ("+up@0 +right@100 -right@400 -up@420", "up right right*"),
        ("+up@0 !focus@100", "up"),
        ("+shift@0 -shift@50", "reset"),
        ("+shift@0 +tab@10 -tab@20 -shift@50", "tab"),
        ("+shift@0 !focus@10 -shift@50", ""),
    ],
)
def test_presses(script, expected):
    assert actions(script) == expected


@pytest.mark.parametrize(
    ("keysyms", "keycode", "name"),
    [
        ("w W ㅈ Hangul_Jieuj U3148 Cyrillic_tse Greek_finalsmallsigma apostrophe ??", 25, "w"),
        ("Ukrainian_i Arabic_seen Thai_hohip", 39, "s"),
        ("Cyrillic_softsign", 58, "m"),
        ("z", 25, "z"),  # a French keyboard keeps its own letters
        ("comma", 25, "comma"),  # and Dvorak its punctuation
        ("Cyrillic_zhe", 47, "cyrillic_zhe"),  # not on a letter key
    ],
)
def test_letter_keys_work_in_any_layout_on_x11(monkeypatch, keysyms, keycode, name):
    monkeypatch.setattr("sys.platform", "linux")
    assert {key_name(keysym, keycode) for keysym in keysyms.split()} == {name}


def test_remapping_a_taken_key_swaps_the_two():
    bindings = rebound(DEFAULT_BINDINGS, "hint", "z")
    assert (bindings["hint"], bindings["undo"]) == ("z", "h")

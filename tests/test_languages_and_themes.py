import re
from pathlib import Path

import pytest
from PIL import ImageChops

import maze_game
from maze_game.art.theme import THEMES
from maze_game.art.tiles import draw_tile
from maze_game.core.message import catalogue
from maze_game.core.scene import Look
from maze_game.modes import MODES
from maze_game.storage.settings import Settings

from colours import contrast


def test_both_languages_have_the_same_keys_and_placeholders():
    def placeholders(language):
        return {key: set(re.findall(r"{(\w+)}", text)) for key, text in catalogue(language).items()}

    assert placeholders("en") == placeholders("ko")


def test_every_key_that_the_source_spells_out_exists():
    sources = Path(maze_game.__file__).parent.rglob("*.py")
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    keys = set(re.findall(r'(?:Message|say|InputError|BoardError)\(\s*"([\w.]+)"', code))
    assert len(keys) > 80 and not keys - set(catalogue("en"))


@pytest.mark.parametrize(
    ("locale", "language"),
    [("ko_KR.UTF-8", "ko"), ("Korean_Korea", "ko"), ("kok_IN", "en"), ("de_DE", "en")],
)
def test_the_language_follows_the_locale_unless_it_is_chosen(monkeypatch, locale, language):
    monkeypatch.setenv("LC_ALL", locale)
    assert (Settings().spoken(), Settings(language="ko").spoken()) == (language, "ko")


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_contrast(theme):
    t = theme
    text = [(ink, ground) for ink in (t.text, t.faint) for ground in (t.ground, t.card, t.card_lit)]
    text += [(t.good, t.ground), (t.on_accent, t.accent), (t.floor, t.wall), (t.floor, t.bricks)]
    text += [(t.bright, ground) for ground in (t.ink, t.ribbon, t.exit)] + [(t.good, t.card_lit)]
    text += [(t.ink, ground) for ground in (t.trouble, t.hint, t.floor)]
    light_tiles = (t.floor, t.wash, t.rubble, t.trouble, t.hint, t.pocket)
    pieces = [(ink, tile) for ink in (t.exit, t.gem, t.ink) for tile in light_tiles]
    pieces += [(t.ribbon, tile) for tile in (t.floor, t.wash, t.rubble, t.blocks[0])]
    pieces += [(t.wall, tile) for tile in light_tiles] + [(ink, t.floor) for ink in t.portals]
    pieces += [(ink, block) for ink in (t.ink, t.black) for block in t.blocks]
    pieces += [
        (t.rim, t.ground),
        (t.rim, t.card),
        (t.pencil, t.floor),
        (t.stone, t.wall),
        (t.star, t.card),
        (t.accent, t.ground),
    ]
    pieces += [(t.wall, block) for block in t.blocks]
    pieces += [(t.ink, t.shade), (t.faint, t.ground)]
    assert not [pair for pair in text if contrast(*pair) < 4.5]
    assert not [pair for pair in pieces if contrast(*pair) < 3]


def test_tiles_differ_in_shape_and_not_only_in_colour():
    looks = {Look(ground) for mode in MODES.values() for ground in mode.grounds if ground != "wall"}
    looks |= {Look("floor", piece) for piece in ("start", "exit", "flag", "gem")}
    looks |= {Look("floor", f"portal{pair}") for pair in "1234"} | {Look("floor", arrow="U")}
    looks |= {Look("floor", "shut_exit"), Look("painted", ribbon="LR"), Look("rubble", ribbon="LR")}
    marks = ("trouble", "hint", "pocket", "light", "dark", "frontier", "new_wall")
    marks += ("go", "avoid", "end")
    looks |= {Look("floor", mark=mark, number=2) for mark in ("", "due", "go", "hint", "avoid")}
    lines = ("joined", "supposed", "guess", "apart", "sketch", "cross")
    looks |= {Look("floor", links=(("R", style),)) for style in lines}
    looks |= {Look("floor", mark=mark) for mark in marks}
    looks |= {Look("floor", fences="U"), Look("floor", "flag", number=2)}
    looks |= {Look("inlay", colour="#FFF6E5")}
    theme, seen = THEMES["dark"], {}
    for look in sorted(look for look in looks if look.ground not in ("bricks", "gap")):
        grey = draw_tile(look, 48, theme, theme.ground).convert("L")
        shape = grey.point(lambda level: 255 * (level > 140))
        for other, other_shape in seen.items():
            assert ImageChops.difference(shape, other_shape).histogram()[255] > 20, (look, other)
        seen[look] = shape

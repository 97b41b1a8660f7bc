"""The colours. A test holds text to a contrast of 4.5:1 and pieces to 3:1."""

from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor

DARK_LUMINANCE = 0.17


class Theme(NamedTuple):
    ground: str
    card: str
    card_lit: str  # under the pointer
    text: str
    faint: str  # lesser text
    good: str
    accent: str
    on_accent: str
    star: str
    wall: str
    floor: str
    rim: str  # around a picture
    wash: str
    ribbon: str
    shadow: str = "#6B4423"  # mixed into a tile, for its edge
    grid: float = 0.2  # how much of it is in the joints between floor tiles
    cover: str = "#EFE2C8"  # floor that hides a picture: darker than white paint
    bright: str = "#FFFFFF"  # signs on anything dark
    bricks: str = "#A35445"
    mortar: str = "#5E3038"
    stone: str = "#C3CBE0"  # the edge of a dark thing on a dark ground
    rubble: str = "#F3D3C0"
    trouble: str = "#FFC145"
    pocket: str = "#FFE3A3"
    hint: str = "#A5DCFF"
    shade: str = "#C9B78F"  # the dark squares of the chessboard
    ink: str = "#1B2338"  # signs on any light tile
    pencil: str = "#96506F"
    exit: str = "#13795B"
    stop: str = "#C92A2A"
    gem: str = "#1864C8"
    black: str = "#0B0F1A"
    portals: tuple[str, ...] = ("#7137C8", "#0B7285", "#B4430A", "#2B6E22")
    blocks: tuple[str, ...] = ("#FFF6E5", "#FF8FB1", "#FFC145", "#8ECDF5", "#8FE0B0", "#C9A7FF")


THEMES = {
    "dark": Theme(
        ground="#1B2338",
        card="#283353",
        card_lit="#334168",
        text="#FFF6E5",
        faint="#B3BDD9",
        good="#7FE0B2",
        accent="#D6336C",
        on_accent="#FFFFFF",
        star="#FFC145",
        wall="#394D80",
        floor="#FFF6E5",
        rim="#8C9BC7",
        wash="#FFD3DE",
        ribbon="#D6336C",
    ),
    "light": Theme(
        ground="#D3DCEF",
        card="#FFFFFF",
        card_lit="#EDF1FA",
        text="#1B2338",
        faint="#4D5877",
        good="#0B6547",
        accent="#C2255C",
        on_accent="#FFFFFF",
        star="#A05F00",
        wall="#394D80",
        floor="#FFFBF2",
        rim="#44598A",
        wash="#FFD3DE",
        ribbon="#D6336C",
    ),
    "contrast": Theme(
        ground="#000000",
        card="#262626",
        card_lit="#404040",
        text="#FFFFFF",
        faint="#FFFFFF",
        good="#6DFFB8",
        accent="#FFE600",
        on_accent="#000000",
        star="#FFE600",
        wall="#505050",
        floor="#FFFFFF",
        rim="#C8C8C8",
        wash="#FFD9E4",
        ribbon="#9E003A",
        shadow="#000000",
        grid=0.35,
        cover="#DEDEDE",
        trouble="#FFE600",
        ink="#000000",
        exit="#00512F",
        gem="#0034A8",
        black="#000000",
    ),
}


@lru_cache(maxsize=256)
def mixed(one: str, other: str, share: float) -> str:
    """The colour that lies `share` of the way from one to the other."""
    pairs = zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)


@lru_cache(maxsize=64)
def is_dark(colour: str) -> bool:
    """Whether ink would have less than 3:1 of contrast on it."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in ImageColor.getrgb(colour))
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue  # as WCAG weighs them
    return bool(luminance < DARK_LUMINANCE)

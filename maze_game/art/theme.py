"""The colours. A test holds text to a contrast of 4.5:1 and pieces to 3:1."""

from typing import NamedTuple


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
    mortar: str
    floor: str
    rim: str  # around light tiles, where the ground is light too
    wash: str
    ribbon: str
    rubble: str = "#E4DCCF"
    trouble: str = "#FFC145"
    pocket: str = "#FFE3A3"
    hint: str = "#A5DCFF"
    shade: str = "#C9B78F"  # the dark squares of the chessboard
    ink: str = "#1B2338"  # signs on any light tile
    pencil: str = "#A8627E"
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
        wall="#2F4470",
        mortar="#1B2338",
        floor="#FFF6E5",
        rim="",
        wash="#FFD3DE",
        ribbon="#D6336C",
    ),
    "light": Theme(
        ground="#EEF1F8",
        card="#FFFFFF",
        card_lit="#DFE5F3",
        text="#1B2338",
        faint="#4D5877",
        good="#0C6B4B",
        accent="#C2255C",
        on_accent="#FFFFFF",
        star="#A86400",
        wall="#44598A",
        mortar="#B9C3DD",
        floor="#FFFBF2",
        rim="#7A85A6",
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
        wall="#3A3A3A",
        mortar="#000000",
        floor="#FFFFFF",
        rim="",
        wash="#FFD9E4",
        ribbon="#9E003A",
        trouble="#FFE600",
        ink="#000000",
        exit="#00512F",
        gem="#0034A8",
        black="#000000",
    ),
}

"""The colours of a picture: the wall's, the floor's, and the others, which lie on floor."""

import cmath
from math import dist
from typing import Any, NamedTuple

from PIL import Image, ImageChops

from maze_game.formats.image.pixels import above, below

_LEAST_TINT = 40  # of 255: less may be what JPEG does to any colour
_SAME_HUE = 0.45  # radians
_BLACK = 50  # a darker colour is never a marker
_FEW = 12  # colours, in a picture that was never smoothed


class Colour(NamedTuple):
    shade: float
    rgb: bytes
    pixels: int
    place: int  # in the picture's palette
    chroma: complex  # its phase is the hue


class Colours(NamedTuple):
    grey: Image.Image  # with the other colours made as light as floor
    covered: Image.Image  # a mask of where that was done
    wall: Colour
    floor: Colour
    others: dict[bytes, Image.Image]  # the mask of each
    has_faint: bool  # whether a trace of a dark colour is all that is left of a marker


def sort_colours(image: Image.Image) -> Colours:
    grey = image.convert("L")
    indexed, palette = _indexed(image, grey)
    table = sorted(_colour(palette, place, n) for place, n in enumerate(indexed.histogram()) if n)
    most = max(colour.pixels for colour in table)
    lightest = max(colour.shade for colour in table if 50 * colour.pixels > most)
    floor = max((c for c in table if c.shade > lightest - 40), key=lambda c: c.pixels)
    wall = _wall_colour(table, floor, indexed, grey) if len(table) > 2 else table[0]
    bleed, slope = (wall.chroma - floor.chroma) * (len(table) > _FEW), _slope(wall, floor)
    # How each colour differs from the mix of wall and floor that is as light.
    tints = {c: c.chroma - floor.chroma - slope * max(0, floor.shade - c.shade) for c in table}
    tints |= {colour: 0 for colour in table if max(colour.rgb) < _BLACK}
    ink = next(colour for colour in table if abs(tints[colour]) < _LEAST_TINT)
    hues = _hues(tints, bleed)
    for flat in _flat_colours(table, indexed, ink, wall, floor) if 2 < len(table) <= _FEW else ():
        hues.setdefault(flat, {flat: 1})
    lift, others = [0] * 256, {}
    for other, parts in hues.items():
        inside = [0] * 256
        for colour in parts.keys() - (hues.keys() - {other}):
            share = _share(colour, parts[colour], other, ink, floor)
            lift[colour.place] = max(0, round(share * (floor.shade - other.shade)))
            inside[colour.place] = 255 * (share > 0.5)
        others[other.rgb] = indexed.point(inside)
    traces = (
        abs((tints[c] / (bleed / abs(bleed))).imag if abs(bleed) > 20 else tints[c])
        for c in table
        if not lift[c.place] and c.shade < floor.shade / 1.5
    )
    has_faint = len(hues) < 2 and max(traces, default=0) > _LEAST_TINT / 2
    covered = indexed.point([255 * (lighter > 25) for lighter in lift])
    grey = ImageChops.add(grey, indexed.point(lift)) if others else grey
    return Colours(grey, covered, ink, floor, others, has_faint)


def _indexed(image: Image.Image, grey: Image.Image) -> tuple[Image.Image, bytes]:
    """Each pixel's place in a palette, and that palette. Its shade often serves, and is quick."""
    colours: list[Any] = [colour for _, colour in image.getcolors() or ()]
    strip = Image.new(image.mode, (len(colours), 1))
    strip.putdata(colours)
    shades, channels = strip.convert("L").tobytes(), strip.convert("RGB").tobytes()
    if colours and len(set(shades)) == len(colours):
        return grey, b"".join(channels[3 * max(0, shades.find(n)) :][:3] for n in range(256))
    indexed = image.quantize(method=Image.Quantize.FASTOCTREE)
    return Image.frombytes("L", image.size, indexed.tobytes()), bytes(indexed.getpalette() or ())


def _colour(palette: bytes, place: int, pixels: int) -> Colour:
    red, green, blue = rgb = palette[3 * place : 3 * place + 3]
    chroma = complex(red - (green + blue) / 2, 0.866 * (green - blue))
    return Colour(0.299 * red + 0.587 * green + 0.114 * blue, rgb, pixels, place, chroma)


def _slope(colour: Colour, floor: Colour) -> complex:
    """What all mixes of this colour and the floor have in common."""
    return (colour.chroma - floor.chroma) / max(1, floor.shade - colour.shade)


def _wall_colour(
    table: list[Colour], floor: Colour, indexed: Image.Image, grey: Image.Image
) -> Colour:
    """The typical colour of dark outlines: a route may cover more ground, but it is shorter."""
    outline = indexed.histogram(above(ImageChops.subtract(ImageChops.offset(grey, 1), grey), 24))
    weights = {
        c: (outline[c.place] + c.pixels / 200) * max(0, floor.shade - c.shade) ** 2 for c in table
    }
    slopes = {c: _slope(c, floor) for c in sorted(table, key=weights.__getitem__)[:-13:-1]}
    return min(slopes, key=lambda a: sum(weights[b] * abs(slopes[a] - slopes[b]) for b in slopes))


def _hues(tints: dict[Colour, complex], bleed: complex) -> dict[Colour, dict[Colour, float]]:
    """The other colours, strongest first, each with how much of its tint the mixes have.

    JPEG mixes the hues of wall and floor without their shades, which tints by up to `bleed`.
    """
    found, strongest = {}, max(map(abs, tints.values()))
    least = max(_LEAST_TINT, 0.3 * strongest, 0.4 * abs(bleed))
    while abs(peak := max(tints.values(), key=abs, default=0)) >= least:
        alike = {
            c: abs(t / peak)
            for c, t in tints.items()
            if t and abs(cmath.phase(t / peak)) < _SAME_HUE
        }
        tints = {colour: tint for colour, tint in tints.items() if colour not in alike}
        is_bleed = abs((bleed / peak).imag) < _SAME_HUE * abs(bleed / peak)
        if not is_bleed or abs(peak) > abs(bleed) + _LEAST_TINT:
            pure = max((c for c in alike if alike[c] > 0.9), key=lambda c: c.pixels)
            found[pure] = {colour: alike[colour] / alike[pure] for colour in alike}
    return found


def _flat_colours(table: list[Colour], indexed: Image.Image, *main: Colour) -> list[Colour]:
    """The other colours that fill whole areas, and so are no mix along an edge, even if grey."""
    steps = (ImageChops.difference(indexed, ImageChops.offset(indexed, n)) for n in (1, 2))
    flat = indexed.histogram(below(ImageChops.lighter(*steps), 1))
    apart = [
        colour
        for colour in table
        if min(dist(colour.rgb, c.rgb) for c in main) > 100 - min(40, abs(colour.chroma) / 3)
    ]
    return [colour for colour in apart if 3 * flat[colour.place] > colour.pixels]


def _share(colour: Colour, tint: float, pure: Colour, wall: Colour, floor: Colour) -> float:
    """How much of `pure` is in the colour. JPEG blurs a tint, but keeps the shade."""
    limits = [
        (colour.shade - main.shade) / (pure.shade - main.shade)
        for main in (wall, floor)
        if abs(pure.shade - main.shade) > 20
    ]
    return min(1, tint * (1.3 if len(limits) == 2 else 1), *limits)

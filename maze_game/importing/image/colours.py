"""The colours of a picture: the wall's, the floor's, and the others, which lie on floor."""

import cmath
from math import dist
from typing import Any, NamedTuple

from PIL import Image, ImageChops

from maze_game.importing.image.pixels import above, below

_LEAST_TINT = 40  # of 255: less may be what JPEG does to any colour
_SAME_HUE = 0.45  # radians
_BLACK = 50  # a darker colour is never a marker
_FEW = 12  # colours, in a picture that was never smoothed

# Shades and tints run from 0 to 255.
_RARE = 200  # a colour on one pixel in this many, or fewer, is neither wall nor floor
_FLOOR_SHADES = 40  # the floor is the commonest colour this near to the lightest
_SAME_SHADE = 20
_NEAR_SHADE = 25
_OUTLINE_STEP = 24  # from one pixel to the next, at the edge of a wall
_WALL_CANDIDATES = 12
_WALL_DARKNESS = 1.5  # the floor is this many times as light as anything that counts as wall
_LEAST_BLEED = 20
_SHARE_OF_STRONGEST, _SHARE_OF_BLEED = 0.3, 0.4  # that a tint needs, to be a colour of its own
_STRONG_TINT = 90  # more than any fringe has
_PURE = 0.75  # of a hue's strongest tint
_FLAT = 1 / 3  # the share of a colour's pixels that lie within areas of it
_GREY_APART, _VIVID_APART = 100, 60  # how far a flat colour must be from wall and floor
_BLUR_GAIN = 1.3  # makes up for the tint that JPEG spreads to the pixels around


class Colour(NamedTuple):
    """One entry of a picture's palette."""

    shade: float
    rgb: bytes
    pixels: int
    place: int  # in the picture's palette
    chroma: complex  # its phase is the hue


Mixes = dict[Colour, float]  # how much of one colour's tint each has


class Colours(NamedTuple):
    """A picture sorted into wall, floor and other colours."""

    greys: list[Image.Image]  # with the other colours faded into floor, or else cut out
    covered: Image.Image  # a mask of where that was done
    wall: Colour
    floor: Colour
    others: dict[bytes, Image.Image]  # the mask of each
    trace: float  # the strongest tint on a wall, which may be all that is left of a marker


def sort_colours(image: Image.Image) -> Colours:
    grey = image.convert("L")
    indexed, palette = _indexed(image, grey)
    table = sorted(_colour(palette, place, n) for place, n in enumerate(indexed.histogram()) if n)
    most = max(colour.pixels for colour in table)
    lightest = max(colour.shade for colour in table if _RARE * colour.pixels > most)
    floor = max((c for c in table if c.shade > lightest - _FLOOR_SHADES), key=lambda c: c.pixels)
    wall = _wall(table, floor, indexed, grey) if len(table) > 2 else table[0]
    is_smoothed = len(table) > _FEW
    bleed = wall.chroma - floor.chroma if is_smoothed else 0
    slope = _slope(wall, floor)
    # How each colour differs from the mix of wall and floor that is as light.
    tints = {c: c.chroma - floor.chroma - slope * max(0, floor.shade - c.shade) for c in table}
    tints |= {colour: 0 for colour in table if max(colour.rgb) < _BLACK}
    ink = next(colour for colour in table if abs(tints[colour]) < _LEAST_TINT)
    hues = _hues(tints, bleed, [floor, wall] if is_smoothed else [])
    if len(table) > 2 and not is_smoothed:
        for flat in _flat_colours(table, indexed, ink, wall, floor):
            hues.setdefault(flat, {flat: 1})
    lift = [0] * 256  # for each place in the palette, how much lighter it is without its tint
    others = {}
    for other, parts in hues.items():
        inside = [0] * 256
        for colour in parts.keys() - (hues.keys() - {other}):
            share = _share(colour, parts[colour], other, ink, floor)
            lift[colour.place] = max(0, round(share * (floor.shade - other.shade)))
            inside[colour.place] = 255 if share > 1 / 2 else 0
        others[other.rgb] = indexed.point(inside)
    trace = 0.0
    if len(hues) < 2:  # so a marker may be missing
        mixes = {colour for parts in hues.values() for colour in parts}
        dark = [c for c in table if c.shade < floor.shade / _WALL_DARKNESS and c not in mixes]
        trace = max((_apart_from(bleed, tints[colour]) for colour in dark), default=0)
    covered = indexed.point([255 if lighter > _NEAR_SHADE else 0 for lighter in lift])
    faded = ImageChops.add(grey, indexed.point(lift)) if others else grey
    for mask in others.values():
        grey.paste(round(floor.shade), mask=mask)
    return Colours(
        [faded, grey] if len(others) > 1 else [faded], covered, ink, floor, others, trace
    )


def _apart_from(bleed: complex, tint: complex) -> float:
    """How much of a tint the bleeding of the wall's own hue cannot explain."""
    return abs((tint * abs(bleed) / bleed).imag if abs(bleed) > _LEAST_BLEED else tint)


def _indexed(image: Image.Image, grey: Image.Image) -> tuple[Image.Image, bytes]:
    """Each pixel's place in a palette, and that palette."""
    colours: list[Any] = [colour for _, colour in image.getcolors() or ()]
    strip = Image.new(image.mode, (len(colours), 1))
    strip.putdata(colours)
    shades, channels = strip.convert("L").tobytes(), strip.convert("RGB").tobytes()
    if colours and len(set(shades)) == len(colours):  # a short cut: the shade can be the place
        return grey.copy(), b"".join(channels[3 * max(0, shades.find(n)) :][:3] for n in range(256))
    indexed = image.quantize(method=Image.Quantize.FASTOCTREE)
    return Image.frombytes("L", image.size, indexed.tobytes()), bytes(indexed.getpalette() or ())


def _colour(palette: bytes, place: int, pixels: int) -> Colour:
    red, green, blue = rgb = palette[3 * place : 3 * place + 3]
    chroma = complex(red - (green + blue) / 2, 0.866 * (green - blue))
    return Colour(0.299 * red + 0.587 * green + 0.114 * blue, rgb, pixels, place, chroma)


def _slope(colour: Colour, floor: Colour) -> complex:
    """Chroma for each step of darkness, which is the same in all mixes of a colour and floor."""
    return (colour.chroma - floor.chroma) / max(1, floor.shade - colour.shade)


def _wall(table: list[Colour], floor: Colour, indexed: Image.Image, grey: Image.Image) -> Colour:
    """The typical colour of dark outlines: a route may cover more ground, but it is shorter."""
    edge = indexed.histogram(
        above(ImageChops.subtract(ImageChops.offset(grey, 1), grey), _OUTLINE_STEP)
    )
    depths = {colour: max(0, floor.shade - colour.shade) for colour in table}
    weights = {c: (edge[c.place] + c.pixels / _RARE) * depths[c] ** 2 for c in table}
    heaviest = sorted(table, key=weights.__getitem__)[-_WALL_CANDIDATES:]
    slopes = {colour: _slope(colour, floor) for colour in reversed(heaviest)}
    return min(slopes, key=lambda a: sum(weights[b] * abs(slopes[a] - slopes[b]) for b in slopes))


def _hues(tints: dict[Colour, complex], bleed: complex, mains: list[Colour]) -> dict[Colour, Mixes]:
    """The other colours, strongest first, each with its mixes.

    JPEG mixes the hues of wall and floor without their shades, which tints by up to `bleed`,
    and leaves a weak fringe in the shade of one of `mains`.
    """
    found: dict[Colour, Mixes] = {}
    strongest = max(map(abs, tints.values()))
    least = max(_LEAST_TINT, _SHARE_OF_STRONGEST * strongest, _SHARE_OF_BLEED * abs(bleed))
    while abs(peak := max(tints.values(), key=abs, default=0)) >= least:
        ratios = {colour: tint / peak for colour, tint in tints.items() if tint}
        alike = {c: abs(r) for c, r in ratios.items() if abs(cmath.phase(r)) < _SAME_HUE}
        tints = {colour: tint for colour, tint in tints.items() if colour not in alike}
        is_bleed = abs((bleed / peak).imag) < _SAME_HUE * abs(bleed / peak)
        core = [c for c in alike if alike[c] > _PURE]
        pure = min(core, key=lambda a: sum(c.pixels * abs(a.shade - c.shade) for c in core))
        is_fringe = any(
            abs(pure.shade - c.shade) < _NEAR_SHADE for c in mains[: max(1, len(found))]
        )
        is_weak_fringe = is_fringe and abs(peak) <= _STRONG_TINT
        is_mere_bleed = is_bleed and abs(peak) <= abs(bleed) + _LEAST_TINT
        if not (is_weak_fringe or is_mere_bleed):
            found[pure] = {colour: alike[colour] / alike[pure] for colour in alike}
    return found


def _flat_colours(table: list[Colour], indexed: Image.Image, *main: Colour) -> list[Colour]:
    """The other colours that fill whole areas, and so are no mix along an edge, even if grey."""
    steps = (ImageChops.difference(indexed, ImageChops.offset(indexed, n)) for n in (1, 2))
    flat = indexed.histogram(below(ImageChops.lighter(*steps), 1))
    filling = [colour for colour in table if flat[colour.place] > _FLAT * colour.pixels]
    apart = {colour: min(dist(colour.rgb, c.rgb) for c in main) for colour in filling}
    return [c for c in filling if apart[c] > max(_VIVID_APART, _GREY_APART - abs(c.chroma) / 3)]


def _share(colour: Colour, tint: float, pure: Colour, wall: Colour, floor: Colour) -> float:
    """How much of `pure` is in the colour. JPEG blurs a tint, but keeps the shade."""
    gaps = {wall: pure.shade - wall.shade, floor: abs(pure.shade - floor.shade)}
    unlike = [main for main in gaps if gaps[main] > _SAME_SHADE]
    limits = [(colour.shade - main.shade) / (pure.shade - main.shade) for main in unlike]
    return min(1, tint * (_BLUR_GAIN if len(limits) == 2 else 1), *limits)

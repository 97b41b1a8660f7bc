"""Contrast as WCAG measures it."""

from PIL import ImageColor


def contrast(*colours):
    def luminance(colour):
        shares = (channel / 255 for channel in ImageColor.getrgb(colour))
        r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)

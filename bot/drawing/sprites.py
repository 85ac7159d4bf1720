"""Anti-aliased shapes on one fixed palette.

Pictures are drawn directly in palette indices, so they encode as PNG or GIF with no colour
matching. The palette is made of ramps, each blending a background into an ink, and the coverage
of a pixel picks its place on the ramp.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

# An opaque background, so that the picture is the same in light and dark themes.
BACKGROUND, FRAME, LIGHT, DARK = "#1e2433", "#59647d", "#f4f6fb", "#141824"
DISC_COLOURS = (
    *("#ff7a7a", "#ffb454", "#ffe26a", "#7ddf7d", "#5fd4f0", "#8ea2ff"),
    *("#d596ff", "#ff9ad0", "#d9b38c", "#c6e86b", "#63dcc0", "#b9c7e0"),
)

_RAMPS = (
    *((BACKGROUND, ink) for ink in (FRAME, LIGHT, *DISC_COLOURS)),
    *((LIGHT, colour) for colour in DISC_COLOURS),
    *((colour, DARK) for colour in DISC_COLOURS),
)
_SHADES = 6
_OVERSAMPLE = 4


class Sprite(NamedTuple):
    pixels: Image.Image
    mask: Image.Image

    def stamp(self, canvas: Image.Image, x: float, y: float) -> None:
        """Draw it with its centre at (x, y)."""
        width, height = self.pixels.size
        canvas.paste(self.pixels, (int(x - width / 2), int(y - height / 2)), self.mask)


def blank(width: int, height: int) -> Image.Image:
    canvas = Image.new("P", (width, height))
    canvas.putpalette(_palette())
    return canvas


@lru_cache(64)
def pill(width: int, height: int, ink: str, on: str = BACKGROUND) -> Sprite:
    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        box = 0, 0, width * scale - 1, height * scale - 1
        pen.rounded_rectangle(box, min(width, height) * scale * 0.42, fill=255)

    return _sprite(width, height, draw, on, ink)


@lru_cache(64)
def label(text: str, size: int, ink: str, on: str = BACKGROUND) -> Sprite:
    """Text, centred on the height of its capitals and digits."""
    font = _font(size * _OVERSAMPLE)
    width, height = int(font.getlength(text) / _OVERSAMPLE) + 6, size + size % 2 + 6

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        baseline = width * scale / 2, (height + 0.7 * size) * scale / 2
        pen.text(baseline, text, 255, font, anchor="ms", stroke_width=size * scale / 40)

    return _sprite(width, height, draw, on, ink)


@lru_cache(32)
def arrow(reach: int, height: int, ink: str) -> Sprite:
    """An arrow that goes up, across and down. A positive `reach` points to the right."""
    head, line = 11, 4
    width = abs(reach) + 2 * head

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        left, right = (head - line / 2) * scale, (width - head + line / 2) * scale
        pen.rounded_rectangle(
            (left, 0, right, 3 * height * scale), 16 * scale, None, 255, line * scale
        )
        tip, neck = (width - head if reach > 0 else head) * scale, (height - 13) * scale
        pen.rectangle((tip - head * scale, neck, tip + head * scale, height * scale), 0)
        pen.polygon(
            [(tip - head * scale, neck), (tip + head * scale, neck), (tip, height * scale)], 255
        )

    return _sprite(width, height, draw, BACKGROUND, ink)


@lru_cache(32)
def polygon(points: tuple[tuple[float, float], ...], size: int, ink: str) -> Sprite:
    """The points lie in the unit square."""

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        pen.polygon([(x * size * scale, y * size * scale) for x, y in points], 255)

    return _sprite(size, size, draw, BACKGROUND, ink)


def _sprite(
    width: int, height: int, draw: Callable[[ImageDraw.ImageDraw, int], None], on: str, ink: str
) -> Sprite:
    large = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    draw(ImageDraw.Draw(large), _OVERSAMPLE)
    shades = large.reduce(_OVERSAMPLE).point([round(v * (_SHADES - 1) / 255) for v in range(256)])
    first = _RAMPS.index((on, ink)) * _SHADES
    pixels = shades.point([min(first + shade, 255) for shade in range(256)]).convert("P")
    return Sprite(pixels, shades.point([0] + [255] * 255, "1"))


@cache
def _palette() -> bytes:
    return bytes(
        round(low + (high - low) * shade / (_SHADES - 1))
        for ramp in _RAMPS
        for shade in range(_SHADES)
        for low, high in zip(*map(ImageColor.getrgb, ramp), strict=True)
    )


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)

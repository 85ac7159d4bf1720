"""A board as a PNG. It holds no words, so that it serves every language."""

import zlib
from functools import lru_cache
from io import BytesIO
from math import cos, pi, sin
from random import Random

from PIL import Image

from bot.drawing import sprites
from bot.drawing.scene import SKY, WIDTH, Scene
from hanoi_core import Board, Route

_RED, _GOLD = sprites.DISC_COLOURS[0], sprites.DISC_COLOURS[2]
_CROSS = (
    *((0, 0.16), (0.16, 0), (0.5, 0.34), (0.84, 0), (1, 0.16), (0.66, 0.5)),
    *((1, 0.84), (0.84, 1), (0.5, 0.66), (0.16, 1), (0, 0.84), (0.34, 0.5)),
)
_FLAG = (0.1, 0), (0.95, 0.3), (0.22, 0.6), (0.22, 1), (0.1, 1)
_STAR = tuple(
    (0.5 + reach * sin(n * pi / 5), 0.54 - reach * cos(n * pi / 5))
    for n, reach in enumerate([0.5, 0.21] * 5)
)
_CONFETTI = ((0, 0.6), (0.7, 0), (1, 0.35), (0.3, 1)), ((0.3, 0), (1, 0.6), (0.7, 1), (0, 0.35))


@lru_cache(512)  # about 3 MiB. Small towers pass through the same positions in every channel.
def draw(
    board: Board,
    route: Route | None = None,
    goal: Board | None = None,
    *,
    made: bool = True,
    is_wrong: bool = False,
) -> bytes:
    """The board, with an arrow for `route` and an outline around the disc that moves.

    `made` says whether the board is from after that move or from before it. A wrong move's arrow
    is red, and is crossed out for those who do not see colours.
    """
    scene = Scene.of(board)
    canvas = scene.draw(board, marked=(route and board.top(route[made])) or 0)
    if route:
        source, target = map(scene.x, route)
        middle, ink = (source + target) / 2, _RED if is_wrong else sprites.LIGHT
        sprites.arrow(target - source, SKY - 18, ink).stamp(canvas, middle, SKY / 2 + 4)
        if is_wrong:
            sprites.polygon(_CROSS, 26, _RED).stamp(canvas, middle, 15)
    return _png(with_goal(canvas, goal))


def celebrate(board: Board) -> bytes:
    """Stars above the pegs, and confetti wherever it covers nothing."""
    scene, random = Scene.of(board), Random(board.position)
    canvas = scene.draw(board)
    for peg in board.rules.pegs:
        sprites.polygon(_STAR, 44, _GOLD).stamp(canvas, scene.x(peg), SKY / 2)
    for _ in range(scene.floor):
        x, y = random.randrange(12, WIDTH - 12), random.randrange(12, scene.floor - 12)
        if not canvas.crop((x - 13, y - 13, x + 13, y + 13)).getbbox():
            shape, ink = random.choice(_CONFETTI), random.choice(sprites.DISC_COLOURS[:8])
            sprites.polygon(shape, 14, ink).stamp(canvas, x, y)
    return _png(canvas)


def with_goal(canvas: Image.Image, goal: Board | None) -> Image.Image:
    """Add the goal below the board. Side by side, both would be too small on a phone."""
    if goal is None:
        return canvas
    panel = _goal_panel(goal)
    both = sprites.blank(WIDTH, canvas.height + panel.height)
    both.paste(canvas)
    both.paste(panel, (0, canvas.height))
    return both


@lru_cache(32)  # about 5 MiB. A game shows the same goal at every move.
def _goal_panel(goal: Board) -> Image.Image:
    panel = Scene.of_goal(goal).draw(goal)
    sprites.pill(WIDTH, 2, sprites.FRAME).stamp(panel, WIDTH / 2, 1)
    sprites.polygon(_FLAG, 36, _GOLD).stamp(panel, 36, SKY / 2 + 4)
    return panel


def _png(canvas: Image.Image) -> bytes:
    file = BytesIO()
    canvas.save(file, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return file.getvalue()

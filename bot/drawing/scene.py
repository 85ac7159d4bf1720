"""Where pegs and discs stand in a picture."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from bot.drawing import sprites
from bot.drawing.sprites import DARK, DISC_COLOURS, FRAME, LIGHT
from hanoi_core import Board

WIDTH = 600
SKY = 52  # above the pegs: room for an arrow, or for a disc to cross
_MARGIN, _BASE, _LETTERS = 12, 8, 42


@dataclass(frozen=True)
class Scene:
    """One set of pegs."""

    discs: int
    pegs: str
    row: int
    """The height of a disc, with the gap above it."""
    levels: int
    """How many discs a peg has room for."""

    @classmethod
    def of(cls, board: Board) -> "Scene":
        """Its size depends on the number of discs alone, so no move changes it."""
        row = max(5, min(38, 24 + 48 // board.discs, 336 // board.discs))
        return cls(board.discs, board.rules.pegs, row, board.discs)

    @classmethod
    def of_goal(cls, goal: Board) -> "Scene":
        """With thinner discs, and no taller than its piles."""
        tallest = max(len(goal.pile(peg)) for peg in goal.rules.pegs)
        return cls(goal.discs, goal.rules.pegs, min(cls.of(goal).row, 24), tallest)

    @property
    def floor(self) -> int:
        return SKY + 12 + self.levels * self.row

    @property
    def height(self) -> int:
        return self.floor + _BASE + _LETTERS

    def x(self, peg: str) -> int:
        return _MARGIN + int((self.pegs.index(peg) + 0.5) * self.slot)

    def y(self, level: int) -> float:
        return self.floor - (level + 0.5) * self.row

    def around(self, x: int, y: float) -> tuple[int, int, int, int]:
        """A box that holds any disc centred here."""
        across, up = self.slot // 2, self.row // 2 + 2
        return max(x - across, 0), int(y) - up, min(x + across, WIDTH), int(y) + up

    def draw(self, board: Board, *, without: int = 0, marked: int = 0) -> Image.Image:
        canvas = _pegs(self).copy()
        for peg in self.pegs:
            for level, disc in enumerate(board.pile(peg)):
                if disc != without:
                    self.draw_disc(canvas, disc, self.x(peg), self.y(level), disc == marked)
        return canvas

    def draw_disc(
        self, canvas: Image.Image, disc: int, x: float, y: float, marked: bool = False
    ) -> None:
        _disc(self, disc, marked).stamp(canvas, x, y)

    @property
    def slot(self) -> int:
        """The width that belongs to one peg."""
        return (WIDTH - 2 * _MARGIN) // len(self.pegs)


@lru_cache(16)
def _pegs(scene: Scene) -> Image.Image:
    canvas = sprites.blank(WIDTH, scene.height)
    rod = scene.floor + _BASE - SKY
    for peg in scene.pegs:
        sprites.pill(8, rod, FRAME).stamp(canvas, scene.x(peg), SKY + rod / 2)
        letter = sprites.label(peg, 28, LIGHT)
        letter.stamp(canvas, scene.x(peg), scene.height - _LETTERS / 2)
    base = sprites.pill(WIDTH - 2 * _MARGIN, _BASE, FRAME)
    base.stamp(canvas, WIDTH / 2, scene.floor + _BASE / 2)
    return canvas


@lru_cache(512)
def _disc(scene: Scene, disc: int, marked: bool) -> sprites.Sprite:
    narrowest, widest = scene.slot // 4, scene.slot - 12
    width = narrowest + (widest - narrowest) * (disc - 1) // max(scene.discs - 1, 2)
    width, height = width & ~1, scene.row - (2 if scene.row > 12 else 1)
    colour = DISC_COLOURS[(disc - 1) % len(DISC_COLOURS)]
    outline = sprites.pill(width, height, LIGHT if marked else colour)
    pixels, centre = outline.pixels.copy(), (width / 2, height / 2)
    if scene.row >= 14:  # thinner discs have no room for a rim or a number
        if marked:
            sprites.pill(width - 6, height - 6, colour, on=LIGHT).stamp(pixels, *centre)
        size = min(26, int(height * 0.86))
        sprites.label(str(disc), size, DARK, on=colour).stamp(pixels, *centre)
    return sprites.Sprite(pixels, outline.mask)

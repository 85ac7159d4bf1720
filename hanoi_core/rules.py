"""Rule sets: which pegs there are, and which routes a disc may take."""

from dataclasses import dataclass
from itertools import permutations

from hanoi_core.errors import HanoiError

Route = tuple[str, str]


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    name: str
    description: str
    pegs: str
    routes: tuple[Route, ...]
    play_limit: int
    """The most discs at which a game is still a pleasure."""

    def check_size(self, discs: int) -> None:
        if discs < 1:
            raise HanoiError(f"A tower needs at least 1 disc, not {discs}.")

    @property
    def peg_list(self) -> str:
        return f"{', '.join(self.pegs[:-1])} and {self.pegs[-1]}"

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"


def _every_route(pegs: str) -> tuple[Route, ...]:
    return tuple(permutations(pegs, 2))


CLASSIC = Rules(
    name="classic",
    description="Three pegs, and a disc may go from any to any other.",
    pegs="ABC",
    routes=_every_route("ABC"),
    play_limit=12,
)

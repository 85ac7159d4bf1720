"""Rule sets: which pegs there are, and which routes a disc may take.

Other modules ask a rule set what it is like, and never which one it is.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from hanoi_core.errors import HanoiError, quote

Route = tuple[str, str]

MOST_DISCS_BY_RECURSION = 64


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    name: str
    description: str
    pegs: str
    routes: tuple[Route, ...]
    play_limit: int
    """The most discs at which a game is still a pleasure."""

    @staticmethod
    def of(rules: "Rules | str") -> "Rules":
        """A rule set, from its name or from itself."""
        if isinstance(rules, Rules):
            return rules
        if rules not in RULE_SETS:
            raise HanoiError(f"{quote(rules)} is not one of the rules: {', '.join(RULE_SETS)}.")
        return RULE_SETS[rules]

    @cached_property
    def allows_every_route(self) -> bool:
        return set(self.routes) == set(_every_route(self.pegs))

    @cached_property
    def has_closed_form(self) -> bool:
        return self.allows_every_route and len(self.pegs) == 3

    @property
    def allows_any_goal(self) -> bool:
        """The shortest way to a goal that is no tower is known only with the closed form."""
        return self.has_closed_form

    @property
    def needs_search(self) -> bool:
        """Beyond three pegs, no recursion is known for the way from any position."""
        return len(self.pegs) > 3

    @property
    def is_default(self) -> bool:
        return self is CLASSIC

    @property
    def peg_list(self) -> str:
        return f"{', '.join(self.pegs[:-1])} and {self.pegs[-1]}"

    def check_size(self, discs: int) -> None:
        if discs < 1:
            raise HanoiError(f"A tower needs at least 1 disc, not {discs}.")
        if discs > MOST_DISCS_BY_RECURSION and not self.has_closed_form:
            raise HanoiError(f"The {self.name} rules take at most {MOST_DISCS_BY_RECURSION} discs.")

    def check_closed_form(self) -> None:
        if not self.has_closed_form:
            raise HanoiError(
                f"The iterative method is the closed form, and the {self.name} rules have none. "
                "Use the recursive one."
            )

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"


def _every_route(pegs: str) -> tuple[Route, ...]:
    return tuple(permutations(pegs, 2))


CLASSIC = Rules(
    name="classic",
    description="Discs may go from any of three pegs to any other.",
    pegs="ABC",
    routes=_every_route("ABC"),
    play_limit=12,
)
CYCLIC = Rules(
    name="cyclic",
    description="Discs may only go from A to B, from B to C or from C to A.",
    pegs="ABC",
    routes=(("A", "B"), ("B", "C"), ("C", "A")),
    play_limit=6,
)
ADJACENT = Rules(
    name="adjacent",
    description="Discs may only go between A and B, or between B and C.",
    pegs="ABC",
    routes=(("A", "B"), ("B", "A"), ("B", "C"), ("C", "B")),
    play_limit=6,
)
FOUR_PEGS = Rules(
    name="four-pegs",
    description="Discs may take any route, and end on D.",
    pegs="ABCD",
    routes=_every_route("ABCD"),
    play_limit=10,
)

RULE_SETS = {rules.name: rules for rules in (CLASSIC, CYCLIC, ADJACENT, FOUR_PEGS)}

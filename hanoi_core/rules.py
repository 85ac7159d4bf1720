"""Rule sets: which pegs there are, and which routes a disc may take.

Other modules ask a rule set what it is like, and never which one it is.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from hanoi_core.errors import HanoiError, quote
from hanoi_core.phrases import Text, say

Route = tuple[str, str]
"""The peg that a disc leaves, and the peg that it goes to."""

MOST_DISCS_BY_RECURSION = 64


@dataclass(frozen=True, repr=False)
class Rules:
    """A variant of the puzzle, as a value.

    Only variants whose shortest solutions are known can be made: the pegs `ABC`, where every peg
    can reach every other, and the pegs `ABCD` with every route.

    >>> ("A", "C") in Rules.of("cyclic").routes
    False
    """

    name: str
    description: Text
    pegs: str
    routes: tuple[Route, ...]
    play_limit: int
    """The most discs at which a game is still fun."""
    translated_name: Text = ""

    def __post_init__(self) -> None:
        routes, possible = set(self.routes), set(_every_route(self.pegs))
        # With three pegs, a way out of each and a way into each are enough to connect them all.
        connected = {a for a, _ in routes} == {b for _, b in routes} == set(self.pegs)
        solvable = {"ABC": connected and routes <= possible, "ABCD": routes == possible}
        if not solvable.get(self.pegs) or len(routes) < len(self.routes):
            raise HanoiError(
                "Rules need the pegs ABC with distinct routes by which every peg can reach every "
                "other, or the pegs ABCD with every route. No other kind is solved exactly."
            )

    @staticmethod
    def of(rules: "Rules | str") -> "Rules":
        """A rule set, from its name or from itself."""
        if isinstance(rules, Rules):
            return rules
        if rules not in RULE_SETS:
            known = ", ".join(RULE_SETS)
            raise HanoiError(
                say("{name} is not one of the rules: {known}.", name=quote(rules), known=known)
            )
        return RULE_SETS[rules]

    @property
    def title(self) -> Text:
        """Its name for use in a sentence."""
        return self.translated_name or self.name

    @cached_property
    def allows_every_route(self) -> bool:
        return set(self.routes) == set(_every_route(self.pegs))

    @cached_property
    def is_classic(self) -> bool:
        """Three pegs and every route. Only then is there a closed form for a whole tower."""
        return self.allows_every_route and len(self.pegs) == 3

    @property
    def allows_any_goal(self) -> bool:
        """Whether the goal may be any position. That needs the closed form."""
        return self.is_classic

    @property
    def needs_search(self) -> bool:
        """Whether solving from any position needs a search, as it does with four pegs."""
        return len(self.pegs) > 3

    def check_size(self, discs: int) -> None:
        """Raise HanoiError unless these rules take this many discs."""
        if discs < 1:
            raise HanoiError(say("A tower needs at least 1 disc, not {discs}.", discs=discs))
        if discs > MOST_DISCS_BY_RECURSION and not self.is_classic:
            raise HanoiError(
                say(
                    "The {rules} rules take at most {most} discs.",
                    rules=self.title,
                    most=MOST_DISCS_BY_RECURSION,
                )
            )

    def check_goal(self, position: str) -> None:
        """Raise HanoiError unless a puzzle may end in this position."""
        if position.strip(last := self.pegs[-1]) and not self.allows_any_goal:
            raise HanoiError(
                say(
                    "With the {rules} rules, the goal is a tower on {peg}.",
                    rules=self.title,
                    peg=last,
                )
            )

    def check_closed_form(self) -> None:
        """Raise HanoiError unless the iterative method works under these rules."""
        if not self.is_classic:
            raise HanoiError(
                f"The iterative method is the closed form, and the {self.name} rules have none. "
                "Use the recursive one."
            )

    def __hash__(self) -> int:
        return hash(self.name)  # every cached board and transfer hashes its rules

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"


def _every_route(pegs: str) -> tuple[Route, ...]:
    return tuple(permutations(pegs, 2))


CLASSIC = Rules(
    name="classic",
    translated_name=say("classic"),
    description=say("Discs may go from any of three pegs to any other."),
    pegs="ABC",
    routes=_every_route("ABC"),
    play_limit=12,
)
CYCLIC = Rules(
    name="cyclic",
    translated_name=say("cyclic"),
    description=say("Discs may only go from A to B, from B to C or from C to A."),
    pegs="ABC",
    routes=(("A", "B"), ("B", "C"), ("C", "A")),
    play_limit=6,
)
ADJACENT = Rules(
    name="adjacent",
    translated_name=say("adjacent"),
    description=say("Discs may only go between A and B, or between B and C."),
    pegs="ABC",
    routes=(("A", "B"), ("B", "A"), ("B", "C"), ("C", "B")),
    play_limit=6,
)
FOUR_PEGS = Rules(
    name="four-pegs",
    translated_name=say("four-pegs"),
    description=say("Discs may go between any two pegs. The tower ends on D."),
    pegs="ABCD",
    routes=_every_route("ABCD"),
    play_limit=10,
)

RULE_SETS = {rules.name: rules for rules in (CLASSIC, CYCLIC, ADJACENT, FOUR_PEGS)}

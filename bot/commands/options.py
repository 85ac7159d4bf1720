"""Options that several commands share."""

from discord import Interaction
from discord.app_commands import Choice, Range

from hanoi_core import HanoiError, Puzzle
from hanoi_core.notation import amount
from hanoi_core.rules import CLASSIC

MOST_DISCS = 64
DEFAULT_DISCS = 4

TowerSize = Range[int, 1, 64]
GameSize = Range[int, 1, 12]

TOWER, SCRAMBLE = "tower", "scramble"


def choose_puzzle(choice: str, discs: int | None) -> Puzzle:
    """The puzzle for `tower`, `scramble` or a code, which brings its own number of discs."""
    rules, kind, size = CLASSIC, choice.strip().lower(), discs or DEFAULT_DISCS
    if kind == TOWER:
        puzzle = Puzzle.tower(size, rules)
    elif kind == SCRAMBLE:
        puzzle = Puzzle.scramble(size, rules)
    else:
        try:
            puzzle = Puzzle.from_code(choice, rules)
        except HanoiError as error:
            raise HanoiError(f"{error} You can also choose `tower` or `scramble`.") from None
    if puzzle.discs > rules.play_limit:
        raise HanoiError(
            f"A {rules.name} game has at most {rules.play_limit} discs, "
            f"and this one would have {puzzle.discs:,}."
        )
    return puzzle


def is_scrambled(choice: str) -> bool:
    return choice.strip().lower() != TOWER


async def suggest_puzzles(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        puzzle = choose_puzzle(typed, None) if "-" in typed else None
    except HanoiError:
        return []
    if puzzle:
        return [Choice(name=f"{puzzle.code} ({amount(puzzle.discs, 'disc')})", value=puzzle.code)]
    kinds = [kind for kind in (TOWER, SCRAMBLE) if kind.startswith(typed.strip().lower())]
    return [Choice(name=kind, value=kind) for kind in kinds]

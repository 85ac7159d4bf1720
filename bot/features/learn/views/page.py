"""One page of a solution, computed when it is asked for."""

from collections.abc import Sequence
from itertools import islice

from bot.chat import phone
from bot.chat.markdown import bold, code_block, dotted, small
from bot.chat.messages import Button, Dialog, Message
from bot.drawing.animation import MOST_SHOWN
from bot.features import figures
from bot.features.learn import ids
from bot.features.learn.limits import MOST_DISCS_IN_A_TREE, MOST_TO_DOWNLOAD
from hanoi_core import Move, Puzzle, check_move_number
from hanoi_core.notation import discs_text, move_text, moves_text
from hanoi_core.phrases import Composed, Language, Text, lines, say

PAGE_MOVES = 16
LONGEST_NUMBER = 999_999_999  # beyond it, a phone would push the move off the edge of its line


def page_view(
    puzzle: Puzzle, k: int = 1, *, can_attach: bool, can_share: bool = False, mark: bool = False
) -> Message:
    """The page that holds move k."""
    last, first = puzzle.par, (k - 1) // PAGE_MOVES * PAGE_MOVES + 1
    check_move_number(k, last)
    moves = list(islice(puzzle.solution(first - 1), PAGE_MOVES))
    end = first + len(moves) - 1
    place = say("page {page} of {pages}", page=_page_of(k), pages=_page_of(last))
    text = lines(
        bold(dotted(discs_text(puzzle.discs), moves_text(last), place)),
        _introduction(puzzle) if first == 1 else "",
        say("Moves {first} to {last}", first=first, last=end) if end > LONGEST_NUMBER else "",
        listing(first, moves, marked=k if mark else None),
        small(say("Move {k} is marked ◄.", k=k)) if mark else "",
    )
    share = [Button(say("Share"), ids.SharePage(*ids.pack(puzzle), first))] if can_share else []
    return Message(text, *_rows(puzzle, first, [*_tools(puzzle, can_attach), *share]))


def listing(first: int, moves: Sequence[Move], *, marked: int | None = None) -> Text:
    """Lines such as `5. disc 1: C → A`, or `…281. disc 1: A → B`."""

    def compose(language: Language) -> str:
        numbers = range(first, first + len(moves))
        written = [language.write(k) if k <= LONGEST_NUMBER else f"…{k % 1000:03}" for k in numbers]
        width = max(map(len, written))
        return "\n".join(
            f"{number:>{width}}. {move_text(move, language)}{' ◄' * (k == marked)}"
            for k, number, move in zip(numbers, written, moves, strict=True)
        )

    return code_block(Composed(compose))


def go_to_dialog(puzzle: Puzzle) -> Dialog:
    return Dialog(
        ids.GoToMove(*ids.pack(puzzle)),
        title=say("Go to move"),
        label=say("Move number"),
        description=say("From 1 to {last}", last=puzzle.par),
        placeholder=say("For example {k}", k=min(puzzle.par // 2 + 1, 500)),
    )


def _introduction(puzzle: Puzzle) -> Text:
    ends = "" if puzzle.is_usual else figures.describe(puzzle.start, figures.unusual_goal(puzzle))
    return lines(figures.rules_note(puzzle.rules), ends)


def _rows(puzzle: Puzzle, first: int, tools: list[Button]) -> list[list[Button]]:
    """As few as a phone allows, which is three buttons to a row."""
    which, last = ids.pack(puzzle), puzzle.par
    if last <= PAGE_MOVES:
        return [tools]
    targets = [
        (say("Previous"), max(first - PAGE_MOVES, 1)),
        (say("Next"), min(first + PAGE_MOVES, last)),
        (say("First"), 1),
        (say("Last"), last),
    ]
    previous, following, *ends = (
        Button(label, ids.Page(*which, k, label.template), enabled=not 0 <= k - first < PAGE_MOVES)
        for label, k in targets
    )
    near = [previous, following, Button(say("Go to move"), ids.AskForMove(*which))]
    spare = len(tools) % phone.MOST_ACROSS == 1  # such a tool would have a row to itself
    return [near, [*ends, *tools[:spare]], tools[spare:]]


def _tools(puzzle: Puzzle, can_attach: bool) -> list[Button]:
    tools = [
        (say("Call tree"), ids.CallTree, puzzle.discs <= MOST_DISCS_IN_A_TREE),
        (say("Watch"), ids.Watch, can_attach and puzzle.par <= MOST_SHOWN),
        (say("Download"), ids.Download, can_attach and puzzle.par <= MOST_TO_DOWNLOAD),
    ]
    return [Button(label, kind(*ids.pack(puzzle))) for label, kind, works in tools if works]


def _page_of(k: int) -> int:
    return (k - 1) // PAGE_MOVES + 1

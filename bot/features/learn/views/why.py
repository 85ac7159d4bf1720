"""`Why?`: a chain of reasons in plain words, from the goal down to one move."""

from bot.chat.markdown import bold, dotted, small
from bot.chat.messages import Button, Message
from bot.features import figures
from bot.features.learn import ids
from bot.features.learn.views.binary import duration
from bot.features.learn.views.reasons import reason, short_reason
from hanoi_core import Board, Transfer, check_move_number
from hanoi_core.notation import board_line, discs_text
from hanoi_core.phrases import Text, join, lines, say

MOST_IN_FULL = 5  # a phone has room for this many whole sentences; a longer chain gets short lines
FIRST_IN_FULL = 3  # of a longer chain, so that its short lines can be understood
PAGE_REASONS = 16

_KEY = say(
    "In the short lines, the numbers before an arrow are discs, and it points to their new peg."
)
_THE_IDEA = say(
    "A disc can move only when every smaller disc is out of its way. "
    "Moving those is the same puzzle again, only smaller. That is recursion."
)


def why_view(
    asked: ids.OneMove, page: int = 0, *, as_picture: bool, shared_by: Text = ""
) -> Message:
    tower, k = asked.tower, asked.k
    check_move_number(k, tower.length)
    move, board = tower.move(k), Board(tower.position_after(k - 1), tower.rules)
    calls = list(tower.open_calls(k))
    has_short_lines = len(calls) > MOST_IN_FULL
    pages = _pages(tower, calls, has_short_lines=has_short_lines)
    page = min(max(page, 0), len(pages) - 1)
    place = say("page {page} of {pages}", page=page + 1, pages=len(pages)) if pages[1:] else ""
    turns = [
        Button(say("Previous"), asked.to(ids.WhyPage, page=page - 1), enabled=page > 0),
        Button(say("Next"), asked.to(ids.WhyPage, page=page + 1), enabled=page + 1 < len(pages)),
    ]
    in_binary = Button(say("In binary"), asked.to(ids.InBinary))
    share = Button(say("Share"), asked.to(ids.ShareWhy, page=page))
    return Message(
        lines(
            bold(
                dotted(
                    say("Why move {k}?", k=k), discs_text(tower.discs) if shared_by else "", place
                )
            ),
            shared_by,
            figures.rules_note(tower.rules),
            say("The board before it:"),
        ),
        figures.before_move(board, move.route, as_picture=as_picture),
        lines(board_line(board), *(join("", "- ", line) for line in pages[page])),
        lines(
            small(_KEY) if has_short_lines else "",
            small(_THE_IDEA) if tower.discs > 1 else "",
            "" if tower.rules.is_classic else small(duration(tower.length)),
        ),
        turns if pages[1:] else [],
        [in_binary] * tower.rules.is_classic + [share] * (not shared_by),
    )


def _pages(
    tower: Transfer, calls: list[tuple[Transfer, int]], *, has_short_lines: bool
) -> list[list[Text]]:
    """A reason for every call in progress. Each call decides where the next must go."""
    *outer, innermost = calls
    in_full = FIRST_IN_FULL if has_short_lines else len(outer)
    reasons = [
        *(reason(call, step) for call, step in outer[:in_full]),
        *(short_reason(call, step) for call, step in outer[in_full:]),
        reason(*innermost),
    ]
    pages = [reasons[i : i + PAGE_REASONS] for i in range(0, len(reasons), PAGE_REASONS)]
    goal = say("The goal is to get the tower from {a} to {b}.", a=tower.pegs[0], b=tower.pegs[-1])
    pages[0].insert(0, goal)
    return pages

"""One move of a solution, and the board after it."""

from dataclasses import replace

from bot.chat.markdown import bold, dotted
from bot.chat.messages import Button, Message
from bot.features import figures
from bot.features.learn import ids
from bot.features.learn.views.page import listing
from hanoi_core import Board, check_move_number
from hanoi_core.notation import discs_text
from hanoi_core.phrases import lines, say


def move_view(asked: ids.Lookup, *, as_picture: bool) -> Message:
    tower, k = asked.tower, asked.k
    check_move_number(k, last := tower.length)
    move, board = tower.move(k), Board(tower.position_after(k), tower.rules)
    goal = figures.unusual_goal(asked.puzzle)
    heading = bold(dotted(discs_text(tower.discs), say("move {k} of {last}", k=k, last=last)))
    return Message(
        lines(heading, listing(k, [move])),
        figures.figure(board, move.route, None, as_picture=as_picture),
        lines(figures.describe(board, goal), figures.rules_note(board.rules)),
        [
            Button(say("Previous"), replace(asked, k=k - 1), enabled=k > 1),
            Button(say("Next"), replace(asked, k=k + 1), enabled=k < last),
            Button(say("Why?"), asked.to(ids.Why)),
        ],
    )

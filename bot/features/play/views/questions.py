"""Private questions for someone whose command may have been meant for a game of their own."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.messages import Button, Message
from bot.features.play import ids
from bot.model.game import Game
from hanoi_core import HanoiError, Route
from hanoi_core.phrases import paragraph, say

MOST_MOVES_IN_A_QUESTION = 1_200  # three characters each, of a message's 4,000

NOT_YOUR_PRIVATE_GAME = say(
    "`/hanoi move` is for the channel's game, not your private one. For your private game, use "
    "the buttons on its board."
)


def really_move_view(game: Game, routes: Sequence[Route]) -> Message:
    """Its last text is the list, which its button reads back."""
    if len(routes) > MOST_MOVES_IN_A_QUESTION:
        raise HanoiError(
            say(
                "To play this list in the channel's game, send it in parts of up to {most} moves.",
                most=MOST_MOVES_IN_A_QUESTION,
            )
        )
    play = ids.ReallyMove(game.id, game.revision)
    return Message(
        paragraph(NOT_YOUR_PRIVATE_GAME, say("I have not played this yet:")),
        f"`{' '.join(map(''.join, routes))}`",
        [Button(say("Play in the channel's game"), play, style=ButtonStyle.primary)],
    )


def stop_view(game: Game) -> Message:
    return Message(
        say(
            "`/hanoi stop` ends the channel's game for everyone, and not your private one. "
            "To end a solo game or the daily puzzle, press `Give up` on its board."
        ),
        [Button(say("Stop the channel's game"), ids.ReallyStop(game.id), style=ButtonStyle.danger)],
    )

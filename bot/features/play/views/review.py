"""`Review`: one move that left the shortest way."""

from bot.chat.markdown import bold
from bot.chat.messages import Button, Message
from bot.features import figures
from bot.features.play import ids
from bot.model.ending import Ending
from hanoi_core import HanoiError
from hanoi_core.notation import route_text
from hanoi_core.phrases import lines, plural, say


def review_view(ending: Ending, k: int, *, as_picture: bool) -> Message:
    """The first mistake from move k on."""
    game, analysis = ending.game, ending.analysis()
    if not (mistake := analysis.mistake_after(k - 1)):
        raise HanoiError(say("There is no mistake to review."))
    earlier, later = analysis.mistake_before(mistake.number), analysis.mistake_after(mistake.number)
    goal = figures.unusual_goal(game.puzzle)
    return Message(
        bold(say("A mistake at move {k} of {moves}", k=mistake.number, moves=game.moves)),
        figures.before_move(
            mistake.board, mistake.played, goal, as_picture=as_picture, is_wrong=True
        ),
        lines(
            figures.describe(mistake.board, goal),
            say("Played: {route}", route=route_text(*mistake.played)),
            say("Best: **{route}**", route=route_text(*mistake.best)),
            plural("That cost {n} move.", "That cost {n} moves.", mistake.cost),
        ),
        [
            Button(
                say("Previous"),
                ids.ReviewMistake(game.id, earlier.number if earlier else 0),
                enabled=bool(earlier),
            ),
            Button(
                say("Next"), ids.ReviewMistake(game.id, mistake.number + 1), enabled=bool(later)
            ),
        ],
    )

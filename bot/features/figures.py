"""Drawings as parts of a message, for every view that shows a board."""

from collections.abc import Sequence
from functools import lru_cache

from bot.chat.markdown import bold, code_block, dotted, small
from bot.chat.messages import Message, Picture
from bot.chat.slow_jobs import Size
from bot.drawing import animation, picture, text
from bot.model.game import Game
from hanoi_core import Board, Puzzle, Route, Rules
from hanoi_core.notation import (
    MOST_DISCS_IN_FULL,
    board_line,
    discs_text,
    goal_line,
    moves_text,
    route_text,
)
from hanoi_core.phrases import Composed, Language, Text, join, lines, plural, say

SHORT_ANIMATION = 63  # moves


def figure(
    board: Board, last: Route | None, goal: Board | None, *, as_picture: bool
) -> Picture | Text:
    """A picture, or a text drawing."""
    if not as_picture:
        return _in_text(board, goal)
    last_move = last and say("Last move: {route}", route=route_text(*last))
    alt = lines(describe(board, goal), last_move)
    return Picture("board.png", picture.draw(board, last, goal), alt, _in_text(board, goal))


def figure_or_full_text(board: Board, goal: Board | None, *, as_picture: bool) -> Picture | Text:
    """Without the picture, even if it is Discord that refuses it, the board is also described."""
    shown = figure(board, None, goal, as_picture=as_picture)
    in_full = lines(_in_text(board, goal), describe(board, goal))
    return shown._replace(instead=in_full) if isinstance(shown, Picture) else in_full


def before_move(
    board: Board,
    route: Route,
    goal: Board | None = None,
    *,
    as_picture: bool,
    is_wrong: bool = False,
) -> Picture | Text:
    """A board, with the move that is tried on it marked if it leads from one peg to another."""
    if not (as_picture and route[0] != route[1] and set(route) <= set(board.rules.pegs)):
        return figure(board, None, goal, as_picture=as_picture)
    label = say("Wrong move: {route}") if is_wrong else say("Next move: {route}")
    alt = lines(describe(board, goal), label.given(route=route_text(*route)))
    png = picture.draw(board, route, goal, made=False, is_wrong=is_wrong)
    return Picture("board.png", png, alt, _in_text(board, goal))


def win(board: Board, *, as_picture: bool) -> Picture | Text:
    if not as_picture:
        return _in_text(board, None)
    alt = lines(say("The finished puzzle, with confetti"), board_line(board))
    return Picture("board.png", picture.celebrate(board), alt, _in_text(board, None))


def _in_text(board: Board, goal: Board | None) -> Text:
    """It is drawn only if it is shown. A tall tower has no drawing, since that would not fit."""

    def drawing(shown: Board) -> Text:
        return Composed(lambda _: text.draw(shown))

    if board.discs > MOST_DISCS_IN_FULL:
        return ""
    if goal is None:
        return code_block(drawing(board))
    # The board comes last, so that it is the one nearest to the buttons.
    return code_block(say("Goal"), drawing(goal), " ", say("Now"), drawing(board))


@lru_cache(512)  # a board's message has this twice
def describe(board: Board, goal: Board | None) -> Text:
    return lines(board_line(board), goal_line(goal) if goal else "")


def score_line(game: Game) -> Text:
    return say("Moves: {moves} · Par: {par}", moves=game.moves, par=game.par)


def rules_note(rules: Rules) -> Text:
    """A reminder of the rules, except for those that everybody assumes."""

    def capitalised(language: Language) -> str:
        title = language.write(rules.title)
        return title[:1].upper() + title[1:]

    return "" if rules.is_classic else small(join(": ", Composed(capitalised), rules.description))


def unusual_goal(puzzle: Puzzle) -> Board | None:
    """The goal, when it needs showing."""
    return None if puzzle.goal.is_usual_goal else puzzle.goal


def animation_size(moves: int) -> Size:
    return Size.LARGE_FILE if moves > SHORT_ANIMATION else Size.FILE


def animation_view(
    title: Text, puzzle: Puzzle, routes: Sequence[Route], most_bytes: int
) -> Message:
    """An animation no larger than `most_bytes`. This is slow."""
    gif, shown = animation.draw(puzzle.start, routes, unusual_goal(puzzle), most_bytes)
    heading = dotted(bold(title), discs_text(puzzle.discs), moves_text(len(routes)))
    note = small(
        say(
            "To keep it short, this shows {shown} of the moves, from all parts of the game.",
            shown=shown,
        )
    )
    alt = plural(
        "An animation of {n} move, starting from {board}",
        "An animation of {n} moves, starting from {board}",
        shown,
        board=board_line(puzzle.start),
    )
    return Message(heading, Picture("moves.gif", gif, alt), note if shown < len(routes) else "")

"""The message that shows a game under way.

From move to move it keeps the same number of lines, above its buttons and below them, so that the
buttons stay under the player's thumb. One line gives way to another, and none is ever added.
"""

from datetime import datetime

from discord import ButtonStyle
from discord.utils import format_dt

from bot.chat import phone
from bot.chat.markdown import ROW_NAME, bold, dotted, player_name, small
from bot.chat.messages import Button, Dialog, Message, Part
from bot.features import figures
from bot.features.compete.ids import PlayYesterday
from bot.features.play import ids
from bot.model.actor import Names
from bot.model.game import Game, Mode
from hanoi_core import Puzzle, Route
from hanoi_core.notation import route_text
from hanoi_core.phrases import Text, join, lines, plural, say

_ONE_TRY = say("You have one try. Every move counts.")
_MODE_NOTES = {
    Mode.TURNS: say("Take turns. You can go again after 1 minute."),
    Mode.RACE: _ONE_TRY,
    Mode.DAILY: _ONE_TRY,
}
_CAN_GIVE_UP = Mode.SOLO, Mode.DAILY
_WAYS_BACK: dict[Mode, Text] = {
    Mode.TOGETHER: "`/hanoi play`",
    Mode.TURNS: "`/hanoi play`",
    Mode.SOLO: "`/hanoi play mode:solo`",
    Mode.RACE: join("", "`", say("Join"), "`"),
    Mode.DAILY: "`/hanoi daily`",
}


def board_view(
    game: Game,
    names: Names,
    *,
    as_picture: bool,
    hint: bool = False,
    catch_up: PlayYesterday | None = None,
    day_ends: Text = "",
) -> Message:
    best = next(_rest(game).solution()).route if hint else None
    status = _hint_line(game, best) if best else _last_move(game, names)
    return Message(
        *_position(game, status, as_picture, best, day_ends),
        *_route_buttons(game, best),
        _tools(game) if game.allows_help else [],
        [Button(say("Give up"), ids.GiveUp(game.id))] if game.mode in _CAN_GIVE_UP else [],
        [catch_up_button(catch_up)] if catch_up else [],
        _footnotes(game) if game.has_footnotes else "",
    )


def end_of_day_note(midnight: datetime, now: datetime) -> Text:
    if now >= midnight:
        return small(say("That day is over. A finish now is late."))
    return small(say("The day ends {when}.", when=format_dt(midnight, "R")))


def give_up_view(game: Game, *, as_picture: bool) -> Message:
    cost = say("There is no second try, and this day will not count for your streak.")
    question = lines(bold(say("Give up this game?")), cost if game.day else "")
    return Message(
        *_position(game, question, as_picture),
        [
            Button(say("Keep playing"), ids.KeepPlaying(game.id), style=ButtonStyle.primary),
            Button(say("Really give up"), ids.ReallyGiveUp(game.id), style=ButtonStyle.danger),
        ],
    )


def hint_view(game: Game) -> Text:
    """For a game with others in it, who may not want to know."""
    rest = _rest(game)
    disc, source, target = next(rest.solution())
    return plural(
        "Best move: **{route}** (disc {disc}). {n} move to go, counting that one.",
        "Best move: **{route}** (disc {disc}). {n} moves to go, counting that one.",
        rest.par,
        route=route_text(source, target),
        disc=disc,
    )


def catch_up_button(id: PlayYesterday) -> Button:
    return Button(say("Play yesterday's"), id)


def moves_dialog(pressed: ids.AskForMoves) -> Dialog:
    one_move = say("This game is played in turns, so send one move at a time.")
    any_number = say("If one move is not allowed, none is played.")
    return Dialog(
        ids.TypedMoves(pressed.game, pressed.revision),
        title=say("Type moves"),
        label=say("Moves"),
        description=one_move if pressed.in_turns else any_number,
        placeholder="AC" if pressed.in_turns else "AC AB CB",
        multiline=True,
    )


def title(game: Game) -> Text | None:
    """What kind of private game it is."""
    if game.mode is Mode.DAILY:
        return say("Daily {day}", day=str(game.day))
    return {Mode.SOLO: say("Solo"), Mode.RACE: say("Race")}.get(game.mode)


def _position(
    game: Game, status: Text, as_picture: bool, hint: Route | None = None, day_ends: Text = ""
) -> list[Part]:
    goal, last = figures.unusual_goal(game.puzzle), game.last and game.last.routes[-1]
    peg = game.puzzle.goal.position[0]
    task = say("Match the goal") if goal else say("Move every disc to {peg}", peg=peg)
    if hint:
        figure = figures.before_move(game.board, hint, goal, as_picture=as_picture)
    else:
        figure = figures.figure(game.board, last, goal, as_picture=as_picture)
    return [
        lines(bold(dotted(title(game), task)), day_ends, figures.rules_note(game.puzzle.rules)),
        figure,
        lines(figures.describe(game.board, goal), figures.score_line(game), status),
    ]


def _rest(game: Game) -> Puzzle:
    return Puzzle(game.board, game.puzzle.goal)


def _hint_line(game: Game, best: Route) -> Text:
    return plural(
        "Hint: {route} · {n} move to go",
        "Hint: {route} · {n} moves to go",
        _rest(game).par,
        route=route_text(*best),
    )


def _last_move(game: Game, names: Names) -> Text:
    if game.last is None:
        return say("Move one disc at a time, from the top.")
    route = route_text(*game.last.routes[-1])
    if game.is_private:
        return say("Last: {route}", route=route)
    name = player_name(game.last.player, names, ROW_NAME)
    return say("Last: {route} by {name}", route=route, name=name)


def _footnotes(game: Game) -> Text:
    way_back = say("Lost the board? {how}", how=_WAYS_BACK[game.mode])
    notes = (
        say("Never put a disc on a smaller one."),
        _MODE_NOTES.get(game.mode),
        way_back if game.last else dotted(say("Par is the fewest moves"), "`/hanoi help`"),
    )
    return lines(*(small(note) for note in notes if note))


def _route_buttons(game: Game, best: Route | None) -> list[list[Button]]:
    """A column for each peg, so that a button stands under the disc that it moves. If the
    columns would differ in length, or be too many for a phone, a row for each peg."""
    rules = game.board.rules
    styles = {move.route: ButtonStyle.primary for move in game.board.legal_moves()}
    if best:
        styles[best] = ButtonStyle.success
    columns = [
        [
            Button(
                route_text(*route),
                ids.Tap(game.id, game.revision, *route),
                enabled=route in styles,
                style=styles.get(route, ButtonStyle.secondary),
            )
            for route in rules.routes
            if route[0] == peg
        ]
        for peg in rules.pegs
    ]
    if len(columns) > phone.MOST_ACROSS or len(set(map(len, columns))) > 1:
        return columns
    return [list(row) for row in zip(*columns, strict=True)]


def _tools(game: Game) -> list[Button]:
    in_turns = int(game.mode is Mode.TURNS)
    return [
        Button(say("Undo"), ids.Undo(game.id, game.revision), enabled=game.last is not None),
        Button(say("Hint"), ids.Hint(game.id, game.revision)),
        Button(say("Type moves"), ids.AskForMoves(game.id, game.revision, in_turns)),
    ]

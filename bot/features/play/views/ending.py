"""What a finished board says and offers, and what of it may be shared."""

from discord import ButtonStyle
from discord.utils import format_dt

from bot.chat.markdown import ROW_NAME, bold, dotted, player_name, small
from bot.chat.messages import Button, Message
from bot.features import figures
from bot.features.compete.ids import PlayYesterday
from bot.features.compete.views.card import join_button, standings_button
from bot.features.compete.views.choices import KEEP_YOUR_STREAK
from bot.features.compete.views.rows import clock
from bot.features.play import ids
from bot.features.play.views.board import catch_up_button, title
from bot.model.analysis import Mark
from bot.model.ending import Ending
from bot.model.game import Mode, Status
from hanoi_core.notation import discs_text, moves_text
from hanoi_core.phrases import Text, join, lines, plural, say

MOST_PLAYERS_LISTED = 25

_SQUARES = {Mark.NEARER: "🟩", Mark.NO_NEARER: "🟨", Mark.FURTHER: "🟥"}


def ending_view(ending: Ending, *, can_attach: bool) -> Message:
    game, rules = ending.game, ending.game.puzzle.rules
    won, as_picture = game.status is Status.SOLVED, game.as_picture and can_attach
    goal = None if won else figures.unusual_goal(game.puzzle)
    code = f"`{game.puzzle.code}`" + ("" if rules.is_classic else f" `rules: {rules.name}`")
    return Message(
        lines(_headline(ending), _title(ending) if game.day else "", _daily_place(ending)),
        figures.win(game.board, as_picture=as_picture)
        if won
        else figures.figure(game.board, None, goal, as_picture=as_picture),
        lines(
            figures.describe(game.board, goal),
            _score(ending),
            "" if game.is_private else _players(ending),
            _streak(ending),
            _what_next(ending),
            small(say("Code: {code}", code=code)),
        ),
        [catch_up_button(PlayYesterday.of(missed))] if (missed := ending.day_to_catch_up) else [],
        *_buttons(ending, can_attach),
    )


def share_view(ending: Ending) -> Message:
    """It holds no move, position or code, since others may yet play the same puzzle."""
    game, rules = ending.game, ending.game.puzzle.rules
    kind = dotted(
        _title(ending), discs_text(game.puzzle.discs), "" if rules.is_classic else rules.title
    )
    who = dotted(player_name(game.starter, ending.names), _headline(ending))
    is_closed = game.mode is Mode.RACE and ending.is_settled
    buttons = [join_button(game.race_id)] if game.race_id and not is_closed else []
    return Message(
        lines(who, kind, _daily_place(ending), _score(ending), _streak(ending)),
        buttons + _standings(ending),
    )


def _title(ending: Ending) -> Text:
    return dotted(title(ending.game), say("Late") if ending.is_late else "")


def _headline(ending: Ending) -> Text:
    game = ending.game
    if game.is_open:
        return bold(say("🏁 The race is over"))
    if game.status is Status.STOPPED:
        if game.is_private:
            return bold(say("Gave up"))
        return say("**Stopped** by {name}", name=player_name(game.changed_by, ending.names))
    if game.moves == game.par:
        return say("🎯 **Solved** right on par!")
    return say("🎉 **Solved**, {extra} over par!", extra=game.moves - game.par)


def _score(ending: Ending) -> Text:
    game, analysis = ending.game, ending.analysis()
    scale = plural(
        "A square for every {n} move", "A square for every {n} moves", analysis.moves_per_mark
    )
    return lines(
        figures.score_line(game),
        say("Not finished in time.") if game.is_open else "",
        _time_and_place(ending),
        "".join(_SQUARES[mark] for mark in analysis.marks()),
        small(say("🟩 closer · 🟨 no closer · 🟥 further away")) if game.moves else "",
        small(scale) if analysis.moves_per_mark > 1 else "",
        dotted(
            plural("{n} hint", "{n} hints", game.hints) if game.hints else "",
            plural("{n} undo", "{n} undos", game.undos) if game.undos else "",
        ),
    )


def _players(ending: Ending) -> Text:
    players = [
        (player_name(p, ending.names, ROW_NAME), moves)
        for p, moves in ending.moves_by_player.items()
    ]
    if len(players) == 1:
        return say("Played by {name}", name=players[0][0])
    listed = [
        join("", name, ": ", moves_text(moves), f" ({moves / ending.game.moves:.0%})")
        for name, moves in players[:MOST_PLAYERS_LISTED]
    ]
    if unlisted := len(players) - len(listed):
        listed.append(plural("and {n} more player", "and {n} more players", unlisted))
    return lines(*listed)


def _daily_place(ending: Ending) -> Text:
    return _place(ending) if ending.game.day else ""


def _time_and_place(ending: Ending) -> Text:
    if ending.game.day or not ending.rank:
        return ""
    time = clock(ending.game.active_at - ending.game.started_at)
    return dotted(say("Time: {time}", time=time), _place(ending))


def _place(ending: Ending) -> Text:
    place = say("Place: {place}") if ending.is_settled else say("Place so far: {place}")
    return place.given(place=ending.rank) if ending.rank else ""


def _streak(ending: Ending) -> Text:
    """Finishing an old puzzle may leave none, which is not worth saying."""
    if ending.game.is_given_up_daily:
        return say("This day does not count for your streak.")
    return plural("Streak: {n} day", "Streak: {n} days", ending.streak) if ending.streak else ""


def _what_next(ending: Ending) -> Text:
    if not (today := ending.today):
        return ""
    missed = KEEP_YOUR_STREAK if ending.day_to_catch_up else ""
    if ending.game.day != today.date:
        return lines(missed, say("`/hanoi daily` has today's puzzle."))
    return lines(missed, say("Next puzzle: {when}", when=format_dt(today.ends_at, "R")))


def _buttons(ending: Ending, can_attach: bool) -> list[list[Button]]:
    game = ending.game
    look_back = [
        Button(say("Replay"), ids.Replay(game.id), enabled=can_attach and game.moves > 0),
        Button(say("Best solution"), ids.BestSolution(game.id)),
    ]
    if game.status is Status.SOLVED and game.moves > game.par:
        look_back.insert(0, Button(say("Review"), ids.Review(game.id), style=ButtonStyle.primary))
    onwards = [Button(say("Play again"), ids.PlayAgain(game.id), style=ButtonStyle.success)]
    if game.is_private and game.moves and not game.is_given_up_daily:
        onwards.append(Button(say("Share"), ids.ShareResult(game.id)))
    return [look_back, onwards + _standings(ending)]


def _standings(ending: Ending) -> list[Button]:
    race = ending.game.race_id
    return [standings_button(race)] if race and ending.has_places else []

"""The full list of a race or a daily puzzle, and the leaderboard."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import partial

from discord import ButtonStyle

from bot.chat.custom_ids import CustomId
from bot.chat.markdown import bold, dotted, small
from bot.chat.messages import Button, Message
from bot.features import figures
from bot.features.compete import ids
from bot.features.compete.views import rows
from bot.features.compete.views.card import standings_button
from bot.model.actor import Actor, Names
from bot.model.daily import DAY
from bot.model.game import Game
from bot.model.standings import (
    Attempt,
    Leaderboard,
    OwnRecord,
    RecentDays,
    Record,
    Row,
    Standings,
    Summary,
)
from hanoi_core.phrases import Text, join, lines, plural, say

_KEY = small(say("✅ days solved · 🎯 days at par · 🔥 streak"))
_JOIN_TODAY = Button(say("Join"), ids.JoinToday(), style=ButtonStyle.success)


def standings_view(standings: Standings, viewer: Actor) -> Message:
    summary, page, has_more, own_row, played_elsewhere, own_game = standings
    race, now = summary.race, viewer.now
    heading = dotted(
        bold(say("Standings")),
        str(race.day) if race.day else "",
        say("race over") if race.is_closed(now) else "",
    )
    elsewhere = say(
        "You solved this one somewhere else. To be listed here, run `/hanoi daily` here."
    )

    def line(row: Row[Attempt]) -> Text:
        return _marked_if_own(rows.attempt_row(row, summary.names), row, viewer)

    text = lines(
        heading,
        _totals(summary),
        "" if summary.finished else rows.NOBODY,
        *map(line, summary.rows),
        own_row and lines("…", line(own_row)),
        small(elsewhere) if played_elsewhere else "",
    )
    turns = _turns(partial(ids.StandingsPage, race.id), page, has_more)
    return Message(
        text, turns, [_way_back(own_game, race.id, now)] if own_game and not race.day else []
    )


def leaderboard_view(board: Leaderboard, viewer: Actor) -> Message:
    recent = [
        _record(row, board.streaks, board.names)
        if board.lists_viewer or row.first.player != viewer.id
        else dotted(rows.who(row, board.names), say("to be listed here, press `Join`"))
        for row in board.records
    ]
    return Message(
        bold(say("Daily puzzle leaderboard")),
        _latest(board),
        lines(bold(say("Last 30 days")), *recent, _KEY),
        [_JOIN_TODAY, standings_button(board.latest.race.id)] if board.latest else [_JOIN_TODAY],
        [Button(say("Last 30 days"), ids.RecentDays())],
    )


def own_record_view(record: OwnRecord, viewer: Actor) -> Message:
    """It names its player, since others see it in a group DM."""
    if game := record.solved_game:
        result = dotted(figures.score_line(game), say("Late") if record.is_late else "")
    else:
        result = say("You have not solved this one.")
    recent = _record(Row(None, [record.recent]), {viewer.id: record.streak}, viewer.names)
    return Message(
        bold(say("Your daily puzzle record")),
        lines(_day_heading(record.day, record.today), result),
        lines(bold(say("Last 30 days")), recent, _KEY),
        lines(
            plural("Best streak: {n} day", "Best streak: {n} days", record.best_streak),
            plural("Solved in all: {n} puzzle", "Solved in all: {n} puzzles", record.solved_in_all),
        ),
        [_JOIN_TODAY],
    )


def recent_days_view(recent: RecentDays, viewer: Actor) -> Message:
    def line(row: Row[Record]) -> Text:
        return _marked_if_own(_record(row, recent.streaks, recent.names), row, viewer)

    no_results = say(
        "This server lists no results now. It lists yours for 14 days after you run "
        "`/hanoi daily` here."
    )
    text = lines(
        bold(say("Last 30 days")),
        *map(line, recent.rows),
        recent.own_row and lines("…", line(recent.own_row)),
        _KEY if recent.rows or recent.page else no_results,
    )
    return Message(text, _turns(ids.RecentDaysPage, recent.page, recent.has_more))


def _marked_if_own(line: Text, row: Row[Attempt] | Row[Record], viewer: Actor) -> Text:
    return join(" ", line, "◄") if row.first.player == viewer.id else line


def _turns(id_of: Callable[[int], CustomId], page: int, has_more: bool) -> list[Button]:
    turns = [
        Button(say("Previous"), id_of(page - 1), enabled=page > 0),
        Button(say("Next"), id_of(page + 1), enabled=has_more),
    ]
    return turns if page or has_more else []


def _way_back(game: Game, race_id: int, now: datetime) -> Button:
    """`Join` shows someone who has played their own board again."""
    if game.is_over(now):
        return Button(say("My result"), ids.Join(race_id))
    return Button(say("Back to my board"), ids.Join(race_id))


def _latest(board: Leaderboard) -> Text:
    if not (summary := board.latest):
        return lines(_day_heading(board.today, board.today), rows.NOBODY)
    assert summary.race.day
    heading = _day_heading(summary.race.day, board.today)
    return lines(heading, _totals(summary), rows.groups(summary))


def _day_heading(day: date, today: date) -> Text:
    name = {today: say("Today"), today - DAY: say("Yesterday")}.get(day)
    return dotted(name and bold(name), str(day))


def _totals(summary: Summary) -> Text:
    return small(dotted(say("Par {par}", par=summary.race.par), rows.finished_line(summary)))


def _record(row: Row[Record], streaks: Mapping[int, int], names: Names) -> Text:
    player, solved, at_par = row.first
    streak = f"🔥{streaks[player]}" if len(row.entries) == 1 else ""
    return join(" ", rows.rank(row), rows.who(row, names), f"✅{solved}", f"🎯{at_par}", streak)

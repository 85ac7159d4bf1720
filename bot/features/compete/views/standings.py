"""The full list of a race or a daily puzzle, and the leaderboard."""

from datetime import datetime

from discord import ButtonStyle

from bot.chat.markdown import bold, dotted, small
from bot.chat.messages import Button, Message
from bot.features.compete import ids
from bot.features.compete.views import rows
from bot.features.compete.views.card import standings_button
from bot.model.actor import Actor
from bot.model.standings import RECENT_DAYS, Leaderboard, Record, Row, Standings, Summary, Totals
from hanoi_core.phrases import Text, join, lines, plural, say

_NOBODY = say("Nobody has finished yet.")


def standings_view(standings: Standings, now: datetime) -> Message:
    summary, page, has_more, own_row, played_elsewhere = standings
    race = summary.race
    heading = dotted(
        bold(say("Standings")),
        str(race.day) if race.day else "",
        say("race over") if race.is_closed(now) else "",
    )
    elsewhere = say(
        "You solved this one somewhere else. To be listed here, run `/hanoi daily` here."
    )
    turns = [
        Button(say("Previous"), ids.StandingsPage(race.id, page - 1), enabled=page > 0),
        Button(say("Next"), ids.StandingsPage(race.id, page + 1), enabled=has_more),
    ]
    text = lines(
        heading,
        _totals(summary),
        "" if summary.finished else _NOBODY,
        rows.ranking(summary),
        own_row and lines("…", rows.attempt_row(own_row, summary.names)),
        small(elsewhere) if played_elsewhere else "",
    )
    return Message(text, turns if page or has_more else [])


def leaderboard_view(board: Leaderboard, viewer: Actor) -> Message:
    recent = [_record(row, board, viewer) for row in board.records]
    join_today = Button(say("Join"), ids.JoinToday(), style=ButtonStyle.success)
    return Message(
        bold(say("Daily puzzle leaderboard") if viewer.server else say("Your daily puzzle record")),
        _latest(board),
        lines(
            bold(say("Last {days} days", days=RECENT_DAYS)),
            *recent,
            small(say("✅ days solved · 🎯 days at par · 🔥 streak")),
        ),
        _totals_of(board.totals) if board.totals else "",
        [join_today, standings_button(board.latest.race.id)] if board.latest else [join_today],
    )


def _latest(board: Leaderboard) -> Text:
    if not (summary := board.latest):
        return lines(dotted(bold(say("Today")), str(board.today)), _NOBODY)
    day = summary.race.day
    title = say("Today") if day == board.today else say("Yesterday")
    return lines(dotted(bold(title), str(day)), _totals(summary), rows.groups(summary))


def _totals(summary: Summary) -> Text:
    return small(dotted(say("Par {par}", par=summary.race.par), rows.finished_line(summary)))


def _totals_of(totals: Totals) -> Text:
    return lines(
        plural("Best streak: {n} day", "Best streak: {n} days", totals.best_streak),
        plural("Solved in all: {n} puzzle", "Solved in all: {n} puzzles", totals.solved),
    )


def _record(row: Row[Record], board: Leaderboard, viewer: Actor) -> Text:
    player, solved, at_par = row.first
    if player == viewer.id and not board.lists_viewer:
        return dotted(rows.who(row, board.names), say("to be listed here, press `Join`"))
    streak = f"🔥{board.streaks[player]}" if len(row.entries) == 1 else ""
    who = rows.who(row, board.names)
    return join(" ", rows.rank(row), who, f"✅{solved}", f"🎯{at_par}", streak)

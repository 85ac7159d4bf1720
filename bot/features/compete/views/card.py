"""The public card of a race or a daily puzzle. It never shows a move.

A daily puzzle has no clock, so its start spoils nothing. A race's card shows no position.
"""

from datetime import datetime

from discord import ButtonStyle
from discord.utils import format_dt

from bot.chat.markdown import bold, dotted, small
from bot.chat.messages import Button, Message
from bot.features import figures
from bot.features.compete import ids
from bot.features.compete.views import rows
from bot.model.race import Race
from bot.model.standings import Summary
from hanoi_core.notation import discs_text
from hanoi_core.phrases import Text, lines, plural, say


def card_view(summary: Summary, now: datetime, *, as_picture: bool = False) -> Message:
    if summary.race.day:
        return _daily(summary, as_picture)
    return _podium(summary) if summary.race.is_closed(now) else _invitation(summary)


def size_and_par(race: Race) -> Text:
    return dotted(discs_text(race.puzzle.discs), say("par {par}", par=race.par))


def join_and_standings(race_id: int) -> list[Button]:
    return [join_button(race_id), standings_button(race_id)]


def join_button(race_id: int) -> Button:
    return Button(say("Join"), ids.Join(race_id), style=ButtonStyle.success)


def standings_button(race_id: int) -> Button:
    return Button(say("Standings"), ids.Standings(race_id))


def _daily(summary: Summary, as_picture: bool) -> Message:
    race, winners, streak = summary.race, summary.yesterdays_winners, summary.server_streak
    title = dotted(say("Tower of Hanoi"), say("Daily {day}", day=str(race.day)))
    start, goal = race.puzzle.start, figures.unusual_goal(race.puzzle)
    figure = figures.figure_or_full_text(start, goal, as_picture=as_picture)
    in_a_row = plural("🔥 Solved here {n} day in a row", "🔥 Solved here {n} days in a row", streak)
    results = lines(
        rows.groups(summary) if summary.finished else rows.NOBODY,
        rows.finished_line(summary) if summary.joined else "",
        winners and say("Yesterday: 🏆 {who}", who=rows.who(winners, summary.names)),
        in_a_row if streak > 1 else "",
    )
    return Message(_heading(title, race), figure, results, join_and_standings(race.id))


def _invitation(summary: Summary) -> Message:
    race = summary.race
    assert race.closes_at
    closes = say(
        "Your clock starts when you join. The race ends {when}.",
        when=format_dt(race.closes_at, "R"),
    )
    text = lines(
        _heading(say("Race"), race),
        say("One try each, with no hints or undo. The fewest moves win, then the shortest time."),
        rows.ranking(summary),
        rows.finished_line(summary) if summary.joined else "",
        small(closes),
    )
    end = Button(say("End race"), ids.EndRace(race.id))
    return Message(text, join_and_standings(race.id), [end])


def _podium(summary: Summary) -> Message:
    text = lines(
        _heading(say("Race"), summary.race),
        say("🏁 The race is over"),
        rows.ranking(summary) if summary.finished else say("Nobody finished."),
        rows.finished_line(summary) if summary.joined else "",
    )
    return Message(text, [standings_button(summary.race.id)])


def _heading(title: Text, race: Race) -> Text:
    return lines(dotted(bold(title), size_and_par(race)), figures.rules_note(race.puzzle.rules))

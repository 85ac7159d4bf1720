"""One player's daily puzzles, wherever they played them."""

from datetime import date

from sqlalchemy import Connection

from bot.model.actor import Actor
from bot.model.daily import DAY, best_streak, streak
from bot.model.standings import OwnRecord, Record
from bot.store import endings, games, races, scores, servers, streaks


def load(connection: Connection, actor: Actor, day: date | None = None) -> OwnRecord:
    """With the result of this day, or else of today, or of yesterday if only that is solved."""
    today = servers.today(connection, actor).date
    solved = streaks.solved_days(connection, [actor.id])[actor.id]
    day = day or max(solved & {today, today - DAY}, default=today)
    race = races.of_the_day(connection, day) if day in solved else None
    game = games.attempt(connection, actor.id, race.id) if race else None
    [recent] = scores.records(connection, actor, today) or [Record(actor.id, 0, 0)]
    return OwnRecord(
        today=today,
        day=day,
        solved_game=game,
        is_late=bool(game and game.active_at >= endings.late_from(connection, actor, day)),
        recent=recent,
        streak=streak(solved, today),
        best_streak=best_streak(solved),
        solved_in_all=len(solved),
    )

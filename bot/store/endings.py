"""Looking back at a game that is over."""

from collections import Counter
from datetime import date, datetime

from sqlalchemy import Connection

from bot.model.actor import Actor
from bot.model.ending import Ending
from bot.model.game import Game, Status
from bot.store import games, listings, names, scores, servers, streaks
from hanoi_core import HanoiError
from hanoi_core.phrases import say


def finished_game(connection: Connection, actor: Actor, game_id: int) -> Game:
    game = games.load(connection, actor, game_id)
    if not game.is_over(actor.now):
        raise HanoiError(say("Finish the game first."))
    return game


def load(connection: Connection, actor: Actor, game_id: int) -> Ending:
    return of(connection, actor, finished_game(connection, actor, game_id))


def of(connection: Connection, actor: Actor, game: Game) -> Ending:
    log = games.log(connection, game.id)
    routes = [route for turn in log for route in turn.routes]
    moves = dict(Counter(turn.player for turn in log for _ in turn.routes).most_common())
    ending = Ending(game, routes, moves, names.of(connection, actor, [*moves, game.changed_by]))
    if game.day:
        today = servers.today(connection, actor)
        missed = streaks.day_to_catch_up(connection, actor)
        ending = ending._replace(today=today, day_to_catch_up=missed, has_places=bool(actor.server))
        if game.status is not Status.SOLVED:
            return ending
        midnight = late_from(connection, actor, game.day)
        return ending._replace(
            streak=streaks.of_players(connection, [actor.id], today.date)[actor.id],
            rank=actor.server and scores.daily_rank(connection, game, actor.server, midnight),
            is_settled=actor.now >= midnight,
            is_late=game.active_at >= midnight,
        )
    if game.race_id and game.closes_at:
        rank = scores.rank_of(connection, actor.id, game.race_id)
        return ending._replace(rank=rank, is_settled=actor.now >= game.closes_at)
    return ending


def late_from(connection: Connection, actor: Actor, day: date) -> datetime:
    """A DM follows UTC, but calls no finish late that is in time for a server of the player's."""
    others = [] if actor.server else listings.servers_of(connection, actor.id, day)
    return max(servers.end_of_day(connection, server, day) for server in [actor.server, *others])

"""Games and their logs. `load` locks a game until the transaction ends."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

from sqlalchemy import (
    ColumnElement,
    Connection,
    Insert,
    TextClause,
    and_,
    bindparam,
    select,
    text,
)

from bot.model.actor import Actor
from bot.model.game import PRIVATE_MODES, Game, Status, Turn
from bot.store import cards, names, tables
from bot.store.database import insert_if_new
from bot.store.rows import game_from, identity_of, state_of, turn_from
from bot.store.tables import OPEN_SHARED, OPEN_SOLO, games, turns
from hanoi_core import HanoiError, Move, Route
from hanoi_core.phrases import say

IS_SOLVED = games.c.status == Status.SOLVED.value

# Every click runs these, so they are built once.
_KNOWN_AS = select(tables.names.c.name).where(
    tables.names.c.player == bindparam("player"), tables.names.c.place == bindparam("place")
)
_LOAD = (
    select(games, _KNOWN_AS.scalar_subquery().label("known_as"))
    .where(games.c.id == bindparam("game"))
    .with_for_update(nowait=True)
)
_SAVE = games.update().where(games.c.id == bindparam("game"))
_LAST_TURN = games.c["id", "revision", "last_player", "last_routes", "moved_at"]
_LOG = turns.insert().from_select(
    [*turns.c], select(*_LAST_TURN).where(games.c.id == bindparam("id"))
)


def start(
    connection: Connection, actor: Actor, game: Game, replaceable_after: datetime | None = None
) -> Game:
    """The game that now fills this one's slot: itself, or one that was there first.

    If its first board is never posted, a game would block its channel unseen. So from
    `replaceable_after`, until `record_post` or a move, a new game may replace it.
    """
    here = games.c.channel == game.channel
    if game.race_id:
        same_slot = and_(games.c.starter == game.starter, games.c.race == game.race_id)
    elif game.is_private:
        same_slot = and_(here, games.c.starter == game.starter, text(OPEN_SOLO))
    else:
        same_slot = and_(here, text(OPEN_SHARED))
    unseen = games.c.replaceable_after <= actor.now, games.c.revision == 0
    connection.execute(games.delete().where(same_slot, *unseen))
    row = identity_of(game) | state_of(game) | {"replaceable_after": replaceable_after}
    if insert_if_new(connection, games, row) or game.race_id:
        names.remember(connection, actor)
    if not (found := _find(connection, same_slot)):
        raise HanoiError(say("Another game ended just as this one began. Please try again."))
    return found


def record_post(connection: Connection, actor: Actor, game_id: int, *, seen: bool) -> None:
    """A board that was seen keeps its game in place, whatever becomes of other posts."""
    unseen = games.update().where(games.c.id == game_id, games.c.replaceable_after.is_not(None))
    connection.execute(unseen.values(replaceable_after=None if seen else actor.now))


def attempt(connection: Connection, player: int | None, race_id: int) -> Game | None:
    return _find(connection, games.c.starter == player, games.c.race == race_id)


def shared(connection: Connection, actor: Actor) -> Game | None:
    """The open game that the actor's channel shares."""
    return _find(connection, games.c.channel == actor.channel, text(OPEN_SHARED))


def in_channel(connection: Connection, actor: Actor) -> Game:
    """The same, for a command that needs one."""
    if game := shared(connection, actor):
        return game
    if private_game(connection, actor):
        raise HanoiError(
            say(
                "This command is about the channel's game, and there is none. For your private "
                "game, use the buttons on its board."
            )
        )
    raise HanoiError(say("There is no game in this channel. Start one with `/hanoi play`."))


def private_game(connection: Connection, actor: Actor) -> Game | None:
    """The one open here that the actor last played. However old, it may be on their screen."""
    mine = games.c.starter == actor.id, games.c.status == Status.OPEN.value
    here = games.c.channel == actor.channel, games.c.mode.in_(PRIVATE_MODES)
    in_time = games.c.closes_at.is_(None) | (games.c.closes_at > actor.now)
    found = map(game_from, connection.execute(select(games).where(*mine, *here, in_time)))
    return max(found, key=lambda game: game.active_at, default=None)


def may_mean_private_game(connection: Connection, actor: Actor, shared: Game) -> bool:
    """Whether the actor has a private game here, and has not played the channel's game since."""
    if not (private := private_game(connection, actor)):
        return False
    is_newer = (shared.started_at, shared.id) > (private.active_at, private.id)
    changed_it_last = shared.changed_by == actor.id and shared.active_at >= private.active_at
    if (shared.starter == actor.id and is_newer) or changed_it_last:  # an undo leaves no turn
        return False
    return not _has_moved(connection, actor, shared, turns.c.made_at >= private.active_at)


def has_open_daily(connection: Connection, actor: Actor) -> bool:
    """Its board can be shown again in any channel."""
    mine = games.c.starter == actor.id, games.c.status == Status.OPEN.value
    return bool(_find(connection, *mine, games.c.day.is_not(None)))


def load(connection: Connection, actor: Actor, game_id: int, *, to_change: bool = False) -> Game:
    """A player who changes a game will be named on its board, so their name is updated."""
    who = {"player": actor.id, "place": actor.place}
    row = connection.execute(_LOAD, {"game": game_id} | who).one_or_none()
    if row is None or not (game := game_from(row)).is_available_to(actor):
        raise HanoiError(say("That game is not available to you here. Run its command again."))
    if to_change and row.known_as != actor.name:
        names.remember(connection, actor)
    return game


def play(
    connection: Connection,
    actor: Actor,
    game_id: int,
    moves: Sequence[Route | Move],
    seen: int | None = None,
) -> Game:
    game = load(connection, actor, game_id, to_change=True).play(actor, moves, seen)
    state = {"game": game.id} | state_of(game)
    if connection.dialect.name == "postgresql":
        connection.execute(_save_and_log(tuple(state)[1:]), state)
    else:
        connection.execute(_SAVE, state)
        connection.execute(_LOG, {"id": game.id})
    if not game.is_open:
        cards.mark_attempt(connection, game)
    return game


def undo(connection: Connection, actor: Actor, game_id: int, seen: int) -> Game:
    game = load(connection, actor, game_id)
    mine = select(turns).where(turns.c.game == game.id)
    latest = connection.execute(mine.order_by(turns.c.revision.desc()).limit(2)).all()
    before_last = turn_from(latest[-1]) if len(latest) > 1 else None
    game = _save(connection, game.undo(actor, seen, before_last))
    connection.execute(
        turns.delete().where(turns.c.game == game.id, turns.c.revision == latest[0].revision)
    )
    return game


def hint(connection: Connection, actor: Actor, game_id: int) -> Game:
    """It does not count from someone who only watches, nor again in the same position."""
    game = load(connection, actor, game_id)
    counted, here = game.take_hint(actor), {"game": game.id, "position": game.board.position}
    is_playing = actor.id == game.starter or _has_moved(connection, actor, game)
    if is_playing and insert_if_new(connection, tables.hints, here):
        return _save(connection, counted)
    return game


def stop(connection: Connection, actor: Actor, game_id: int) -> Game:
    return _save(connection, load(connection, actor, game_id, to_change=True).stop(actor))


def log(connection: Connection, game_id: int) -> list[Turn]:
    """Every turn that was not undone."""
    rows = connection.execute(
        select(turns).where(turns.c.game == game_id).order_by(turns.c.revision)
    )
    return [turn_from(row) for row in rows]


def _has_moved(
    connection: Connection, actor: Actor, game: Game, *when: ColumnElement[bool]
) -> bool:
    theirs = select(turns.c.revision).where(turns.c.game == game.id, turns.c.player == actor.id)
    return connection.scalar(theirs.where(*when).limit(1)) is not None


@cache
def _save_and_log(columns: tuple[str, ...]) -> Insert:
    """Both in one statement, which PostgreSQL allows, to save an exchange with the server."""
    saved = _SAVE.values({name: bindparam(name) for name in columns}).returning(*_LAST_TURN).cte()
    return turns.insert().from_select([*turns.c], select(saved))


def _find(connection: Connection, *conditions: ColumnElement[bool] | TextClause) -> Game | None:
    row = connection.execute(select(games).where(*conditions)).first()
    return game_from(row) if row else None


def _save(connection: Connection, game: Game) -> Game:
    connection.execute(_SAVE, {"game": game.id} | state_of(game))
    return game

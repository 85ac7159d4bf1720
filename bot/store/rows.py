"""Games and turns as rows, and back again."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from sqlalchemy import Row

from bot.model.game import Game, Mode, Status, Turn
from bot.store.tables import EPOCH
from hanoi_core import Board, Puzzle, Route

_puzzle = lru_cache(1024)(Puzzle.from_code)  # every move of a game reads the same one


def identity_of(game: Game) -> dict[str, object]:
    """The columns that no move changes."""
    return {
        "id": game.id,
        "channel": game.channel,
        "starter": game.starter,
        "mode": game.mode.value,
        "rules": game.puzzle.rules.name,
        "puzzle": game.puzzle.code,
        "par": game.par,
        "scrambled": game.scrambled,
        "as_picture": game.as_picture,
        "started_at": game.started_at,
        "race": game.race_id,
        "closes_at": game.closes_at,
        "day": game.day,
        "has_footnotes": game.has_footnotes,
    }


def state_of(game: Game) -> dict[str, object]:
    """The columns that a move may change."""
    return {
        "position": game.board.position,
        "status": game.status.value,
        "moves": game.moves,
        "hints": game.hints,
        "undos": game.undos,
        "has_several_players": game.has_several_players,
        "last_player": game.last and game.last.player,
        "last_routes": game.last and _pack(game.last.routes),
        "revision": game.revision,
        "changed_by": game.changed_by,
        "moved_at": game.last.made_at if game.last else game.started_at,
        "active_at": game.active_at,
    }


def game_from(row: Row[Any]) -> Game:
    fields = row._asdict()
    for unused in "known_as", "replaceable_after":
        fields.pop(unused, None)
    player, routes, moved_at = map(fields.pop, ("last_player", "last_routes", "moved_at"))
    fields["last"] = Turn(player, _unpack(routes), moved_at) if routes else None
    rules = fields.pop("rules")
    fields["board"] = Board(fields.pop("position"), rules)
    fields["puzzle"] = _puzzle(fields["puzzle"], rules)
    fields["race_id"] = fields.pop("race")
    fields["mode"] = Mode(fields["mode"])
    fields["status"] = Status(fields["status"])
    return Game(**fields)


def turn_from(row: Row[Any]) -> Turn:
    """Older formats did not keep a turn's time."""
    return Turn(row.player, _unpack(row.routes), row.made_at or EPOCH)


def _pack(routes: Iterable[Route]) -> str:
    return "".join(source + target for source, target in routes)


def _unpack(letters: str) -> tuple[Route, ...]:
    return tuple(zip(letters[::2], letters[1::2], strict=True))

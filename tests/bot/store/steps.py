"""Things that players do, as calls to the store."""

from itertools import count

from bot.model.card import Card
from bot.model.game import Game, Mode
from bot.model.race import Race
from bot.store import cards, games, races
from tests.bot.people import ANN, PUZZLE

IDS = count(2**59)


async def start(database, actor=ANN, mode=Mode.TOGETHER, replaceable_after=None):
    game = Game.begin(next(IDS), actor, PUZZLE, mode)
    return await database.run(games.start, actor, game, replaceable_after)


async def invite(database, actor=ANN):
    race = Race.invite(next(IDS), actor, PUZZLE, scrambled=False)
    await database.run(races.create, race)
    return race


async def join(database, actor, race):
    return await database.run(races.join, actor, race.id, next(IDS))


async def join_daily(database, actor):
    return await database.run(races.join_daily, actor, next(IDS))


async def finish(database, actor, game, detours=0):
    """A detour is the first move and its way back, so it costs two moves."""
    moves = [move.route for move in game.puzzle.solution()]
    return await database.run(
        games.play, actor, game.id, [moves[0], moves[0][::-1]] * detours + moves
    )


async def solve_daily(database, actor, detours=0):
    return await finish(database, actor, await join_daily(database, actor), detours)


async def post_card(database, actor, race):
    """A card that is due."""
    card = Card.at(actor, race.id).found_as(next(IDS), in_reach=True)
    await database.run(cards.add, card)
    return card

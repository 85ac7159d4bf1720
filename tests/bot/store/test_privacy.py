import pytest

from bot.model.game import Mode
from bot.store import games, names, privacy, races, scores, shares
from hanoi_core import HanoiError
from tests.bot.people import ANN, BOB, NOW, SERVER, SOLUTION, TODAY
from tests.bot.store.steps import invite, solve_daily, start


async def test_forgetting_a_player_leaves_everyone_elses_data(database):
    race, solo = await invite(database, BOB), await start(database, BOB, Mode.SOLO)
    solo = await database.run(games.play, BOB, solo.id, SOLUTION)
    for actor in ANN, BOB:
        await solve_daily(database, actor)
    await database.run(shares.claim, BOB, "result")
    await database.run(privacy.forget, ANN.id, NOW)
    assert await database.run(games.load, BOB, solo.id) == solo
    assert await database.run(games.log, solo.id) == [solo.last]
    assert await database.run(races.by_id, race.id) == race
    assert await database.run(scores.records, BOB, TODAY) == [(BOB.id, 1, 1)]
    assert await database.run(names.at, SERVER, [ANN.id, BOB.id]) == BOB.names
    with pytest.raises(HanoiError, match="just shared"):
        await database.run(shares.claim, BOB, "result")

"""Whatever happens to a server's daily cards, each that the bot can reach ends up right, once."""

from collections import Counter
from datetime import date, timedelta
from itertools import count
from random import Random

import pytest

from bot.store import cards, privacy
from tests.bot.features.compete.world import LOST, OFFLINE
from tests.bot.people import CHANNEL, OTHER_CHANNEL, SERVER

FATES = [None] * 6 + [LOST, LOST, OFFLINE, 30046, 50013]
EVENTS = {
    "finish": 5,
    "answer": 12,
    "wait": 8,
    "press": 3,
    "post_here": 2,
    "restart": 1,
    "stop_posting": 0.5,
    "midnight": 0.7,
    "forget": 0.5,
    "delete": 0.3,
}


class Story:
    def __init__(self, world, seed):
        self.world, self.random, self.players = world, Random(seed), count(1)
        self.is_card_owed = False
        self.left_behind = set()
        """Nonces of messages that the bot could not learn of in time, or might not delete."""

    async def finish(self):
        await self.world.finish(next(self.players), self.random.choice([CHANNEL, OTHER_CHANNEL]))

    async def answer(self):
        if self.world.held:
            request, fate = self.random.choice(self.world.held), self.random.choice(FATES)
            if fate == 50013:
                self.is_card_owed &= request.kind != "post"
                self.leave_unanswered_posts()
                if request.kind != "post":
                    self.left_behind |= {m.nonce for m in await self.cards_to_replace()}
            await self.world.release(request, fate)

    async def wait(self):
        """The longest is more than a lease, which a held request then loses."""
        self.world.now += timedelta(seconds=self.random.choice([1, 4, 4, 20, 70]))

    async def press(self):
        if self.world.messages:
            id = self.random.choice(sorted(self.world.messages))
            race = date.fromisoformat(self.world.messages[id].day).toordinal()
            await self.world.press(race, id, at_once=self.random.random() < 0.3)

    async def post_here(self):
        channel = self.random.choice([CHANNEL, OTHER_CHANNEL])
        card = await self.stored(self.world.now.date())
        if card and card.channel != channel:
            self.leave_unanswered_posts()
        await self.world.post_here(channel)
        self.is_card_owed = True

    async def restart(self):
        await self.world.kill()

    async def stop_posting(self):
        self.leave_unanswered_posts()
        self.is_card_owed = False
        await self.world.stop_posting()

    async def midnight(self):
        self.leave_unanswered_posts()
        self.world.now += timedelta(days=1)
        self.is_card_owed = bool((await self.world.schedule()).channel)

    async def forget(self):
        await self.world.database.run(privacy.forget, self.random.randint(1, 5), self.world.now)

    async def delete(self):
        if self.world.messages:
            del self.world.messages[self.random.choice(sorted(self.world.messages))]
            self.is_card_owed = False

    def leave_unanswered_posts(self):
        nonces = {request.nonce for request in self.world.requests if request.kind == "post"}
        self.left_behind |= nonces - self.world.answered_nonces

    async def cards_to_replace(self):
        messages = self.world.messages.values()
        return [m for m in messages if (await self.stored(m.day)).asked_for_in]

    async def stored(self, day):
        race = date.fromisoformat(str(day)).toordinal()
        return await self.world.database.run(cards.find, race, SERVER)


async def play(world, seed):
    story, world.holds_requests = Story(world, seed), True
    for event in story.random.choices([*EVENTS], [*EVENTS.values()], k=60):
        await getattr(story, event)()
        await world.draw()
    while world.held:
        await world.release(story.random.choice(world.held))
    world.holds_requests = False
    await world.wait(timedelta(minutes=70), step=timedelta(minutes=10))
    return story


@pytest.mark.parametrize("seed", range(40))
async def test_every_reachable_card_ends_up_right_once(world, seed):
    story = await play(world, seed)
    counted = Counter()
    for id, message in world.messages.items():
        card = await story.stored(message.day)
        if card.message != id:
            assert message.nonce in story.left_behind
            continue
        counted[message.day] += 1
        is_recent = date.fromisoformat(message.day) >= world.now.date() - timedelta(days=2)
        if is_recent and not card.is_failing:
            assert message.text == await world.right_text(card.race)
    assert set(counted.values()) <= {1}
    if story.is_card_owed:
        today = await story.stored(world.now.date())
        assert world.messages[today.message].channel == (await world.schedule()).channel

    requests = len(world.requests)
    await world.wait(timedelta(minutes=30), step=timedelta(minutes=10))
    assert len(world.requests) == requests

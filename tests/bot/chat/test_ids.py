from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot import features
from bot.chat import custom_ids
from bot.chat.custom_ids import CustomId
from bot.chat.handlers import button
from bot.chat.router import Router
from bot.features.play.ids import Hint
from bot.features.play.moving import hint
from hanoi_core import HanoiError

KINDS = features.router(database=None).id_types


# Every kind of id that the last release posts. They live on in its messages, so never edit these.
RELEASED = {
    "Page:classic:64:17:Next": {"rules": "classic", "puzzle": "64", "move": 17, "label": "Next"},
    "AskForMove:cyclic:5": {"rules": "cyclic", "puzzle": "5"},
    "GoToMove:classic:CCA-AAC": {"rules": "classic", "puzzle": "CCA-AAC"},
    "Watch:adjacent:3": {"rules": "adjacent", "puzzle": "3"},
    "Download:four-pegs:9": {"rules": "four-pegs", "puzzle": "9"},
    "Lookup:classic:4:5": {"rules": "classic", "discs": 4, "k": 5},
    "Why:classic:4:6": {"rules": "classic", "discs": 4, "k": 6},
    "PastedSolution:cyclic:3": {"rules": "cyclic", "discs": 3},
    "Tap:71:2:A:C": {"game": 71, "revision": 2, "source": "A", "target": "C"},
    "Undo:71:2": {"game": 71, "revision": 2},
    "AskForMoves:71:2": {"game": 71, "revision": 2},
    "TypedMoves:71:2": {"game": 71, "revision": 2},
    "Replay:71": {"game": 71},
    "BestSolution:71": {"game": 71},
    "PlayAgain:71": {"game": 71},
    "GiveUp:71": {"game": 71},
    "Join:83": {"race": 83},
    "Standings:83": {"race": 83},
    "StandingsPage:83:1": {"race": 83, "page": 1},
    "Forget": {},
    "CallTree:classic:3B": {"rules": "classic", "puzzle": "3B"},
    "CallTreePage:adjacent:5:1": {"rules": "adjacent", "puzzle": "5", "page": 1},
    "ShareWatch:classic:3": {"rules": "classic", "puzzle": "3"},
    "Lookup:classic:4:5:B": {"rules": "classic", "discs": 4, "k": 5, "goal": "B"},
    "Why:classic:4:6:": {"rules": "classic", "discs": 4, "k": 6},
    "ShareWhy:classic:4:6:": {"rules": "classic", "discs": 4, "k": 6},
    "InBinary:classic:4:6:B": {"rules": "classic", "discs": 4, "k": 6, "goal": "B"},
    "ShareVerdict:classic:3:optimal": {"rules": "classic", "discs": 3, "status": "optimal"},
    "PastedSolution:classic:3:C": {"rules": "classic", "discs": 3, "goal": "C"},
    "HelpTopic:play": {"topic": "play"},
    "Hint:71:2": {"game": 71, "revision": 2},
    "ReallyGiveUp:71": {"game": 71},
    "KeepPlaying:71": {"game": 71},
    "ShareResult:71": {"game": 71},
    "Review:71": {"game": 71},
    "ReviewSlip:71:4": {"game": 71, "move": 4},
    "EndRace:83": {"race": 83},
    # Since 0.3.0.
    "ReallyEndRace:83": {"race": 83},
    "NewRace:cyclic:4:scramble": {"rules": "cyclic", "discs": 4, "puzzle": "scramble"},
    "JoinToday": {},
    "PostHere": {},
    "StopPosting": {},
    "ReallyStop:71": {"game": 71},
    "ShareCallTree:classic:5:1": {"rules": "classic", "puzzle": "5", "page": 1},
    "WhyPage:classic:40:6:B:1": {"rules": "classic", "discs": 40, "k": 6, "goal": "B", "page": 1},
    "ShareWhy:classic:40:6::1": {"rules": "classic", "discs": 40, "k": 6, "page": 1},
    "ShareInBinary:classic:4:6:B": {"rules": "classic", "discs": 4, "k": 6, "goal": "B"},
    # Since 0.4.0.
    "KeepData": {},
    "KeepRacing:83": {"race": 83},
    "PlayYesterday:739617": {"day": 739617},
    "SharePage:classic:5:17": {"rules": "classic", "puzzle": "5", "move": 17},
    "AskForMoves:71:2:1": {"game": 71, "revision": 2, "in_turns": 1},
    # Since 0.5.0.
    "RecentDays": {},
    "RecentDaysPage:1": {"page": 1},
    # Since 0.6.0.
    "SetZone:America/Chicago": {"zone": "America/Chicago"},
    "ReallyMove:71:2": {"game": 71, "revision": 2},
}


@pytest.mark.parametrize(("text", "fields"), RELEASED.items())
def test_a_released_id_keeps_its_meaning(text, fields):
    assert custom_ids.decode(text, KINDS) == KINDS[text.partition(":")[0]](**fields)


@pytest.mark.parametrize("name", KINDS)
def test_every_id_is_frozen_with_all_of_its_fields(name):
    sizes = [text.count(":") for text in RELEASED if text.partition(":")[0] == name]
    assert len(fields(KINDS[name])) in sizes, (
        f"Add an example of {name}, with every field, to RELEASED in this file."
    )


def test_every_kind_has_a_handler():
    def leaves(kind):
        below = [k for k in kind.__subclasses__() if k.__module__.startswith("bot.")]
        return {leaf for k in below for leaf in leaves(k)} or {kind}

    assert leaves(CustomId) == set(KINDS.values()), "Write a `@button` handler for it."


@pytest.mark.parametrize("kind", KINDS.values())
@given(data=st.data())
def test_an_id_survives_the_round_trip(kind, data):
    texts, numbers = st.text("ABCD-0123456789", max_size=25), st.integers(1, 12)
    value = kind(*(data.draw(texts if field.type is str else numbers) for field in fields(kind)))
    assert custom_ids.decode(value.encode(), KINDS) == value


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Gone:1",
        "Tap:1:2",
        "Tap:x:2:A:B",
        "Tap:1:2:A:B:C",
        f"Hint:{2**63}:1",
        "Why:classic:65:1",
        "Hint:71",
        "KeepRacing",
    ],
)
def test_an_unknown_id_is_refused(text):
    with pytest.raises(HanoiError, match="no longer works"):
        custom_ids.decode(text, KINDS)


def test_an_id_cannot_have_two_handlers():
    @button
    async def second(ctx, pressed: Hint): ...

    with pytest.raises(ValueError, match="Hint has two handlers: hint and second"):
        Router(None, [], [hint, second])

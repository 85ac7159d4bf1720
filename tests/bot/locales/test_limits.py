"""Every kind of message, at its largest and in every language, sent through simcord."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

import discord
import pytest

from bot import features, locales
from bot.chat.client import Client
from bot.chat.context import ECHO_WIDTH
from bot.chat.markdown import as_typed, player_name, shared_by
from bot.chat.messages import Message
from bot.chat.router import Router
from bot.features import figures
from bot.features.about.help_view import TOPICS, help_view
from bot.features.compete.ids import NewRace
from bot.features.compete.views import card, choices, schedule, standings
from bot.features.compete.zones import zones_to_offer
from bot.features.learn import ids
from bot.features.learn.views import binary, call_tree, download, move, page, verdict, why
from bot.features.play.ids import AskForMoves
from bot.features.play.views import board, ending, questions, review
from bot.model.actor import Actor
from bot.model.daily import Day
from bot.model.ending import Ending
from bot.model.game import Game, Mode, Status, Turn
from bot.model.race import Race
from bot.model.schedule import Problem, Schedule
from bot.model.standings import (
    CARD_ROWS,
    PAGE_ROWS,
    Attempt,
    Leaderboard,
    OwnRecord,
    RecentDays,
    Record,
    Row,
    Standings,
    Summary,
)
from hanoi_core import RULE_SETS, Puzzle, check, move_count, solve_recursive
from hanoi_core.phrases import Sentence, lines, say
from tests.bot.locales.test_catalogues import TRANSLATE, template

BIG, NOW = 2**63 - 1, datetime(2026, 1, 1, tzinfo=UTC)
ACTOR = Actor(BIG, BIG, NOW, server=BIG)
NAMES = {BIG - n: "ש" * 32 for n in range(60)}
NAME = player_name(BIG, NAMES)
ZONE = "America/Argentina/Salta"


def game_messages():
    for rules in RULE_SETS.values():
        code = (rules.pegs * 4)[: rules.play_limit]
        goal = code[::-1] if rules.allows_any_goal else rules.pegs[-1] * len(code)
        puzzle = Puzzle.from_code(f"{code[:-1]}A-{goal[:-1]}{rules.pegs[-1]}", rules)
        first = puzzle.start.position[0]
        round_trip = {"A": ["AB", "BC", "CA"] if rules.name == "cyclic" else ["AB", "BA"]}[first]
        routes = [tuple(r) for r in round_trip * 600] + [m.route for m in puzzle.solution()]
        for mode in Mode:
            game = replace(
                Game.begin(BIG, ACTOR, puzzle, mode, as_picture=mode is Mode.SOLO),
                moves=len(routes),
                hints=9_999,
                undos=9_999,
                revision=99_999,
                last=Turn(BIG, routes[:1], NOW),
                race_id=BIG if mode in (Mode.RACE, Mode.DAILY) else None,
                day=NOW.date() if mode is Mode.DAILY else None,
            )
            yield board.board_view(game, NAMES, as_picture=game.as_picture, hint=mode is Mode.SOLO)
            for status in Status.SOLVED, Status.STOPPED:
                over = Ending(
                    replace(game, status=status),
                    routes,
                    dict.fromkeys(NAMES, 333),
                    NAMES,
                    999,
                    Day.at(NOW, UTC),
                    9_999,
                )
                if mode in (Mode.TURNS, Mode.DAILY):
                    yield ending.ending_view(over, can_attach=True)
        yield from (ending.share_view(over), review.review_view(over, 1, as_picture=False))
        yield from (board.give_up_view(game, as_picture=False), Message(board.hint_view(game)))
    yield questions.stop_view(game)
    yield questions.really_move_view(game, [("A", "B")] * questions.MOST_MOVES_IN_A_QUESTION)
    yield figures.animation_view(say("Replay"), Puzzle.tower(1), [("A", "B"), ("B", "A")], 10**7)


@cache
def in_any_language():
    """Built once, since long games are slow to score."""
    return [*game_messages(), *race_messages()]


def race_messages():
    race = Race.invite(BIG, ACTOR, Puzzle.tower(10, "four-pegs"), scrambled=True)
    daily = Race.of_the_day(NOW.date() + timedelta(3))
    for finished in True, False:
        attempts = [Attempt(p, 20_000, timedelta(hours=23.9), finished) for p in NAMES]
        rows = [Row(9_999 if finished else None, [attempt]) for attempt in attempts]
        summary = Summary(race, rows[:PAGE_ROWS], NAMES, 99_999, 99_999)
        yield standings.standings_view(
            Standings(summary, 1, True, rows[0], True), ACTOR._replace(now=race.closes_at)
        )
    tie = Row(1, attempts)
    summary = Summary(
        race, [tie, *[Row(99, attempts)] * (CARD_ROWS - 1)], NAMES, 99_999, 99_999, tie
    )
    yield from (card.card_view(summary, now) for now in (NOW, race.closes_at))
    summary = summary._replace(race=daily, late=Row(None, attempts), server_streak=999)
    yield from (card.card_view(summary, NOW, as_picture=picture) for picture in (True, False))
    records = [Row(9_999, [Record(p, 30, 30) for p in NAMES])] * 11
    board = Leaderboard(NOW.date(), summary, records, dict.fromkeys(NAMES, 999), NAMES)
    yield standings.leaderboard_view(board, ACTOR)
    page = records[0].split()[:PAGE_ROWS]
    yield standings.recent_days_view(
        RecentDays(page, 1, True, page[0], board.streaks, NAMES), ACTOR
    )
    yield standings.recent_days_view(RecentDays([], 0, False, None, {}, {}), ACTOR)
    for game in daily.attempt(BIG, ACTOR), None:
        own = OwnRecord(NOW.date(), daily.day, game, True, Record(BIG, 30, 30), 999, 999, 999)
        yield standings.own_record_view(own, ACTOR._replace(name=NAMES[BIG]))
    yield choices.unfinished_dailies_view([daily], daily.day)
    yield choices.running_races_view([race], NewRace("four-pegs", 10, race.puzzle.code))
    yield choices.ended_race_view(race, NewRace("four-pegs", 10, race.puzzle.code))
    yield choices.race_over_view(BIG)
    yield choices.end_race_view(BIG, 9_999)
    for zones in [], zones_to_offer("a", NOW):
        yield schedule.zones_view("x" * 30, zones, NOW)
    for problem in Problem:
        yield schedule.schedule_view(Schedule(ZONE, BIG).after_post(problem, NOW), NOW)


def learning_messages(language):
    for rules in RULE_SETS:
        k = move_count(64, rules=rules) * 2 // 3 + 12_345 % 7
        asked = ids.Lookup(rules, 64, k)
        yield page.page_view(Puzzle.tower(64, rules), k, can_attach=True, mark=True)
        yield from (move.move_view(asked, as_picture=True), why.why_view(asked, as_picture=True))
        yield why.why_view(ids.Why(rules, 5, 2), as_picture=False, shared_by=shared_by(NAME))
        yield call_tree.call_tree_view(Puzzle.tower(5, rules), 1 if rules == "adjacent" else 0)
    yield binary.binary_view(ids.InBinary("classic", 64, 2**64 - 1))
    yield download.download_view(Puzzle.from_code("CCA-AAC"), 99, language)
    names = dict(zip("ABC", ("x" * 30, "y" * 30, "z" * 30), strict=True))
    output = [f"{'from ' * 9}{names[a]} to {names[b]}" for _, a, b in solve_recursive(6)]
    for discs in 12, 64:
        yield verdict.verdict_view(check(discs, ["w" * 199, *output]), discs, as_picture=discs > 12)
    yield verdict.outcome_view(ids.ShareVerdict("four-pegs", 64, "optimal"), NAME)
    yield from map(help_view, ["", *TOPICS])


def longest_refusal(language):
    """Three of the longest sentences that are not help, and then all that was typed."""
    sentences = [m.id for m in template() if m.locations and "help" not in m.locations[0][0]]
    filler = dict.fromkeys(re.findall(r"{(\w+)}", str(sentences)), "x" * 20)
    phrases = [Sentence(sentence, filler) for sentence in sentences if isinstance(sentence, str)]
    longest = sorted(phrases, key=lambda phrase: len(language.write(phrase)))[-3:]
    return Message(lines(*longest, say("You typed:"), as_typed("A C\n" * 1_000, ECHO_WIDTH)[0]))


DIALOGS = [
    *(board.moves_dialog(AskForMoves(BIG, 99_999, in_turns)) for in_turns in (0, 1)),
    page.go_to_dialog(Puzzle.tower(64, "adjacent")),
    verdict.paste_dialog(ids.PastedSolution("four-pegs", 64, "x" * 30)),
]


@pytest.mark.parametrize("code", locales.NAMES)
async def test_everything_fits_discords_limits(env, ann, database, code):
    language = locales.find(code)
    messages = [
        *in_any_language(),
        *learning_messages(language),
        longest_refusal(language),
    ]

    async def show(ctx):
        """Send them all"""
        for message in messages:
            await ctx.reply.send(message)

    async def ask(ctx, dialog: int):
        """Open a dialog"""
        await ctx.reply.open_dialog(DIALOGS[dialog])

    router = Router(database, [show, ask], [], locales.Overrides(language, language))
    await env.restart_bot(Client(router, shard_count=1))
    answer = await ann.run("show")
    sent = [answer, *answer.followups]
    assert len(sent) == len(messages)
    for seen in sent:
        buttons = list(seen.components(discord.ComponentType.button))
        pictures = [g["items"][0] for g in seen.components(discord.ComponentType.media_gallery)]
        assert len(seen.text) <= 4_000
        assert len(buttons) + len(seen.message.components) <= 40
        assert all(len(b["label"]) <= 80 and len(b["custom_id"]) <= 100 for b in buttons)
        assert all(len(picture["description"]) <= 1_024 for picture in pictures)
        assert all(
            len(line) <= 32 for block in seen.text.split("```")[1::2] for line in block.splitlines()
        )
    for number in range(len(DIALOGS)):
        modal = (await ann.run("ask", dialog=number)).result.modal
        [field] = modal["components"]
        assert max(len(modal["title"]), len(field["label"])) <= 45
        assert max(len(field["description"]), len(field["component"]["placeholder"])) <= 100


def rendered(code):
    """The components of each message, in that language."""
    language = locales.find(code)
    for message in [*in_any_language(), *learning_messages(language)]:
        layout, _ = message.render(language)
        yield list(layout.walk_children())


def text_of(items):
    return "\n".join(getattr(item, "content", None) or getattr(item, "label", "") for item in items)


def test_no_english_is_left_in_a_russian_message():
    for items in rendered("ru"):
        text = re.sub(r"`[^`\n]+`|[xyz]{30}|[A-Z]\w+/[\w/-]+", "", text_of(items))
        assert set(re.findall("[a-z]{4,}", text.lower())) <= {"hanoi", "discord"}, TRANSLATE


def test_no_japanese_message_has_a_space_after_a_full_stop():
    text = "\n".join(map(text_of, rendered("ja")))
    assert "。" in text
    assert re.findall(r".*。[^\S\n].*", text) == []


@pytest.mark.parametrize("code", locales.NAMES)
def test_no_row_has_more_than_three_buttons(code):
    rows = [
        [button.label for button in item.children]
        for items in rendered(code)
        for item in items
        if isinstance(item, discord.ui.ActionRow)
    ]
    assert rows
    assert [row for row in rows if len(row) > 3] == []


def test_every_view_is_among_them():
    source = Path(__file__).read_text("utf-8")
    views = "".join(
        file.read_text("utf-8") for file in Path(features.__file__).parent.rglob("*.py")
    )
    assert [
        name for name in re.findall(r"def (\w+_(?:view|dialog))\(", views) if name not in source
    ] == []

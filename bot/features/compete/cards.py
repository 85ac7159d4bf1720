"""Posting and redrawing a card in answer to an interaction. `card_keeper` does the rest."""

from dataclasses import replace

from discord.utils import utcnow

from bot.chat.channels import Channels
from bot.chat.context import Context
from bot.chat.delivery import DELIVERY_ERRORS
from bot.chat.messages import KeepingFiles, Message
from bot.chat.permissions import (
    is_private_thread,
    missing_for_bot_to_post,
    missing_for_user_to_post,
)
from bot.chat.replies import Sent
from bot.features.compete import ids
from bot.features.compete.card_drawer import CardDrawer
from bot.features.compete.views.card import card_view
from bot.model.card import AT_ONCE, Card, Drawing
from bot.model.game import Game
from bot.model.race import Race
from bot.model.standings import Summary
from bot.store import cards, daily_cards, scores


async def post_invitation(ctx: Context, race: Race) -> Sent:
    message = card_view(Summary(race, [], {}, 0, 0), ctx.actor.now)
    sent = await ctx.announce(message)
    if sent.is_public and sent.id:
        card = Card.at(ctx.actor, race.id).found_as(sent.id, in_reach=ctx.can_see_channel)
        await ctx.database.run(cards.add, replace(card, drawn=_digest(ctx, message)))
    return sent


async def post_if_first(ctx: Context, game: Game) -> None:
    """After a daily puzzle is finished. In a server with no schedule, the first finish posts,
    if its player could post there.

    That is left to the keeper where the bot can post by itself, since only then is there a nonce.
    """
    if (
        not game.day
        or is_private_thread(ctx.interaction)
        or missing_for_user_to_post(ctx.interaction)
    ):
        return
    finish = ctx.actor, game.day, utcnow()
    if ctx.bot_is_member and not missing_for_bot_to_post(ctx.interaction):
        await ctx.database.run(daily_cards.post_after_finish, *finish)
    elif taken := await ctx.database.run(daily_cards.take_after_finish, *finish):
        await _post_as_answer(ctx, taken)


async def draw_now(ctx: Context, taken: Card) -> Card:
    """Do at once what the keeper would. To move a card takes two requests."""
    drawer = CardDrawer(ctx.database, Channels(ctx.interaction.client))
    card = await drawer.draw(taken)
    needs_a_post = taken.message and not card.message and card.due_at == AT_ONCE
    if needs_a_post and (again := await ctx.database.run(cards.take, card, utcnow())):
        return await drawer.draw(again)
    return card


async def redraw_pressed(ctx: Context, race_id: int, *, at_once: bool = False) -> None:
    """If the button was on the race's card, bring that up to date. Where the bot cannot edit it
    through the channel, answering the press is the only way."""
    pressed, in_reach = ctx.pressed_message, ctx.can_see_channel
    if not (card := await _pressed_card(ctx, race_id)):
        if at_once or _is_invitation(ctx, race_id):  # one that Discord has made private
            summary = await ctx.read(scores.card, race_id, ctx.actor.place)
            await _update(ctx, card_view(summary, ctx.actor.now), must_arrive=at_once)
        return
    if at_once or card.is_failing or not in_reach:
        await _redraw_as_answer(ctx, card, must_answer=at_once)
    await ctx.database.run(cards.change, card, lambda c: c.pressed(pressed.id, in_reach=in_reach))


async def _post_as_answer(ctx: Context, taken: Card) -> None:
    """If this fails, the next finish tries again."""
    summary = await ctx.database.read(scores.card, taken.race, taken.place)
    message, now = card_view(summary, ctx.actor.now, as_picture=ctx.can_attach), utcnow()
    try:
        sent = await ctx.reply.send(message)
    except DELIVERY_ERRORS:
        sent = Sent(None, is_public=False)

    def record(card: Card) -> Card:
        if not (sent.is_public and sent.id):
            return card.after_no_post(taken)
        drawn = card.after_drawing(
            taken, Drawing(sent.id, _digest(ctx, message), sent.has_files), now
        )
        return drawn.pressed(sent.id, in_reach=ctx.can_see_channel)

    await ctx.database.run(cards.change, taken, record)


async def _redraw_as_answer(ctx: Context, card: Card, *, must_answer: bool) -> None:
    """A press cannot wait for a lease. Without one it draws anyway, and the keeper after it."""
    assert card.message
    free = await ctx.database.run(cards.take, card, utcnow())
    taken = free or replace(card, holder=None, drawn=None)
    drawing = None
    try:
        summary = await ctx.read(scores.card, card.race, card.place)
        now = ctx.actor.now
        message = KeepingFiles(*card_view(summary, now, as_picture=card.has_picture).parts)
        digest = _digest(ctx, message)
        is_up_to_date = digest == taken.drawn and not must_answer
        if is_up_to_date or await _update(ctx, message, must_arrive=must_answer):
            drawing = Drawing(card.message, digest, card.has_picture, summary.race.next_change(now))
    finally:
        unknown = Drawing(card.message, None, card.has_picture)
        done = drawing or unknown, utcnow()
        await ctx.database.run(cards.change, card, lambda c: c.after_drawing(taken, *done))


async def _update(ctx: Context, message: Message, *, must_arrive: bool) -> bool:
    """Unless it must arrive, the player is waiting for another answer, such as their board."""
    try:
        await ctx.reply.update(message)
    except DELIVERY_ERRORS:
        if must_arrive:
            raise
        return False
    return True


async def _pressed_card(ctx: Context, race_id: int) -> Card | None:
    message = ctx.pressed_message
    if message.flags.ephemeral:
        return None
    if _is_invitation(ctx, race_id):
        # One from an earlier release, or whose id was lost, becomes a card at its first press.
        new = Card.at(ctx.actor, race_id).found_as(message.id, in_reach=ctx.can_see_channel)
        await ctx.database.run(cards.add, new)
    card = await ctx.database.run(cards.find, race_id, ctx.actor.place)
    return card if card and card.message == message.id else None


def _is_invitation(ctx: Context, race_id: int) -> bool:
    return ctx.button_on_message(ids.EndRace) == ids.EndRace(race_id)


def _digest(ctx: Context, message: Message) -> str:
    return message.digest(ctx.reply.language(private=False))

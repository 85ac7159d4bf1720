"""Posting and redrawing a card in answer to an interaction. `card_keeper` does the rest."""

from contextlib import suppress

from bot.chat.context import Context
from bot.chat.delivery import DELIVERY_ERRORS
from bot.chat.replies import Sent
from bot.features.compete import ids
from bot.features.compete.views.card import card_view
from bot.model.game import Game
from bot.model.race import Race
from bot.model.standings import Summary
from bot.store import cards, dailies, scores
from bot.store.cards import Card


async def post_invitation(ctx: Context, race: Race) -> Sent:
    sent = await ctx.announce(card_view(Summary(race, [], {}, 0, 0), ctx.actor.now))
    if sent.is_public and sent.id:
        await ctx.database.run(cards.add, Card.at(ctx.actor, race.id, sent.id), race.closes_at)
    return sent


async def post_if_first(ctx: Context, game: Game) -> None:
    """After a daily puzzle is finished. In a server with no schedule, the first finish posts."""
    if not game.day:
        return
    if card := await ctx.database.run(dailies.reserve_card_after_finish, ctx.actor, game.day):
        await post_reserved(ctx, card)


async def post_reserved(ctx: Context, card: Card) -> None:
    """If this fails, the keeper tries through the channel, and after that the next finish does."""
    now, sent = ctx.actor.now, None
    summary = await ctx.database.report(scores.card, card.race, card.place)
    with suppress(*DELIVERY_ERRORS):
        sent = await ctx.reply.send(card_view(summary, now))
    if sent and sent.is_public:
        posted = card._replace(message=sent.id)
        await ctx.database.run(cards.record_drawing, posted, summary.race, now)
    elif ctx.bot_is_member:
        await ctx.database.run(cards.record_failure, card, now)
    else:
        await ctx.database.run(cards.give_up, card)


async def redraw_pressed(ctx: Context, race_id: int, *, at_once: bool = False) -> None:
    """If the button was on the race's card, bring that up to date. Where the bot cannot edit it
    through the channel, answering the press is the only way."""
    card = await _pressed_card(ctx, race_id)
    is_reachable = bool(card and card.message and ctx.can_see_channel)
    if at_once or (card and (card.failures or not is_reachable)):
        summary = await ctx.report(scores.card, race_id, ctx.actor.place)
        try:
            await ctx.reply.update(card_view(summary, ctx.actor.now))
        except DELIVERY_ERRORS:
            if at_once:  # otherwise the player is waiting for another answer, such as their board
                raise
    if card and is_reachable:  # even after that, since a finish may have come in between
        await ctx.database.run(cards.mark_pressed, card, ctx.actor.now)


async def _pressed_card(ctx: Context, race_id: int) -> Card | None:
    """Its `message` is None for an invitation that Discord has made private."""
    message = ctx.interaction.message
    assert message
    if _is_invitation(ctx, race_id):
        if message.flags.ephemeral:
            return Card.at(ctx.actor, race_id)
        # One from an earlier release, or whose id was lost, becomes a card at its first press.
        await ctx.database.run(cards.add, Card.at(ctx.actor, race_id, message.id), None)
    elif message.flags.ephemeral:
        return None
    card = await ctx.database.run(cards.find, race_id, ctx.actor.place)
    return card if card and card.message == message.id else None


def _is_invitation(ctx: Context, race_id: int) -> bool:
    rows = ctx.interaction.message.components if ctx.interaction.message else []
    buttons = (button for row in rows for button in getattr(row, "children", []))
    return any(button.custom_id == ids.EndRace(race_id).encode() for button in buttons)

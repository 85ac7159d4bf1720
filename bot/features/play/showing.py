"""Putting a game in front of its players: load what its view needs, and send that."""

from bot.chat.context import Context
from bot.chat.messages import Message
from bot.features.compete.ids import PlayYesterday
from bot.features.play.views.board import board_view, end_of_day_note
from bot.features.play.views.ending import ending_view
from bot.model.actor import Names
from bot.model.game import Game
from bot.store import endings, names, servers, streaks
from hanoi_core.phrases import Text

LONG_GAME = 500  # moves


async def post(ctx: Context, game: Game) -> bool:
    """As a new message. Returns whether all of its players can see it."""
    message = await _message(ctx, game, await _catch_up(ctx, game))
    if game.is_private:
        await ctx.reply.send(message, private=True)
        return True
    return (await ctx.announce(message)).is_public


async def redraw(ctx: Context, game: Game, *, hint: bool = False) -> None:
    """In place of the message whose button was pressed. Its buttons stay where they are."""
    catch_up = ctx.button_on_message(PlayYesterday) if game.day else None
    await ctx.reply.update(await _message(ctx, game, catch_up, hint=hint))


async def bring_back(ctx: Context, game: Game) -> None:
    """In place of a question that had replaced it."""
    await ctx.reply.update(await _message(ctx, game, await _catch_up(ctx, game)))


def as_picture(ctx: Context, game: Game) -> bool:
    return game.as_picture and ctx.can_attach


async def _catch_up(ctx: Context, game: Game) -> PlayYesterday | None:
    missed = game.day and await ctx.database.run(streaks.day_to_catch_up, ctx.actor)
    return PlayYesterday.of(missed) if missed and missed != game.day else None


async def _message(
    ctx: Context, game: Game, catch_up: PlayYesterday | None, *, hint: bool = False
) -> Message:
    if game.is_over(ctx.actor.now):
        return await _ending(ctx, game)
    known: Names = ctx.actor.names
    if game.last and game.last.player not in known:
        known = await ctx.database.run(names.of, ctx.actor, [game.last.player])
    day_ends: Text = ""
    if game.day and ctx.actor.server:
        midnight = await ctx.database.run(servers.end_of_day, ctx.actor.server, game.day)
        day_ends = end_of_day_note(midnight, ctx.actor.now)
    return board_view(
        game,
        known,
        as_picture=as_picture(ctx, game),
        hint=hint,
        catch_up=catch_up,
        day_ends=day_ends,
    )


async def _ending(ctx: Context, game: Game) -> Message:
    """It takes the whole log. For most games that is too quick to be worth waiting in a queue."""
    if game.moves <= LONG_GAME:
        ending = await ctx.database.run(endings.of, ctx.actor, game)
        return ending_view(ending, can_attach=ctx.can_attach)
    ending = await ctx.read(endings.of, ctx.actor, game)
    return await ctx.compute(ending_view, ending, can_attach=ctx.can_attach)

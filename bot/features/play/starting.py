"""`/hanoi play` and `/hanoi stop`: how games begin and end."""

from datetime import timedelta
from typing import Literal

from discord import app_commands

from bot.chat.context import Context
from bot.chat.handlers import button
from bot.features import spoilers
from bot.features.options import (
    SCRAMBLE,
    TOWER,
    GameSize,
    choose_puzzle,
    is_scrambled,
    offer_rules,
    suggest_puzzles,
)
from bot.features.play import ids, showing
from bot.features.play.views.questions import stop_view
from bot.model.game import Game, Mode
from bot.store import games
from hanoi_core import HanoiError
from hanoi_core.phrases import paragraph, say

TIME_TO_POST = timedelta(seconds=10)  # for a first board; after that, a crash must have lost it


@offer_rules
@app_commands.autocomplete(puzzle=suggest_puzzles)
async def play(
    ctx: Context,
    discs: GameSize | None = None,
    mode: Literal["together", "turns", "solo"] | None = None,
    puzzle: str | None = None,
    rules: str | None = None,
    style: Literal["picture", "text"] | None = None,
) -> None:
    """Start a game, or show it again

    Args:
        discs: How many discs (4 if left out)
        mode: All together, in turns, or alone
        puzzle: tower, scramble or a code
        rules: Which moves are allowed
        style: A picture, or plain text
    """
    choice = puzzle or TOWER
    game = Game.begin(
        ctx.interaction.id,
        ctx.actor,
        choose_puzzle(choice, discs, rules),
        Mode(mode or Mode.TOGETHER),
        scrambled=is_scrambled(choice),
        as_picture=style != "text",
    )
    await _start(ctx, game, explain=any([discs, puzzle, rules, style, mode and mode != "solo"]))


@button
async def play_again(ctx: Context, pressed: ids.PlayAgain) -> None:
    old = await ctx.database.run(games.load, ctx.actor, pressed.game)
    if not old.is_private:
        ctx.check_user_may_post()
    game = Game.begin(
        ctx.interaction.id,
        ctx.actor,
        choose_puzzle(SCRAMBLE if old.scrambled else TOWER, old.puzzle.discs, old.puzzle.rules),
        Mode.SOLO if old.is_private else old.mode,
        scrambled=old.scrambled,
        as_picture=old.as_picture,
    )
    await _start(ctx, game, explain=True)


async def stop(ctx: Context) -> None:
    """End this channel's game"""
    game = await ctx.database.run(games.in_channel, ctx.actor)
    may_mean_their_own = await ctx.database.run(games.private_game, ctx.actor) or (
        game.starter != ctx.actor.id and await ctx.database.run(games.has_open_daily, ctx.actor)
    )
    if may_mean_their_own:
        game.stop(ctx.actor)  # not saved: this only refuses someone who may not
        await ctx.reply.send(stop_view(game), private=True)
    else:
        await _stop(ctx, game.id)


@button
async def really_stop(ctx: Context, pressed: ids.ReallyStop) -> None:
    ctx.check_user_may_post()
    await _stop(ctx, pressed.game)


async def _stop(ctx: Context, game_id: int) -> None:
    game = await ctx.database.run(games.stop, ctx.actor, game_id)
    ctx.reply.done = say("The game has ended.")
    await showing.post(ctx, game)


async def _start(ctx: Context, new: Game, *, explain: bool) -> None:
    if not new.is_private and await spoilers.is_spoiler(ctx, new.puzzle):
        game = await ctx.database.run(games.shared, ctx.actor)
    else:
        game = await ctx.database.run(games.start, ctx.actor, new, ctx.actor.now + TIME_TO_POST)
    if not game:
        raise HanoiError(
            say(
                "Others can still play this puzzle, so I will not show it to the channel. Choose "
                "another puzzle or size, or play with `mode:solo`."
            )
        )
    seen = False
    try:
        seen = await showing.post(ctx, game)
    finally:
        if seen or game.id == new.id:
            await ctx.database.run(games.record_post, ctx.actor, game.id, seen=seen)
    if game.id != new.id and explain:
        how = (
            say("To start over, press `Give up` first.")
            if game.is_private
            else say("To start over, end it with `/hanoi stop` first.")
        )
        await ctx.tell(paragraph(say("This game had already started."), how))

"""Playing: taps, typed moves, undo, hints and giving up."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.chat.context import Context
from bot.chat.handlers import button, safe_to_repeat
from bot.features import spoilers
from bot.features.compete import cards
from bot.features.play import ids, showing
from bot.features.play.views.board import give_up_view, hint_view, moves_dialog
from bot.features.play.views.questions import NOT_YOUR_PRIVATE_GAME, really_move_view
from bot.model.game import Game, OutdatedError
from bot.store import games
from hanoi_core import HanoiError, Move, Route, read_moves
from hanoi_core.phrases import lines, plural, say


async def move(ctx: Context, moves: str) -> None:
    """Play typed moves

    Args:
        moves: Such as A C, or AC AB CB
    """
    game = await ctx.database.run(games.in_channel, ctx.actor)
    routes = await ctx.compute(read_moves, moves, game.puzzle.rules)
    if await ctx.database.run(games.may_mean_private_game, ctx.actor, game):
        await _ask_which_game(ctx, game, routes)
    else:
        await showing.post(ctx, await _play(ctx, game.id, routes))


@button
async def really_move(ctx: Context, pressed: ids.ReallyMove) -> None:
    ctx.check_user_may_post()
    game = await ctx.database.run(games.load, ctx.actor, pressed.game)
    routes = await ctx.compute(read_moves, ctx.texts_on_message[-1], game.puzzle.rules)
    try:
        game = await _play(ctx, game.id, routes, pressed.revision)
    except OutdatedError as outdated:
        if not outdated.game.is_open:
            raise
        raise HanoiError(
            say(
                "The board has changed since I asked, so this press played nothing. "
                "`/hanoi play` shows it."
            )
        ) from None
    await showing.post(ctx, game)


@button
@safe_to_repeat
async def tap(ctx: Context, pressed: ids.Tap) -> None:
    route = pressed.source, pressed.target
    async with _redrawn_if_outdated(ctx):
        game = await _play(ctx, pressed.game, [route], pressed.revision)
        try:
            await showing.redraw(ctx, game)
        finally:  # post the daily card even if the redraw fails
            if not game.is_open:
                await cards.post_if_first(ctx, game)


@button
@safe_to_repeat
async def undo(ctx: Context, pressed: ids.Undo) -> None:
    async with _redrawn_if_outdated(ctx):
        game = await ctx.database.run(games.undo, ctx.actor, pressed.game, pressed.revision)
        ctx.reply.done = say("The move was taken back.")
        await showing.redraw(ctx, game)


@button
async def hint(ctx: Context, pressed: ids.Hint) -> None:
    async with _redrawn_if_outdated(ctx):
        game = await ctx.database.run(games.hint, ctx.actor, pressed.game)
        on_board = game.may_show_hint_on_board(ctx.actor) and (
            game.is_private or not await spoilers.is_spoiler(ctx, game.puzzle)
        )
        if on_board or pressed.revision != game.revision:
            await showing.redraw(ctx, game, hint=on_board)
        if not on_board:
            await ctx.tell(hint_view(game))


@button
@safe_to_repeat
async def ask_for_moves(ctx: Context, pressed: ids.AskForMoves) -> None:
    await ctx.reply.open_dialog(moves_dialog(pressed))


@button
async def typed_moves(ctx: Context, sent: ids.TypedMoves) -> None:
    """The dialog has closed, so a refusal hands back the player's only copy of the list."""
    try:
        game = await ctx.database.run(games.load, ctx.actor, sent.game)
        game.check_allows_help()
        moves = await ctx.compute(read_moves, ctx.typed, game.puzzle.rules)
        async with _redrawn_if_outdated(ctx, always_explain=True):
            game = await _play(ctx, sent.game, moves, sent.revision)
            await showing.redraw(ctx, game)
    except HanoiError as error:
        if ctx.reply.done:
            raise
        await ctx.hand_back(error.text)


@button
@safe_to_repeat
async def give_up(ctx: Context, pressed: ids.GiveUp) -> None:
    """Confirm first: this button is easy to hit by accident."""
    async with _redrawn_if_outdated(ctx):
        game = await ctx.database.run(games.load, ctx.actor, pressed.game)
        game.stop(ctx.actor)  # not saved: this only refuses what could not be confirmed
        await ctx.reply.update(give_up_view(game, as_picture=showing.as_picture(ctx, game)))


@button
async def really_give_up(ctx: Context, pressed: ids.ReallyGiveUp) -> None:
    async with _redrawn_if_outdated(ctx):
        game = await ctx.database.run(games.stop, ctx.actor, pressed.game)
        ctx.reply.done = say("The game has ended.")
        await showing.redraw(ctx, game)


@button
@safe_to_repeat
async def keep_playing(ctx: Context, pressed: ids.KeepPlaying) -> None:
    await showing.bring_back(ctx, await ctx.database.run(games.load, ctx.actor, pressed.game))


async def _ask_which_game(ctx: Context, game: Game, moves: Sequence[Route | Move]) -> None:
    try:
        tried = await ctx.compute(game.play, ctx.actor, moves)  # not saved
        assert tried.last
        question = really_move_view(game, tried.last.routes)
    except HanoiError as error:
        raise HanoiError(lines(NOT_YOUR_PRIVATE_GAME, error.text)) from None
    await ctx.reply.send(question, private=True)


async def _play(
    ctx: Context, game_id: int, moves: Sequence[Route | Move], seen: int | None = None
) -> Game:
    game = await ctx.database.run(games.play, ctx.actor, game_id, moves, seen)
    ctx.reply.done = plural("You played {n} move.", "You played {n} moves.", len(moves))
    return game


@asynccontextmanager
async def _redrawn_if_outdated(
    ctx: Context, *, always_explain: bool = False
) -> AsyncIterator[None]:
    """If the board that was used is out of date, redraw it, and say that nothing was done."""
    try:
        yield
    except OutdatedError as outdated:
        await showing.redraw(ctx, outdated.game)
        if always_explain or outdated.needs_a_note:
            raise

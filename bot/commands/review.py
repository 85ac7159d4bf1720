"""Looking back at a finished game."""

from bot import ids
from bot.commands import figures, solve
from bot.context import Context
from bot.store import games


async def replay(ctx: Context, pressed: ids.Replay) -> None:
    game, routes = await ctx.database.run(games.history, ctx.actor, pressed.game)
    await figures.send_animation(ctx, "Replay", game.puzzle, routes)


async def best_solution(ctx: Context, pressed: ids.BestSolution) -> None:
    game = await ctx.database.run(games.finished, ctx.actor, pressed.game)
    await ctx.reply.send(solve.page(game.puzzle), private=True)

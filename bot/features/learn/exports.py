"""`Watch` and `Download`: a whole solution at once."""

from bot.chat.context import Context
from bot.chat.handlers import button, safe_to_repeat
from bot.chat.markdown import shared_by
from bot.chat.messages import Button, Message, Part
from bot.chat.slow_jobs import Size
from bot.drawing.animation import MOST_SHOWN
from bot.features import figures, sharing, spoilers
from bot.features.learn import ids
from bot.features.learn.limits import MOST_TO_DOWNLOAD
from bot.features.learn.views.download import download_view
from hanoi_core import HanoiError, Puzzle
from hanoi_core.phrases import say

SHORT_DOWNLOAD = 20_000  # moves


@button
@safe_to_repeat
async def watch(ctx: Context, pressed: ids.Watch) -> None:
    puzzle, most_bytes = _checked_puzzle(MOST_SHOWN, pressed), ctx.upload_limit()
    share = [Button(say("Share"), ids.ShareWatch(pressed.rules, pressed.puzzle))]
    async with ctx.slow_job(figures.animation_size(puzzle.par), placeholder=True) as jobs:
        animation = await jobs.run(_animation, puzzle, most_bytes, share)
    await ctx.reply.send(animation, private=True)


@button
async def share_watch(ctx: Context, pressed: ids.ShareWatch) -> None:
    puzzle, most_bytes = _checked_puzzle(MOST_SHOWN, pressed), ctx.upload_limit()
    await spoilers.check_may_share(ctx, puzzle)
    async with ctx.slow_job(figures.animation_size(puzzle.par)) as jobs:
        animation = await jobs.run(_animation, puzzle, most_bytes, shared_by(ctx.user_name))
    await sharing.share(ctx, animation)


@button
@safe_to_repeat
async def download(ctx: Context, pressed: ids.Download) -> None:
    puzzle, most_bytes = _checked_puzzle(MOST_TO_DOWNLOAD, pressed), ctx.upload_limit()
    size = Size.LARGE_FILE if puzzle.par > SHORT_DOWNLOAD else Size.FILE
    async with ctx.slow_job(size, placeholder=True) as jobs:
        language = ctx.reply.language(private=True)
        # Send before releasing the worker, so that few such files are in memory at once.
        await ctx.reply.send(
            await jobs.run(download_view, puzzle, most_bytes, language), private=True
        )


def _checked_puzzle(most: int, pressed: ids.Solution) -> Puzzle:
    """The puzzle, unless it is too long. Pages from 0.1.0 show these buttons at any length."""
    if (puzzle := pressed.unpack()).par > most:
        raise HanoiError(
            say(
                "That works for up to {most} moves. For this solution, turn the pages. The `hanoi "
                "solve` program can also write all of it.",
                most=most,
            )
        )
    return puzzle


def _animation(puzzle: Puzzle, most_bytes: int, footer: Part) -> Message:
    routes = [move.route for move in puzzle.solution()]
    return Message(
        *figures.animation_view(say("Solution"), puzzle, routes, most_bytes).parts, footer
    )

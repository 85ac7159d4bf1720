"""The message that shows a game."""

from itertools import zip_longest

from discord import ButtonStyle

from bot import ids
from bot.context import Context
from bot.drawing import text
from bot.game import Game, Status
from bot.messages import Button, Message, code_block, lines, mention
from bot.store import games
from hanoi_core.notation import amount, board_line, route_text

MOST_SHARES = 10


async def view(ctx: Context, game: Game) -> Message:
    drawing = code_block(text.draw(game.board))
    score = lines(board_line(game.board), f"Moves: {game.moves:,} · Par: {game.par:,}")
    if game.is_open:
        return Message(
            f"**Move all {amount(game.board.discs, 'disc')} to C**",
            drawing,
            lines(score, _last_move(game)),
            *_route_buttons(game),
            "-# Scrolled away? `/hanoi play` brings it back down.",
        )
    shares = await ctx.database.run(games.shares, game)
    return Message(_outcome(game), drawing, lines(score, _shares(shares)))


def _last_move(game: Game) -> str:
    if game.last is None:
        return "No moves yet. Anyone may move."
    return f"Last: {route_text(*game.last.routes[-1])} by {mention(game.last.player)}"


def _route_buttons(game: Game) -> list[list[Button]]:
    """A column for each peg, so that a button stands under the disc that it moves."""
    rules = game.board.rules
    legal = {(move.source, move.target) for move in game.board.legal_moves()}
    columns = [
        [
            Button(
                route_text(*route),
                ids.Tap(game.id, game.revision, *route),
                enabled=route in legal,
                style=ButtonStyle.primary if route in legal else ButtonStyle.secondary,
            )
            for route in rules.routes
            if route[0] == peg
        ]
        for peg in rules.pegs
    ]
    return [list(filter(None, row)) for row in zip_longest(*columns)]


def _outcome(game: Game) -> str:
    if game.status is Status.STOPPED:
        return f"**Stopped** by {mention(game.changed_by)}"
    verdict = f"{game.moves - game.par:,} over par." if game.moves > game.par else "right on par!"
    return f"**Solved** in {amount(game.moves, 'move')}, {verdict}"


def _shares(shares: dict[int | None, int]) -> str:
    total = sum(shares.values())
    listed = [
        f"{mention(player)}: {amount(moves, 'move')} ({moves / total:.0%})"
        for player, moves in list(shares.items())[:MOST_SHARES]
    ]
    unlisted = len(shares) - len(listed)
    return lines(*listed, f"and {amount(unlisted, 'more player')}" if unlisted else "")

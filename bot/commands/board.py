"""The message that shows a game."""

from itertools import zip_longest

from discord import ButtonStyle

from bot import ids
from bot.commands import figures
from bot.context import Context
from bot.game import Game, Mode, Status
from bot.messages import Button, Message, lines, mention
from bot.store import games
from hanoi_core.notation import amount, route_text

MOST_SHARES = 10

_FOOTNOTES = {
    Mode.TOGETHER: "-# `/hanoi play` brings this board back down.",
    Mode.TURNS: (
        "-# Take turns: wait for someone else, or for a minute.\n"
        "-# `/hanoi play` brings this board back down."
    ),
}


async def post(ctx: Context, game: Game) -> None:
    await ctx.reply.send(await _view(ctx, game))


async def redraw(ctx: Context, game: Game) -> None:
    await ctx.reply.update(await _view(ctx, game))


async def _view(ctx: Context, game: Game) -> Message:
    """While a game is open its lines and picture keep their size, so buttons stay put."""
    goal, last = figures.unusual_goal(game.puzzle), game.last and game.last.routes[-1]
    figure = figures.figure(game.board, last, goal, as_picture=game.as_picture and ctx.can_attach)
    score = lines(figures.describe(game.board, goal), f"Moves: {game.moves:,} · Par: {game.par:,}")
    if game.is_open:
        return Message(
            _task(game),
            figure,
            lines(score, _last_move(game)),
            *_route_buttons(game),
            _tools(game),
            _FOOTNOTES[game.mode],
        )
    shares = await ctx.database.run(games.shares, game)
    return Message(
        _outcome(game),
        figure,
        lines(
            score,
            f"{amount(game.hints, 'hint')} · {amount(game.undos, 'undo')}",
            _shares(shares),
            f"Code: `{game.puzzle.code}`",
        ),
        _afterwards(game),
    )


def _task(game: Game) -> str:
    if game.puzzle.has_usual_goal:
        return f"**Move every disc to {game.puzzle.goal.position[0]}**"
    return "**Make the board match the goal**"


def _last_move(game: Game) -> str:
    if game.last is None:
        return "Tap a route to move its top disc."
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


def _tools(game: Game) -> list[Button]:
    return [
        Button("Undo", ids.Undo(game.id, game.revision), enabled=game.last is not None),
        Button("Hint", ids.Hint(game.id)),
        Button("Type moves", ids.AskForMoves(game.id, game.revision)),
    ]


def _afterwards(game: Game) -> list[Button]:
    return [
        Button("Replay", ids.Replay(game.id), enabled=game.moves > 0),
        Button("Best solution", ids.BestSolution(game.id)),
        Button("Play again", ids.PlayAgain(game.id), style=ButtonStyle.success),
    ]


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

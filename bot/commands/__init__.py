"""The commands and buttons, a module for each feature."""

from bot import ids
from bot.commands import (
    check,
    forget,
    help,
    lookup,
    moves,
    play,
    race,
    review,
    solve,
    standings,
    whole,
    why,
)
from bot.router import Handler

COMMANDS: list[Handler] = [
    play.play,
    moves.move,
    play.stop,
    race.race,
    race.daily,
    standings.leaderboard,
    solve.solve,
    lookup.lookup,
    check.check,
    forget.forget,
    help.help,
]

BUTTONS: dict[type[ids.CustomId], Handler] = {
    ids.Page: solve.turn_page,
    ids.AskForMove: solve.ask_for_move,
    ids.GoToMove: solve.go_to_move,
    ids.Watch: whole.watch,
    ids.Download: whole.download,
    ids.Lookup: lookup.step,
    ids.Why: why.why,
    ids.PastedSolution: check.pasted,
    ids.Tap: moves.tap,
    ids.Undo: moves.undo,
    ids.Hint: moves.hint,
    ids.AskForMoves: moves.ask_for_moves,
    ids.TypedMoves: moves.typed_moves,
    ids.GiveUp: moves.give_up,
    ids.Replay: review.replay,
    ids.BestSolution: review.best_solution,
    ids.PlayAgain: play.play_again,
    ids.Join: race.join,
    ids.Standings: standings.standings,
    ids.StandingsPage: standings.turn_page,
    ids.Forget: forget.confirm,
}

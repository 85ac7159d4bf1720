"""The `hanoi` program."""

import argparse
import os
from collections.abc import Sequence
from contextlib import suppress
from glob import glob

from hanoi_core import __version__
from hanoi_core.cli.terminal import write
from hanoi_core.errors import HanoiError, quote
from hanoi_core.notation import board_line, move_text
from hanoi_core.reading.numbers import read_move_number
from hanoi_core.reading.puzzles import is_code, read_discs, read_puzzle
from hanoi_core.rules import CLASSIC, RULE_SETS
from hanoi_core.solving import export
from hanoi_core.solving.recursive import play_out
from hanoi_core.solving.tower import board_after, move_at, move_count

MOST_DISCS = 10_000


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args, more = parser.parse_known_args(argv)
    if hasattr(args, "files") and not any(word.startswith("--") for word in more):
        args.files += more  # before Python 3.12, argparse drops the files that follow an option
    elif more:
        parser.error(f"unrecognized arguments: {quote(' '.join(more))}")
    try:
        status: int = args.run(args)
    except HanoiError as error:
        with suppress(HanoiError):  # stderr may be unwritable too
            write([f"hanoi: {error}\n"], to_stderr=True)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _solve(args: argparse.Namespace) -> int:
    puzzle = read_puzzle(args.puzzle, args.rules, MOST_DISCS, args.goal)
    if args.method == "iterative":
        puzzle.rules.check_closed_form()
    steps = play_out(puzzle.start, puzzle.steps()) if args.method == "recursive" else puzzle.steps()
    write(export.plain_lines(steps) if args.plain else export.move_lines(steps))
    return 0


def _lookup(args: argparse.Namespace) -> int:
    discs, rules = read_discs(args.discs, MOST_DISCS), args.rules
    k = read_move_number(args.k, move_count(discs, rules=rules))
    move = move_at(discs, k, rules=rules, goal=args.goal)
    board = board_after(discs, k, rules=rules, goal=args.goal)
    write([f"{k}. {move_text(move)}\n{board_line(board)}\n"])
    return 0


def _check(args: argparse.Namespace) -> int:
    from hanoi_core.cli.marking import check_files  # here, so that `solve` starts sooner

    puzzle = read_puzzle(args.puzzle, args.rules, MOST_DISCS)
    task = puzzle if is_code(args.puzzle) else puzzle.discs
    # Windows' shells leave a pattern such as *.txt for the program to expand.
    names = [file for name in args.files or ["-"] for file in _expanded(name)]
    return check_files(task, names, args.goal, puzzle.rules, as_json=args.json)


def _expanded(name: str) -> list[str]:
    return [name] if os.path.exists(name) else sorted(glob(name)) or [name]  # noqa: PTH110, PTH207


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="hanoi", description="The Tower of Hanoi.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    solve = commands.add_parser("solve", help="print the shortest solution, a move a line")
    solve.add_argument("puzzle", metavar="DISCS|CODE", help="such as 4 or CCA-AAC")
    solve.add_argument("--method", choices=["iterative", "recursive"])
    solve.add_argument("--plain", action="store_true", help="write moves as A-->C")
    solve.set_defaults(run=_solve)

    lookup = commands.add_parser("lookup", help="print move K and the board after it")
    lookup.add_argument("discs", metavar="DISCS")
    lookup.add_argument("k", metavar="K", help='such as 1000, "2^63" or last')
    lookup.set_defaults(run=_lookup)

    judge = commands.add_parser(
        "check",
        help="judge a solution",
        epilog="Exits with 0 if solved, 1 if illegal or unfinished, and 2 if unreadable. "
        "With several files, it exits with the highest of them.",
    )
    judge.add_argument("puzzle", metavar="DISCS|CODE", help="such as 4 or CCA-AAC")
    judge.add_argument("files", metavar="FILE", nargs="*", help="stdin if left out")
    judge.add_argument("--json", action="store_true", help="write one object for each file")
    judge.set_defaults(run=_check)

    for command in solve, lookup, judge:
        command.add_argument("--rules", choices=RULE_SETS, default=CLASSIC.name)
        command.add_argument("--goal", metavar="PEG", help="the peg that the tower must end on")
    return parser
